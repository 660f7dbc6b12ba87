// For errors whose cause takes a closer look: what was most likely meant.

#include "base/strings.hpp"
#include "language/reading/animation_judge.hpp"
#include "language/reading/meant_names.hpp"
#include "language/syntax_errors/error_site.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {

using syntax::Block;
using syntax::ErrorKind;
using syntax::Node;

Wording ErrorSite::foreignSpace() const {
  const bool isNoBreak = text_.find("\u00A0") != std::string_view::npos;
  const auto continuations = std::count_if(text_.begin(), text_.end(), continuesCharacter);
  const std::string spaces(text_.size() - static_cast<std::size_t>(continuations), ' ');
  return {fmt::format("{}, which the engine refuses. Use a plain space.",
                      isNoBreak ? "This is a no-break space" : "This is an invisible character"),
          {{FixKind::Replace, "Change to a plain space", span_, spaces, {}, keptIf(!spacePartsOneWord())}}};
}

Wording ErrorSite::surplusMark(std::string message, std::string_view mark, Intent intent) const {
  // Where the mark is all that parts two tokens, a space takes its place.
  const bool partsTokens = !textAfter().empty() && textAfter().find_first_of(" \t\r\n") != 0;
  return {std::move(message),
          {{.kind = partsTokens ? FixKind::Replace : FixKind::Remove,
            .title = fmt::format("Remove the {}", mark),
            .target = span_,
            .text = " ",
            .intent = intent}}};
}

Wording ErrorSite::semicolon() const {
  if (semicolonMayStrikeOut()) {
    return surplusMark(
        "The format has no semicolons, and no comments. Remove the `;`, along with any text that it "
        "was to strike out.",
        ";", Intent::Guessed);
  }
  return surplusMark("The format has no semicolons: white space is enough. Remove the `;`.", ";",
                     Intent::Kept);
}

Wording ErrorSite::unquotedValue() const {
  constexpr std::string_view minusSign = "\u2212";
  for (const std::string_view dash : {minusSign, std::string_view("\u2013"), std::string_view("\u2014")}) {
    if (text_.starts_with(dash)) {
      const std::string number = fmt::format("-{}", text_.substr(dash.size()));
      if (syntax::parseNumber(number)) {
        return replaceBy(
            fmt::format("The engine knows only the plain `-` as a minus. Write {}.", excerpt(number)), number,
            keptIf(dash == minusSign));
      }
    }
  }
  return requote("Without quotes, a word may hold only ASCII letters, digits, `_` and `.`.",
                 keptIf(isOneWord()));
}

Wording ErrorSite::requote(std::string_view problem, Intent intent) const {
  const std::string quoted = syntax::quote(syntax::wordValue(token()));
  return replaceBy(fmt::format("{} Write {}.", problem, excerpt(quoted)), quoted, intent);
}

Wording ErrorSite::badNumber() const {
  if (syntax::parseNumber(text_) && textAfter().find_first_of("eE") == 0) {
    return append("The engine takes the `e` after this number for an exponent. Put a space between them.",
                  " ", Intent::Kept);
  }
  return {fmt::format("`{}` is not a number. Write one like 2, -0.5 or 1e3.", excerpt(text_))};
}

Wording ErrorSite::numberSuffix() const {
  std::size_t size = text_.find_first_not_of("+-.0123456789eE");
  while (size > 0 && !syntax::parseNumber(text_.substr(0, size))) {
    size = std::min(size, text_.find_first_of("eE") + 1) - 1;
  }
  const std::string_view number = text_.substr(0, size);
  const std::string_view suffix = text_.substr(number.size());
  if (suffix.find_first_of("0123456789") != std::string_view::npos) {
    return badNumber();
  }
  return replaceBy(
      fmt::format("A number takes no suffix such as `{}`. Write {}.", excerpt(suffix), excerpt(number)),
      std::string(number), keptIf(isSurelyTypeSuffix(number, suffix)));
}

Wording ErrorSite::badColor() const {
  const std::string_view digits = text_.substr(1);
  const std::string rule = "A colour has exactly 8 hex digits, #RRGGBBAA, the last two for alpha.";
  const bool isShortForm = digits.size() == 3 || digits.size() == 4;
  if ((!isShortForm && digits.size() != 6) || !hasOnlyHexDigits(digits)) {
    return {rule};
  }
  std::string color = "#";
  for (const char digit : digits) {
    color.append(isShortForm ? 2 : 1, digit);
  }
  color.resize(std::string_view("#RRGGBBAA").size(), 'f');
  // Four digits may as well be the start of a longer colour.
  return replaceBy(fmt::format("{} Write {}.", rule, color), color, keptIf(digits.size() != 4));
}

Wording ErrorSite::symbolValue() const {
  const Node equals = tree_.tokenBefore(span_.start);
  if (equals && tree_.tokenBefore(equals.span().start).text() == "op") {
    if (const auto op = meantChoice(*schema::blockSpec(schema::BlockType::Cond).property("op"), text_)) {
      return replaceBy(fmt::format("An op is a word, not a symbol. Write op={} for {}.", *op, text_),
                       std::string(*op),
                       keptIf(text_.find_first_not_of("<>=!≤≥≠") == std::string_view::npos));
    }
  }
  if (text_.starts_with('=') && text_.size() > 1) {
    return replaceBy("A name and its value are joined by a single `=`.", std::string(text_.substr(1)),
                     Intent::Guessed);
  }
  return {fmt::format("`{}` is not a value. Write a number, a word, or a string in double quotes.",
                      excerpt(text_))};
}

Wording ErrorSite::badReference() const {
  const std::string_view type = text_.starts_with("node") ? "node" : "asset";
  Wording wording{fmt::format("A reference is written {}(\"id\"), with parentheses and quotes.", type)};
  std::string_view id = text_.substr(std::min(text_.find_first_of("(\""), text_.size()));
  id.remove_prefix(std::min(id.find_first_not_of("(\" "), id.size()));
  id = id.substr(0, id.find_first_of("\") "));
  if (!id.empty()) {
    std::string bare(text_);
    std::erase_if(bare, [](char byte) { return byte == '(' || byte == ')' || byte == '"' || byte == ' '; });
    const Intent intent = keptIf(AssetId::parse(id) && bare == fmt::format("{}{}", type, id));
    wording.fixes.push_back(replacement(span_, fmt::format("{}({})", type, syntax::quote(id)), intent));
  }
  return wording;
}

Wording ErrorSite::earlyBrace() const {
  if (tree_.root().closingBrace()) {
    return remove("This `}` would end the file's root block, yet more follows. Remove it.", "the }",
                  Intent::Guessed);
  }
  return {"A file holds exactly one block, and this `}` ends it, yet more follows. Move it to the end.",
          {{FixKind::MoveBraceToEnd, "Move the } to the end of the file", span_}}};
}

std::optional<Wording> ErrorSite::lostEquals() const {
  const std::vector<Block> blocks = blocksAround();
  const Block block = blocks.back();
  const schema::BlockSpec* spec = specOf(block);
  Node word = token();
  if (spec == nullptr && blocks.size() > 1 && kind_ != ErrorKind::IncompletePair) {
    // What the parser took for a block is a field of the one around it.
    spec = specOf(blocks[blocks.size() - 2]);
    word = block.keyword();
  } else if (spec == nullptr || kind_ == ErrorKind::MissingBody ||
             (kind_ == ErrorKind::UnquotedLabel && spec->label != schema::LabelRole::Unused)) {
    return std::nullopt;
  }
  const schema::PropertySpec* property = spec != nullptr ? propertyGluedInto(*spec, word.text()) : nullptr;
  if (property == nullptr) {
    return std::nullopt;
  }
  const Offset nameEnd = word.span().start + static_cast<Offset>(property->name.size());
  if (nameEnd == span_.end) {
    return Wording{fmt::format("`{}` needs `=` and a value.", property->name)};
  }
  const Span gap{nameEnd, word.span().end == nameEnd ? block.label().span().start : nameEnd};
  if (gap.end < gap.start) {
    return std::nullopt;
  }
  return Wording{fmt::format("Missing `=` between `{}` and its value.", property->name),
                 {{FixKind::Replace, "Insert =", gap, "="}}};
}

Wording ErrorSite::unexpectedText() const {
  const std::string shown = excerpt(text_);
  if (text_.starts_with("=(") && text_.ends_with(')')) {
    return replaceBy("A list takes square brackets, not parentheses.",
                     fmt::format("=[{}]", text_.substr(2, text_.size() - 3)), Intent::Guessed);
  }
  const std::size_t space = text_.find(' ');
  if (space != std::string_view::npos) {
    const std::string_view symbol = text_.substr(0, space);
    const std::string_view operand = text_.substr(space + 1);
    const std::string_view block = blocksAround().back().name();
    const auto op = meantChoice(*schema::blockSpec(schema::BlockType::Cond).property("op"), symbol);
    if (block == "cond" && op) {
      const std::string test = fmt::format("op={} value={}", *op, operand);
      return replaceBy(fmt::format("A cond is written with words, not symbols. Write {}.", excerpt(test)),
                       test, Intent::Guessed);
    }
    if (block == "transition" && symbol.ends_with('>')) {
      const std::string target = fmt::format("to={}", operand);
      return replaceBy(fmt::format("A transition names its target with `to`. Write {}.", excerpt(target)),
                       target, Intent::Guessed);
    }
  }
  if (text_ == "}") {
    return remove("This `}` closes nothing. Remove it.", "the }", Intent::Guessed);
  }
  return remove(fmt::format("Unexpected `{}`. Write name=value, or a block: name \"label\" {{ … }}.", shown),
                shown, Intent::Guessed);
}

Wording ErrorSite::missingBody() const {
  const Block block = blocksAround().back();
  const bool isLoneWord = block.span() == block.keyword().span();
  if (isLoneWord && specOf(block) == nullptr) {
    return {fmt::format("`{}` is unfinished. Write a block with braces, or name=value.", excerpt(text_))};
  }
  return {"Every block needs braces, even an empty one. Add `{}`.",
          {{FixKind::AddBraces, "Add {}", span_, {}, {}, keptIf(bodyIsClear())}}};
}

} // namespace aetext::language
