// After any edits, a document equals a fresh one: its tree, its lines and its diagnostics.
//
// An input is a text and its edits, with a form feed before each edit. An edit is two bytes for where it
// starts, one for how much it deletes, and the text that it inserts. The three count up from the space.

#include "fuzz/target.hpp"
#include "language/document.hpp"

#include <aetext/parser/tree_text.hpp>

#include <algorithm>

namespace aetext::fuzz {
namespace {

TextEdit decodeEdit(std::string_view part, Offset textSize) {
  constexpr std::size_t headerSize = 3;
  constexpr Offset base = 95;
  if (part.size() < headerSize) {
    return {};
  }
  const auto digit = [part](std::size_t place) -> Offset {
    return static_cast<std::uint8_t>(part[place] - ' ');
  };
  const Offset start = (digit(0) * base + digit(1)) % (textSize + 1);
  return {{start, std::min(start + digit(2), textSize)}, std::string(part.substr(headerSize))};
}

std::string spelt(Span span, const std::string& text) {
  return std::to_string(span.start) + "-" + std::to_string(span.end) + " " + text + "\n";
}

std::vector<std::string> speltDiagnostics(const language::Document& document) {
  std::vector<std::string> all;
  for (const language::Diagnostic& diagnostic : document.diagnostics()) {
    std::string& text = all.emplace_back(language::infoFor(diagnostic.code).name);
    text += spelt(diagnostic.span, diagnostic.message);
    for (const language::RelatedPlace& place : diagnostic.related) {
      text += spelt(place.span, place.message);
    }
    for (const language::Fix& fix : diagnostic.fixes) {
      text += spelt(fix.target, fix.title) + spelt(fix.other, fix.text);
    }
  }
  std::sort(all.begin(), all.end());
  return all;
}

void compareWithFresh(const language::Document& edited, const std::string& text) {
  const language::Document fresh(text);
  require(edited.text().bytes() == text, "the text follows the edits");
  require(syntax::dump(edited.tree()) == syntax::dump(fresh.tree()), "the tree equals a fresh parse");
  require(speltDiagnostics(edited) == speltDiagnostics(fresh),
          "the diagnostics equal those of a fresh parse");
  require(edited.text().lineCount() == fresh.text().lineCount(), "the lines are as many as in a fresh text");
  for (std::uint32_t line = 0; line < fresh.text().lineCount(); ++line) {
    const Offset end = fresh.text().lineSpan(line).end;
    require(edited.text().position(end, ColumnUnit::Utf16) == fresh.text().position(end, ColumnUnit::Utf16),
            "the lines end where those of a fresh text do");
  }
}

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace aetext;
  std::string_view input = fuzz::asText(data, size);
  std::string text(fuzz::takePart(input));
  language::Document document(text);
  fuzz::compareWithFresh(document, text);
  while (!input.empty()) {
    const TextEdit edit = fuzz::decodeEdit(fuzz::takePart(input), document.text().size());
    document.edit(edit.span, edit.text);
    text.replace(edit.span.start, edit.span.size(), edit.text);
    // Edits must also add up when nothing is asked between them.
    if (input.empty() || edit.span.start % 4 != 0) {
      fuzz::compareWithFresh(document, text);
    }
  }
  return 0;
}
