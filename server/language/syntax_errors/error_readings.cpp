// Whether a mistake has only one reading, so that its fix may be applied unseen.

#include "base/strings.hpp"
#include "language/reading/meant_names.hpp"
#include "language/syntax_errors/error_site.hpp"

#include <aetext/parser/literals.hpp>

#include <utf8.h>

#include <algorithm>

namespace aetext::language {

using syntax::Block;
using syntax::Kind;
using syntax::Node;

namespace {

bool isDecimalDigit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// Above ASCII, it rules out the blocks of punctuation, of symbols and of full-width forms.
bool isWordCharacter(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return first <= code && code <= last; };
  if (code < 0xC0) {
    return within('a', 'z') || within('A', 'Z') || within('0', '9') || code == '_' || code == '.';
  }
  return code != U'×' && code != U'÷' && !within(0x2000, 0x303F) && !within(0xFE00, 0xFFFF);
}

/// Whether a comma touches a digit on both sides, as a decimal comma does.
bool holdsGluedComma(std::string_view text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == ',' && isDecimalDigit(text[at - 1]) && isDecimalDigit(text[at + 1])) {
      return true;
    }
  }
  return false;
}

bool startsWithThreeDigits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size()) == 3;
}

} // namespace

Node ErrorSite::nodeAround(Kind kind) const {
  const std::vector<Node> path = tree_.pathAt(span_.start);
  for (auto node = path.rbegin(); node != path.rend() && !node->is(Kind::Block); ++node) {
    if (node->is(kind)) {
      return *node;
    }
  }
  return {};
}

const schema::PropertySpec* ErrorSite::propertyAround() const {
  const schema::BlockSpec* spec = specOf(blocksAround().back());
  const std::string_view name = syntax::Pair(nodeAround(Kind::Pair)).name();
  const schema::PropertySpec* meant = spec != nullptr ? meantProperty(*spec, name) : nullptr;
  return meant != nullptr && equalIgnoringCase(meant->name, name) ? meant : nullptr;
}

bool ErrorSite::semicolonMayStrikeOut() const {
  const Text& text = tree_.text();
  const Span line = text.lineSpan(text.lineOf(span_.start));
  const Span rest{span_.end, line.end};
  if (text.slice(rest).find_first_not_of(" \t;") == std::string_view::npos) {
    return false;
  }
  if (text.slice({line.start, span_.start}).find_first_not_of(" \t;") == std::string_view::npos) {
    return true;
  }
  // A comment would take away a brace that its block needs.
  const auto isInRest = [&](Node brace) { return brace && rest.contains(brace.span().start); };
  return std::ranges::none_of(blocksAround(), [&](Block block) {
    return isInRest(block.openingBrace()) || isInRest(block.closingBrace());
  });
}

bool ErrorSite::spacePartsOneWord() const {
  if (span_.start == 0 || textAfter().empty()) {
    return false;
  }
  const char before = tree_.text().bytes()[span_.start - 1];
  const char after = textAfter().front();
  if (isDecimalDigit(before) && isDecimalDigit(after)) {
    return true;
  }
  return text_ != "\u00A0" && isWordCharacter(static_cast<unsigned char>(before)) &&
         isWordCharacter(static_cast<unsigned char>(after));
}

bool ErrorSite::isClosedForeignString() const {
  const Span word = syntax::wordSpan(token());
  return word.start > span_.start && word.end < span_.end &&
         tree_.text().slice(word).find_first_of("\"\\") == std::string_view::npos;
}

bool ErrorSite::isOneWord() const {
  // Where the schema does not ask for a name, `a-b` may be a sum.
  const bool takesHyphens = kind_ == syntax::ErrorKind::UnquotedLabel || propertyAround() != nullptr;
  const std::u32string codes = utf8::utf8to32(utf8::replace_invalid(text_));
  return isWordCharacter(codes.front()) && std::ranges::all_of(codes, [&](char32_t code) {
           return isWordCharacter(code) || (takesHyphens && code == '-');
         });
}

bool ErrorSite::isSurelyLabel() const {
  const Block block = blocksAround().back();
  const schema::BlockSpec* spec = specOf(block);
  const bool takesLabel =
      spec != nullptr ? spec->label != schema::LabelRole::Unused : static_cast<bool>(block.openingBrace());
  return takesLabel && isOneWord();
}

bool ErrorSite::isSurelyPair() const {
  if (specOf(blocksAround().back()) != nullptr) {
    return propertyAround() != nullptr;
  }
  // `TODO: later` and `step 2` are notes.
  const Node value = syntax::Pair(nodeAround(Kind::Pair)).value();
  return kind_ == syntax::ErrorKind::ColonForEquals && (!value.is(Kind::Name) || syntax::boolValue(value));
}

bool ErrorSite::isSurelyDecimalComma() const {
  const std::size_t comma = text_.find(',');
  const bool mayGroupThousands = startsWithThreeDigits(text_.substr(comma + 1)) && text_.front() != '0';
  const schema::PropertySpec* property = propertyAround();
  if (mayGroupThousands || property == nullptr) {
    return false;
  }
  // Elsewhere, `1,5` may be a list without its brackets.
  if (property->type == schema::ValueType::KeyValue || property->type == schema::ValueType::KeySlope) {
    const std::vector<Block> blocks = blocksAround();
    const Block track = blocks[blocks.size() - std::min<std::size_t>(blocks.size(), 2)];
    return syntax::wordValue(track.attribute("kind").value()).starts_with("float");
  }
  return (property->type == schema::ValueType::Number && !property->isList) ||
         property->type == schema::ValueType::Scalar || property->type == schema::ValueType::ParamDefault;
}

bool ErrorSite::isSurelyTypeSuffix(std::string_view number, std::string_view suffix) const {
  if (suffix.size() != 1 || suffix.find_first_of("fFdD") != 0) {
    return false;
  }
  if (number.find_first_of(".eE") != std::string_view::npos || number == "0") {
    return true;
  }
  // A time of `6f` may be six frames, and `2d` is a word.
  constexpr std::string_view times[] = {"t", "start", "length", "duration", "durations", "exitTime"};
  const schema::PropertySpec* property = propertyAround();
  return lowerCased(suffix) == "f" && property != nullptr &&
         std::ranges::find(times, property->name) == std::end(times);
}

bool ErrorSite::isSurelyBetweenItems() const {
  // `[0,5 1,5]` has decimal commas, `[1 000, 2]` groups its digits, and `[Walk Fast]` is one name.
  const std::string_view list = nodeAround(Kind::List).text();
  const std::string_view next = textAfter().substr(textAfter().starts_with(' ') ? 1 : 0);
  const bool isForeignSpace = !next.empty() && static_cast<unsigned char>(next.front()) >= 0x80;
  const bool mayGroupThousands =
      isForeignSpace ||
      (startsWithThreeDigits(next) && (next.front() == '0' || list.find(',') != std::string_view::npos));
  const bool isWord = token().is(Kind::Name) && !syntax::boolValue(token());
  return !holdsGluedComma(list) && !mayGroupThousands && !isWord;
}

bool ErrorSite::bodyIsClear() const {
  const Block block = blocksAround().back();
  const schema::BlockSpec* spec = specOf(block);
  if (spec == nullptr || block.span() == block.keyword().span()) {
    return false;
  }
  // Members that are not indented would be left outside the braces.
  std::string_view next = tree_.text().bytes().substr(block.span().end);
  next.remove_prefix(std::min(next.find_first_not_of(" \t\r\n"), next.size()));
  next = next.substr(0, next.find_first_of(" \t\r\n\"={"));
  return spec->child(next) == nullptr && spec->property(next) == nullptr;
}

} // namespace aetext::language
