#include "language/syntax_messages.hpp"

#include "language/habits.hpp"
#include "language/placement.hpp"
#include "language/wording.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::ErrorKind;
using syntax::Kind;
using syntax::Node;

constexpr std::string_view resaveAdvice = " In VS Code, choose Save with Encoding: UTF-8.";
constexpr std::string_view markMessage = "The file starts with a byte order mark, which the engine refuses.";
constexpr std::string_view utf16Message = "The file is saved as UTF-16, but the engine reads only UTF-8.";

struct Wording {
  std::string message;
  std::vector<Fix> fixes = {};
};

/// Words one error, with a look at what stands around it.
class ErrorSite {
public:
  ErrorSite(const syntax::Tree& tree, FileKind kind, syntax::SyntaxError error)
      : tree_(tree), fileKind_(kind), kind_(error.kind), span_(error.span),
        text_(tree.text().slice(error.span)) {}

  Wording describe() const;

private:
  Wording replaceBy(std::string message, std::string text, Intent intent = Intent::Kept) const {
    return {std::move(message), {replacement(span_, std::move(text), intent)}};
  }
  Wording append(std::string message, std::string text, Intent intent = Intent::Kept) const {
    return {std::move(message), {replacement(Span::at(span_.end), std::move(text), intent)}};
  }
  Wording remove(std::string message, std::string_view what, Intent intent = Intent::Kept) const {
    return {std::move(message), {removal(span_, what, intent)}};
  }

  Node token() const { return tree_.tokenBefore(span_.start + 1); }
  std::string_view textAfter() const { return tree_.text().bytes().substr(span_.end); }
  /// The blocks around the error, the innermost last.
  std::vector<Block> blocksAround() const;
  const BlockSpec* specOf(Block block) const;

  Wording foreignSpace() const;
  Wording listEnd(std::string message, std::string_view mark) const;
  Wording requote(std::string_view problem, Intent intent) const;
  Wording badNumber() const;
  Wording numberSuffix() const;
  Wording badColor() const;
  Wording symbolValue() const;
  Wording badReference() const;
  Wording earlyBrace() const;
  /// For a word that is a property with its `=` left out, as in `opgt` or `entry "Idle"`.
  std::optional<Wording> lostEquals() const;

  const syntax::Tree& tree_;
  FileKind fileKind_;
  ErrorKind kind_;
  Span span_;
  std::string_view text_;
};

Wording ErrorSite::describe() const {
  const std::string shown = excerpt(text_);
  switch (kind_) {
  case ErrorKind::LineComment:
  case ErrorKind::BlockComment:
    // Not safe: deleting a comment unseen would lose what it says.
    return remove(concat({"The format has no comments, so the engine refuses this ",
                          text_.substr(0, text_[0] == '#' ? 1 : 2), " comment. Remove it."}),
                  "the comment", Intent::Guessed);
  case ErrorKind::ForeignSpace:
    return foreignSpace();
  case ErrorKind::ByteOrderMark:
    return {concat({markMessage, resaveAdvice}),
            {{FixKind::Replace, "Remove the byte order mark", span_, "", {}, true}}};
  case ErrorKind::Semicolon:
    return listEnd("The format has no semicolons: white space is enough. Remove the `;`.", ";");
  case ErrorKind::SeparatingComma:
    return listEnd("Attributes, fields and blocks are separated by white space, not by a comma.", ",");
  case ErrorKind::TrailingComma:
    return remove("A list may not end in a trailing comma. Remove it.", "the comma");
  case ErrorKind::ConflictStart:
    return {"Unresolved merge conflict. Keep one side, and remove the markers.",
            {{FixKind::KeepOurs, "Keep the first side", span_},
             {FixKind::KeepTheirs, "Keep the second side", span_}}};
  case ErrorKind::ConflictRest:
    return {"This marker is left over from a merge conflict. Remove it."};
  case ErrorKind::ForeignQuotes:
    return requote(text_[0] == '\'' || text_[0] == '`'
                       ? "Strings take double quotes, not single quotes."
                       : "Strings take straight double quotes, not curly quotes.",
                   Intent::Kept);
  case ErrorKind::MissingOpeningQuote:
    return requote("This string lacks its opening quote.", Intent::Guessed);
  case ErrorKind::MissingClosingQuote:
    return requote("This string lacks its closing quote, which must be on the same line.", Intent::Guessed);
  case ErrorKind::UnquotedLabel:
    return lostEquals().value_or(requote("A label needs double quotes.", Intent::Kept));
  case ErrorKind::UnquotedValue:
    return requote("Without quotes, a word may hold only ASCII letters, digits, `_` and `.`.", Intent::Kept);
  case ErrorKind::BadEscape:
    return replaceBy(
        concat({"Bad escape ", shown, R"(. A string may hold \", \\, \n, \t and \u with 4 hex digits.)"}),
        concat({"\\", text_}), Intent::Guessed);
  case ErrorKind::BadNumber:
    return badNumber();
  case ErrorKind::LeadingDot:
    return replaceBy(concat({"A number may not start with a point. Write 0", shown, "."}),
                     concat({"0", text_}));
  case ErrorKind::NumberOutOfRange:
    return {"This number does not fit in 64 bits."};
  case ErrorKind::NumberSuffix:
    return numberSuffix();
  case ErrorKind::DecimalComma: {
    std::string number(text_);
    std::replace(number.begin(), number.end(), ',', '.');
    return replaceBy(
        concat({"A number takes a decimal point, not a decimal comma. Write ", excerpt(number), "."}),
        number);
  }
  case ErrorKind::BadColor:
    return badColor();
  case ErrorKind::SymbolValue:
    return symbolValue();
  case ErrorKind::ColonForEquals:
    return {"A name and its value are joined by `=`, not by a colon.",
            {replacement({span_.start, span_.end + (textAfter().starts_with(' ') ? 1U : 0U)}, "=",
                         Intent::Kept)}};
  case ErrorKind::UnexpectedText:
    return remove(concat({"Unexpected `", shown, "`. Write name=value, or a block: name \"label\" { … }."}),
                  shown, Intent::Guessed);
  case ErrorKind::MissingRoot: {
    const std::string root =
        fileKind_ == FileKind::Clip ? "anim version=1 length=1 {}" : "controller version=1 {}";
    return {concat({"The file must hold one block, such as ", root, "."})};
  }
  case ErrorKind::MissingEquals:
    return {
        concat({"Missing `=` between `", shown, "` and its value."}),
        {replacement({span_.end, span_.end + (textAfter().starts_with(' ') ? 1U : 0U)}, "=", Intent::Kept)}};
  case ErrorKind::IncompletePair:
    return lostEquals().value_or(Wording{concat({"`", shown, "` needs `=` and a value."})});
  case ErrorKind::MissingValue:
    return {"Missing value after `=`."};
  case ErrorKind::MissingComma:
    return append("Missing `,` between the items of a list.", ",");
  case ErrorKind::MissingOpeningBracket:
    return {"This list lacks its opening `[`.", {replacement(Span::at(span_.start), "[", Intent::Kept)}};
  case ErrorKind::MissingClosingBracket:
    return text_ == "," ? replaceBy("This list lacks its closing `]`.", "]", Intent::Guessed)
                        : append("This list lacks its closing `]`.", "]", Intent::Guessed);
  case ErrorKind::BadReference:
    return badReference();
  case ErrorKind::MissingOpeningBrace:
    return {"This block lacks its opening `{`.",
            {replacement({span_.end, span_.end + (textAfter().starts_with(" }") ? 1U : 0U)}, " {",
                         Intent::Kept)}};
  case ErrorKind::MissingBody:
    return lostEquals().value_or(
        Wording{"Every block needs braces, even an empty one. Add `{}`.",
                {{FixKind::AddBraces,
                  "Add {}",
                  span_,
                  {},
                  {},
                  token().is(Kind::String) || blocksAround().back().child(Kind::Pair)}}});
  case ErrorKind::MissingClosingBrace:
    return {"This `{` is never closed. Add a `}`.", {{FixKind::CloseBrace, "Insert }", span_}}};
  case ErrorKind::EarlyClosingBrace:
    return earlyBrace();
  case ErrorKind::MissingRootBrace:
    return {concat({"The file ends before the `}` that closes `", excerpt(tree_.root().name()), "`."}),
            {{FixKind::CloseBrace, "Insert }", tree_.root().openingBrace().span()}}};
  case ErrorKind::Utf16:
    return {concat({utf16Message, resaveAdvice})};
  case ErrorKind::TooLarge:
    return {"The file is over 64 MiB, which is more than aetext checks."};
  case ErrorKind::TooDeep:
    return {"The file is nested deeper than 256 levels, which is more than aetext checks."};
  }
  return {};
}

std::vector<Block> ErrorSite::blocksAround() const {
  std::vector<Block> blocks;
  for (const Node node : tree_.pathAt(span_.start)) {
    if (node.is(Kind::Block)) {
      blocks.emplace_back(node);
    }
  }
  return blocks;
}

const BlockSpec* ErrorSite::specOf(Block block) const {
  const auto specs = blockSpecs();
  const auto found = std::find_if(specs.begin(), specs.end(),
                                  [&](const BlockSpec& spec) { return spec.name == block.name(); });
  return found == specs.end() || fileKind_ == FileKind::Other ? nullptr : &*found;
}

Wording ErrorSite::foreignSpace() const {
  const bool isNoBreak = text_.find("\u00A0") != std::string_view::npos;
  const auto startsCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
  const std::string spaces(
      static_cast<std::size_t>(std::count_if(text_.begin(), text_.end(), startsCharacter)), ' ');
  return {concat({isNoBreak ? "This is a no-break space" : "This is an invisible character",
                  ", which the engine refuses. Use a plain space."}),
          {{FixKind::Replace, "Change to a plain space", span_, spaces, {}, true}}};
}

Wording ErrorSite::listEnd(std::string message, std::string_view mark) const {
  // Where the mark is all that parts two tokens, a space takes its place.
  const bool partsTokens = !textAfter().empty() && textAfter().find_first_of(" \t\r\n") != 0;
  return {std::move(message),
          {{partsTokens ? FixKind::Replace : FixKind::Remove,
            concat({"Remove the ", mark}),
            span_,
            " ",
            {},
            true}}};
}

Wording ErrorSite::requote(std::string_view problem, Intent intent) const {
  const std::string quoted = syntax::quote(syntax::wordValue(token()));
  // In `cond Speed > 1` more than the name has landed in the label.
  const bool holdsSymbols =
      kind_ == ErrorKind::UnquotedLabel && text_.find_first_of("<>!&|") != std::string_view::npos;
  return replaceBy(concat({problem, " Write ", excerpt(quoted), "."}), quoted,
                   holdsSymbols ? Intent::Guessed : intent);
}

Wording ErrorSite::badNumber() const {
  if (syntax::parseNumber(text_) && textAfter().find_first_of("eE") == 0) {
    return append("The engine takes the `e` after this number for an exponent. Put a space between them.",
                  " ");
  }
  return {concat({"`", excerpt(text_), "` is not a number. Write one like 2, -0.5 or 1e3."})};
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
  // Dropping a unit such as `ms` would change the meaning.
  const bool isTypeSuffix = suffix.size() == 1 && suffix.find_first_of("fFdD") == 0;
  return replaceBy(
      concat({"A number takes no suffix such as `", excerpt(suffix), "`. Write ", excerpt(number), "."}),
      std::string(number), isTypeSuffix ? Intent::Kept : Intent::Guessed);
}

Wording ErrorSite::badColor() const {
  const std::string_view digits = text_.substr(1);
  const std::string rule = "A colour has exactly 8 hex digits, #RRGGBBAA, the last two for alpha.";
  const bool isShortForm = digits.size() == 3 || digits.size() == 4;
  if ((!isShortForm && digits.size() != 6) ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
    return {rule};
  }
  std::string color = "#";
  for (const char digit : digits) {
    color.append(isShortForm ? 2 : 1, digit);
  }
  color.resize(std::string_view("#RRGGBBAA").size(), 'f');
  return replaceBy(concat({rule, " Write ", color, "."}), color);
}

Wording ErrorSite::symbolValue() const {
  const Node equals = tree_.tokenBefore(span_.start);
  if (equals && tree_.tokenBefore(equals.span().start).text() == "op") {
    if (const auto op = meantChoice(*blockSpec(BlockType::Cond).property("op"), text_)) {
      return replaceBy(concat({"An op is a word, not a symbol. Write op=", *op, " for ", text_, "."}),
                       std::string(*op));
    }
  }
  if (text_.starts_with('=') && text_.size() > 1) {
    return replaceBy("A name and its value are joined by a single `=`.", std::string(text_.substr(1)),
                     Intent::Guessed);
  }
  return {concat(
      {"`", excerpt(text_), "` is not a value. Write a number, a word, or a string in double quotes."})};
}

Wording ErrorSite::badReference() const {
  const std::string_view type = text_.starts_with("node") ? "node" : "asset";
  Wording wording{concat({"A reference is written ", type, "(\"id\"), with parentheses and quotes."})};
  std::string_view id = text_.substr(std::min(text_.find_first_of("(\""), text_.size()));
  id.remove_prefix(std::min(id.find_first_not_of("(\" "), id.size()));
  id = id.substr(0, id.find_first_of("\") "));
  if (!id.empty()) {
    const Intent intent = text_.starts_with(type) && AssetId::parse(id) ? Intent::Kept : Intent::Guessed;
    wording.fixes.push_back(replacement(span_, concat({type, "(", syntax::quote(id), ")"}), intent));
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
  const BlockSpec* spec = specOf(block);
  Node word = token();
  if (spec == nullptr && blocks.size() > 1 && kind_ != ErrorKind::IncompletePair) {
    // What the parser took for a block is a field of the one around it.
    spec = specOf(blocks[blocks.size() - 2]);
    word = block.keyword();
  } else if (spec == nullptr || kind_ == ErrorKind::MissingBody ||
             (kind_ == ErrorKind::UnquotedLabel && spec->label != LabelRole::Unused)) {
    return std::nullopt;
  }
  const PropertySpec* property = spec != nullptr ? propertyGluedInto(*spec, word.text()) : nullptr;
  if (property == nullptr) {
    return std::nullopt;
  }
  const Offset nameEnd = word.span().start + static_cast<Offset>(property->name.size());
  if (nameEnd == span_.end) {
    return Wording{concat({"`", property->name, "` needs `=` and a value."})};
  }
  const Span gap{nameEnd, word.span().end == nameEnd ? block.label().span().start : nameEnd};
  if (gap.end < gap.start) {
    return std::nullopt;
  }
  return Wording{concat({"Missing `=` between `", property->name, "` and its value."}),
                 {replacement(gap, "=", Intent::Guessed)}};
}

} // namespace

void reportSyntaxErrors(const syntax::Tree& tree, FileKind kind, Findings& findings) {
  if (!tree.hasErrors()) {
    return;
  }
  for (const syntax::SyntaxError& error : tree.errors()) {
    if (!findings.wants(Code::Syntax)) {
      return;
    }
    const bool isLimit = error.kind == ErrorKind::TooLarge || error.kind == ErrorKind::TooDeep;
    Wording wording = ErrorSite(tree, kind, error).describe();
    findings.add(isLimit ? Code::Limit : Code::Syntax, error.span, std::move(wording.message)).fixes =
        std::move(wording.fixes);
  }
}

void reportSavedEncoding(const syntax::Tree& tree, Encoding encoding, Findings& findings) {
  // Where the text still shows it, the parser has reported it.
  if (encoding == Encoding::Utf8 || detectEncoding(tree.text().bytes()) != Encoding::Utf8) {
    return;
  }
  const Span keyword = tree.root().keyword().span();
  findings.add(Code::Syntax, keyword.start == 0 ? keyword : Span(),
               concat({encoding == Encoding::Utf8WithMark ? markMessage : utf16Message, resaveAdvice}));
}

} // namespace aetext::language
