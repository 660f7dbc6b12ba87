#include "language/syntax_errors/error_site.hpp"

#include "base/strings.hpp"
#include "language/syntax_errors/conflict_markers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {

using syntax::Block;
using syntax::ErrorKind;
using syntax::Node;

Wording ErrorSite::mergeConflict() const {
  Wording wording = {"Unresolved merge conflict. Merge the two sides or keep one, and remove the markers."};
  if (const auto conflict = markedConflictAt(tree_.text(), span_.start)) {
    wording.fixes = {{FixKind::KeepOurs, titleForKeeping(tree_.text(), fileKind_, *conflict, 0), span_},
                     {FixKind::KeepTheirs, titleForKeeping(tree_.text(), fileKind_, *conflict, 1), span_}};
  }
  return wording;
}

Wording ErrorSite::describe() const {
  const std::string shown = excerpt(text_);
  switch (kind_) {
  case ErrorKind::LineComment:
  case ErrorKind::BlockComment:
    // Not safe: deleting a comment unseen would lose what it says.
    return remove(fmt::format("The format has no comments, so the engine refuses this {} comment. Remove it.",
                              text_.substr(0, text_[0] == '#' ? 1 : 2)),
                  "the comment", Intent::Guessed);
  case ErrorKind::ForeignSpace:
    return foreignSpace();
  case ErrorKind::ByteOrderMark:
    return {fmt::format("{}{}", markMessage, resaveAdvice),
            {{FixKind::Replace, "Remove the byte order mark", span_, "", {}, Intent::Kept}}};
  case ErrorKind::Semicolon:
    return semicolon();
  case ErrorKind::SeparatingComma:
    return surplusMark("Attributes, fields and blocks are separated by white space, not by a comma.", ",",
                       Intent::Kept);
  case ErrorKind::TrailingComma:
    return remove("A list may not end in a trailing comma. Remove it.", "the comma", Intent::Kept);
  case ErrorKind::ConflictStart:
    return mergeConflict();
  case ErrorKind::ConflictRest:
    return {"This marker is left over from a merge conflict. Remove it."};
  case ErrorKind::ForeignQuotes:
    return requote(text_[0] == '\'' || text_[0] == '`'
                       ? "Strings take double quotes, not single quotes."
                       : "Strings take straight double quotes, not curly quotes.",
                   keptIf(isClosedForeignString()));
  case ErrorKind::MissingOpeningQuote:
    return requote("This string lacks its opening quote.", Intent::Guessed);
  case ErrorKind::MissingClosingQuote:
    return requote("This string lacks its closing quote, which must be on the same line.", Intent::Guessed);
  case ErrorKind::UnquotedLabel:
    return lostEquals().value_or(requote("A label needs double quotes.", keptIf(isSurelyLabel())));
  case ErrorKind::UnquotedValue:
    return unquotedValue();
  case ErrorKind::BadEscape:
    return replaceBy(fmt::format("Bad escape {}{}", shown,
                                 R"(. A string may hold \", \\, \n, \t and \u with 4 hex digits.)"),
                     fmt::format("\\{}", text_), Intent::Guessed);
  case ErrorKind::BadNumber:
    return badNumber();
  case ErrorKind::LeadingDot:
    return replaceBy(fmt::format("A number may not start with a point. Write 0{}.", shown),
                     fmt::format("0{}", text_), Intent::Kept);
  case ErrorKind::NumberOutOfRange:
    return {"This number does not fit in 64 bits."};
  case ErrorKind::NumberSuffix:
    return numberSuffix();
  case ErrorKind::DecimalComma: {
    std::string number(text_);
    std::replace(number.begin(), number.end(), ',', '.');
    return replaceBy(
        fmt::format("A number takes a decimal point, not a decimal comma. Write {}.", excerpt(number)),
        number, keptIf(isSurelyDecimalComma()));
  }
  case ErrorKind::BadColor:
    return badColor();
  case ErrorKind::SymbolValue:
    return symbolValue();
  case ErrorKind::ColonForEquals:
    return {"A name and its value are joined by `=`, not by a colon.",
            {replacement({span_.start, span_.end + (textAfter().starts_with(' ') ? 1U : 0U)}, "=",
                         keptIf(isSurelyPair()))}};
  case ErrorKind::UnexpectedText:
    return unexpectedText();
  case ErrorKind::MissingRoot: {
    const schema::BlockSpec* root = schema::rootSpec(fileKind_);
    return {fmt::format("The file must hold one block, such as {} version=1 {}{{}}.",
                        root != nullptr ? root->name : "controller",
                        fileKind_ == schema::FileKind::Clip ? "length=1 " : "")};
  }
  case ErrorKind::MissingEquals:
    return {fmt::format("Missing `=` between `{}` and its value.", shown),
            {replacement({span_.end, span_.end + (textAfter().starts_with(' ') ? 1U : 0U)}, "=",
                         keptIf(isSurelyPair()))}};
  case ErrorKind::IncompletePair:
    return lostEquals().value_or(Wording{fmt::format("`{}` needs `=` and a value.", shown)});
  case ErrorKind::MissingValue:
    return {"Missing value after `=`."};
  case ErrorKind::MissingComma:
    return append("Missing `,` between the items of a list.", ",", keptIf(isSurelyBetweenItems()));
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
    return lostEquals().value_or(missingBody());
  case ErrorKind::MissingClosingBrace:
    return {"This `{` is never closed. Add a `}`.", {{FixKind::CloseBrace, "Insert }", span_}}};
  case ErrorKind::EarlyClosingBrace:
    return earlyBrace();
  case ErrorKind::MissingRootBrace:
    return {fmt::format("The file ends before the `}}` that closes `{}`.", excerpt(tree_.root().name())),
            {{FixKind::CloseBrace, "Insert }", tree_.root().openingBrace().span()}}};
  case ErrorKind::Utf16:
    return {fmt::format("{}{}", utf16Message, resaveAdvice)};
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
    if (node.is(syntax::Kind::Block)) {
      blocks.emplace_back(node);
    }
  }
  return blocks;
}

} // namespace aetext::language
