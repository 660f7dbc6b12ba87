#pragma once

#include "support/samples.hpp"

#include <aetext/parser/text.hpp>

#include <optional>
#include <utility>

namespace aetext::testing {

/// Lines of text, each indented by the `>` that open it.
inline std::string indented(std::string_view lines, std::string_view unit) {
  std::string text;
  for (const char c : lines) {
    text += c == '>' ? unit : std::string_view(&c, 1);
  }
  return text;
}

inline std::string sampleId(unsigned number) {
  const std::string digits = std::to_string(number);
  return '"' + std::string(32 - digits.size(), '0') + digits + '"';
}

/// A scene with that many nodes under one parent. Some have a child, and some are instances.
inline std::string sampleScene(unsigned count, std::string_view indent = "  ") {
  std::string text = "scene version=1 {\n>node " + sampleId(1) + " name=\"World\" {\n>>transform {}\n";
  for (unsigned item = 0; item < count; ++item) {
    text += ">>node " + sampleId(10 + 2 * item) + " name=\"Item" + std::to_string(item) + '"';
    if (item % 3 == 0) {
      text += " {\n>>>component \"SpriteRenderer\" {\n>>>>sprite=asset(" + sampleId(5) + ")\n";
      text += ">>>>tint=#ff8000ff\n>>>}\n>>}\n";
    } else if (item % 3 == 1) {
      text +=
          " {\n>>>node " + sampleId(11 + 2 * item) + " name=\"Arm\" {\n>>>>transform position=[1, 2] {}\n";
      text += ">>>}\n>>}\n";
    } else {
      text += " prefab=asset(" + sampleId(6) + ") {\n>>>addNode " + sampleId(2) + " {\n";
      text += ">>>>node " + sampleId(11 + 2 * item) + " name=\"Hat\" {}\n>>>}\n>>}\n";
    }
  }
  text += ">>component \"Animator\" {\n>>>controller=asset(" + sampleId(7) + ")\n>>}\n>}\n";
  return indented(text + ">node " + sampleId(3) + " name=\"Last\" {}\n}\n", indent);
}

/// Makes random edits, and often takes the last one back, so that the text stays nearly right.
class Typist {
public:
  explicit Typist(std::mt19937& random) : random_(random) {}

  /// The caller applies it.
  TextEdit next(const Text& text) {
    if (undo_ && random_() % 3 != 0) {
      return *std::exchange(undo_, std::nullopt);
    }
    TextEdit edit = random_() % 2 == 0 ? typing(text) : editOfLines(text);
    undo_ = {{edit.span.start, edit.span.start + static_cast<Offset>(edit.text.size())},
             std::string(text.slice(edit.span))};
    return edit;
  }

private:
  TextEdit typing(const Text& text) {
    const RandomEdit edit = randomEdit(random_, text.size());
    return {{edit.start, edit.end}, std::string(edit.text)};
  }

  Span someLines(const Text& text) {
    const auto first = static_cast<std::uint32_t>(random_() % text.lineCount());
    const auto count = static_cast<std::uint32_t>(random_() % 4);
    return {text.lineSpan(first).start, text.lineSpan(first + count).start};
  }

  /// Up to three lines give way to as many from elsewhere, which may lose their indentation.
  TextEdit editOfLines(const Text& text) {
    const Span replaced = someLines(text);
    const bool keepsIndents = random_() % 3 != 0;
    std::string pasted;
    for (const char c : text.slice(someLines(text))) {
      if (keepsIndents || c != ' ' || !(pasted.empty() || pasted.ends_with('\n'))) {
        pasted += c;
      }
    }
    return {replaced, pasted};
  }

  std::mt19937& random_;
  std::optional<TextEdit> undo_;
};

} // namespace aetext::testing
