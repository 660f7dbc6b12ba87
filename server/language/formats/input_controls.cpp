#include "base/strings.hpp"
#include "language/formats/block_rules.hpp"
#include "language/formats/unlisted_names.hpp"
#include "schema/controls.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

using syntax::Node;

const KnownNames& controlNames() {
  static const KnownNames names = [] {
    KnownNames all;
    for (const schema::Control& control : schema::controls()) {
      all.push_back(control.name);
    }
    return all;
  }();
  return names;
}

bool isKnownControl(std::string_view name) {
  return std::ranges::find(controlNames(), name) != controlNames().end();
}

bool isStickName(std::string_view name) {
  return std::ranges::any_of(schema::controls(),
                             [&](const schema::Control& each) { return each.isStick && each.name == name; });
}

std::optional<std::string_view> controlMeantBy(std::string_view written) {
  const std::string digit = "Key.Digit" + std::string(written.substr(written.starts_with("Key.") ? 4 : 0));
  const auto found = std::ranges::find(controlNames(), digit);
  return found != controlNames().end() ? *found : nearMiss(written, controlNames());
}

/// One item of `bind`: `[modifier+]control[/control…]`, and options after white space.
class BindingCheck {
public:
  BindingCheck(Node list, Node item, Findings& findings)
      : list_(list), item_(item), text_(syntax::wordValue(item)), findings_(findings) {}

  void run(std::string_view actionType) {
    std::vector<std::string_view> words = piecesOf(text_, " \t\r\n");
    std::erase(words, "");
    if (words.empty()) {
      return refuse(item_.span(), "This binding is empty");
    }
    std::for_each(words.begin() + 1, words.end(), [&](std::string_view option) { checkOption(option); });
    const std::size_t plus = words[0].find('+');
    if (plus != std::string_view::npos) {
      checkControl(words[0].substr(0, plus));
    }
    const std::vector<std::string_view> controls = piecesOf(words[0].substr(plus + 1), "/");
    bool allKnown = true;
    for (const std::string_view control : controls) {
      allKnown = checkControl(control) && allKnown;
    }
    if (allKnown) {
      checkCount(controls, actionType);
    }
  }

private:
  /// With escapes in the string, its pieces have no place of their own.
  Span spanOf(std::string_view piece) const {
    const Span whole = syntax::wordSpan(item_);
    const Offset start = whole.start + static_cast<Offset>(piece.data() - text_.data());
    return whole.size() == text_.size() ? Span{start, start + static_cast<Offset>(piece.size())} : whole;
  }

  void refuse(Span span, std::string_view problem) {
    if (findings_.wants(Code::Refused)) {
      reportRefusal(findings_, span, problem).fixes.push_back(removingItem(list_, item_));
    }
  }

  void checkOption(std::string_view option) {
    const std::size_t equals = option.find('=');
    const std::string_view name = option.substr(0, equals);
    const bool takesNumber = name == "scale" || name == "deadzone";
    const std::string_view number = equals == std::string_view::npos ? "" : option.substr(equals + 1);
    const bool isNumber = number.find_first_of("0123456789") != std::string_view::npos &&
                          number.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    if (option != "invert" && !(takesNumber && isNumber)) {
      refuse(spanOf(option), "The options of a binding are `invert`, `scale=N` and `deadzone=N`");
    }
  }

  bool checkControl(std::string_view name) {
    if (name.empty() || name.find('+') != std::string_view::npos) {
      refuse(item_.span(),
             name.empty() ? "This binding lacks a control" : "A binding takes only one modifier");
    } else if (!isKnownControl(name)) {
      reportUnlisted(
          {spanOf(name), fmt::format("control `{}`", excerpt(name)), "it refuses the file", Code::Refused},
          name, controlMeantBy(name), findings_);
    }
    return isKnownControl(name);
  }

  void checkCount(const std::vector<std::string_view>& controls, std::string_view type) {
    const bool hasStick = std::ranges::any_of(controls, isStickName);
    const std::size_t count = controls.size();
    if (type == "button" && (hasStick || count != 1)) {
      refuse(item_.span(), "A binding of a button is one control, and no stick");
    } else if (type == "axis1" && (hasStick || count > 2)) {
      refuse(item_.span(), "A binding of an axis1 is one or two controls, and no stick");
    } else if (type == "axis2" && count != (hasStick ? 1 : 4)) {
      refuse(item_.span(), "A binding of an axis2 is four controls, or one stick");
    } else if (type == "pointer" || type == "pointerDelta") {
      refuse(item_.span(), fmt::format("A {} takes no control", type));
    }
  }

  Node list_;
  Node item_;
  std::string text_;
  Findings& findings_;
};

void checkAxisKey(Node value, Findings& findings) {
  constexpr std::string_view device = schema::keyDevice;
  const std::string name = syntax::wordValue(value);
  const std::string control = std::string(device) + name;
  if (name.empty() || !syntax::isLegible(value) || isKnownControl(control)) {
    return;
  }
  std::optional<std::string_view> meant = controlMeantBy(control);
  meant = meant && meant->starts_with(device) ? std::optional(meant->substr(device.size())) : std::nullopt;
  reportUnlisted({syntax::wordSpan(value), fmt::format("key `{}`", excerpt(name)), "it moves nothing"}, name,
                 meant, findings);
}

} // namespace

void checkInputControls(const schema::CheckedBlock& checked, Findings& findings) {
  const bool isAxis = checked.spec().type == schema::BlockType::Axis;
  const std::string type =
      !isAxis && checked.surelyLacks("type") ? "button" : syntax::wordValue(checked.value("type"));
  for (const Node member : checked.block().body()) {
    const syntax::Pair pair(member);
    if (isAxis && checked.spec().property(pair.name()) != nullptr) {
      checkAxisKey(pair.value(), findings);
    }
    for (const Node item : syntax::listItems(!isAxis && pair.name() == "bind" ? pair.value() : Node())) {
      if (syntax::isLegible(item) && (item.is(syntax::Kind::String) || item.is(syntax::Kind::Name))) {
        BindingCheck(pair.value(), item, findings).run(type);
      }
    }
  }
}

} // namespace aetext::language
