#pragma once

#include "language/findings.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::language {

inline constexpr std::string_view resaveAdvice = " In VS Code, choose Save with Encoding: UTF-8.";
inline constexpr std::string_view markMessage =
    "The file starts with a byte order mark, which the engine refuses.";
inline constexpr std::string_view utf16Message =
    "The file is saved as UTF-16, but the engine reads only UTF-8.";

struct Wording {
  std::string message;
  std::vector<Fix> fixes = {};
};

/// Words one error, with a look at what stands around it.
class ErrorSite {
public:
  ErrorSite(const syntax::Tree& tree, schema::FileKind kind, syntax::SyntaxError error)
      : tree_(tree), fileKind_(kind), kind_(error.kind), span_(error.span),
        text_(tree.text().slice(error.span)) {}

  Wording describe() const;

private:
  Wording replaceBy(std::string message, std::string text, Intent intent) const {
    return {std::move(message), {replacement(span_, std::move(text), intent)}};
  }
  Wording append(std::string message, std::string text, Intent intent) const {
    return {std::move(message), {replacement(Span::at(span_.end), std::move(text), intent)}};
  }
  Wording remove(std::string message, std::string_view what, Intent intent) const {
    return {std::move(message), {removal(span_, what, intent)}};
  }

  Wording mergeConflict() const;

  syntax::Node token() const { return tree_.tokenBefore(span_.start + 1); }
  std::string_view textAfter() const { return tree_.text().bytes().substr(span_.end); }
  /// The blocks around the error, the innermost last.
  std::vector<syntax::Block> blocksAround() const;
  const schema::BlockSpec* specOf(syntax::Block block) const { return specNamed(fileKind_, block.name()); }

  // In error_guesses.cpp: what was most likely meant.
  Wording foreignSpace() const;
  Wording surplusMark(std::string message, std::string_view mark, Intent intent) const;
  Wording semicolon() const;
  Wording unquotedValue() const;
  Wording requote(std::string_view problem, Intent intent) const;
  Wording badNumber() const;
  Wording numberSuffix() const;
  Wording badColor() const;
  Wording symbolValue() const;
  Wording badReference() const;
  Wording earlyBrace() const;
  Wording unexpectedText() const;
  Wording missingBody() const;
  /// For a word that is a property with its `=` left out, as in `opgt` or `entry "Idle"`.
  std::optional<Wording> lostEquals() const;

  // In error_readings.cpp: whether nothing else can have been meant.
  /// The innermost of that kind, within the innermost block.
  syntax::Node nodeAround(syntax::Kind kind) const;
  /// What the pair around the error sets, in any letter case. Null if the schema does not know it.
  const schema::PropertySpec* propertyAround() const;
  /// In other formats `;` starts a comment.
  bool semicolonMayStrikeOut() const;
  bool spacePartsOneWord() const;
  bool isClosedForeignString() const;
  bool isOneWord() const;
  bool isSurelyLabel() const;
  bool isSurelyPair() const;
  bool isSurelyDecimalComma() const;
  bool isSurelyTypeSuffix(std::string_view number, std::string_view suffix) const;
  bool isSurelyBetweenItems() const;
  /// Whether a head without braces is surely a block, and it is clear where that ends.
  bool bodyIsClear() const;

  const syntax::Tree& tree_;
  schema::FileKind fileKind_;
  syntax::ErrorKind kind_;
  Span span_;
  std::string_view text_;
};

} // namespace aetext::language
