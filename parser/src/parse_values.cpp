#include "characters.hpp"
#include "parser.hpp"

namespace aetext::syntax {
namespace {

bool isReferenceWord(std::string_view word) {
  return word == "asset" || word == "node";
}
bool isNumber(Kind kind) {
  return kind == Kind::Int || kind == Kind::Float;
}

/// Names the mistake in a value of one junk token, or of several tokens without a space between them.
ErrorKind classifyBadValue(const Token& first, const Token& last, std::string_view text) {
  if (first.span == last.span && first.fault && first.kind == Kind::Junk) {
    return *first.fault;
  }
  if (text.starts_with('#')) {
    return ErrorKind::BadColor;
  }
  if (isNumber(first.kind) && last.kind == Kind::Name && last.span.start == first.span.end) {
    return ErrorKind::NumberSuffix;
  }
  if (isNumber(first.kind) || (first.kind == Kind::Junk && first.fault)) {
    return ErrorKind::BadNumber;
  }
  return first.kind == Kind::Name || !isAscii(text[0]) ? ErrorKind::UnquotedValue : ErrorKind::SymbolValue;
}

} // namespace

bool Parser::atPlainPair() {
  const Token& value = lexer_.peek(2);
  const bool isScalar = value.kind == Kind::String || isNumber(value.kind) ||
                        (value.kind == Kind::Name && !isReferenceWord(textOf(value.span)));
  if (!isScalar || value.fault || value.startsLine || kindAt(1) != Kind::Equals || lexer_.peek(1).fault) {
    return false;
  }
  const Offset end = value.span.end;
  const Kind after = lexer_.kindFarAhead(3);
  return after == Kind::LeftBrace || (after == Kind::Name && lexer_.peek(3).span.start > end);
}

void Parser::parsePair(Context context) {
  const OpenNode node = open(Kind::Pair);
  if (atPlainPair()) {
    // Most pairs are, and none of the recovery below applies to them.
    takeQuietly();
    takeQuietly();
    takeQuietly();
    return close(node);
  }
  take();
  if (at(Kind::Equals)) {
    take();
    if (atValue(context)) {
      parsePairValue(context);
    } else {
      report(ErrorKind::MissingValue, previous_);
    }
  } else if (atValueOnSameLine()) {
    report(ErrorKind::MissingEquals, previous_);
    parsePairValue(context);
  } else {
    report(ErrorKind::IncompletePair, previous_);
  }
  close(node);
}

bool Parser::atValue(Context context) {
  switch (kindAt()) {
  case Kind::Name:
    // No value is followed by any of these, so the name starts what comes next.
    if (kindAt(1) == Kind::Equals) {
      return false;
    }
    if (atLineStart()) {
      const bool startsBlock =
          kindAt(1) == Kind::String || (context != Context::Head && kindAt(1) == Kind::LeftBrace);
      return !startsBlock && !rereadingHead_;
    }
    return true;
  case Kind::LeftBrace:
    return !rereadingHead_;
  case Kind::Int:
  case Kind::Float:
  case Kind::String:
  case Kind::Color:
  case Kind::Junk:
  case Kind::LeftBracket:
    return true;
  case Kind::Equals:
    return context != Context::List;
  default:
    return false;
  }
}

bool Parser::atValueOnSameLine() {
  return !atLineStart() && !at(Kind::LeftBrace) && !at(Kind::Junk) && atValue(Context::Head);
}

void Parser::parsePairValue(Context context) {
  const std::size_t index = output_.nodes.size();
  const std::size_t errorCount = output_.errors.size();
  const Span first = lexer_.peek().span;
  parseValue(context);
  const bool listGoesOn = (at(Kind::Comma) || at(Kind::RightBracket)) && hasUnopenedBracketAhead();
  if (!listGoesOn || tooDeepAt_) {
    return;
  }
  // The value was the first item of a list that lacks its `[`.
  report(ErrorKind::MissingOpeningBracket, {first.start, previous_.end});
  const detail::StoredNode item = output_.nodes[index];
  const detail::StoredNode list(Kind::List, item.start(), 1, true);
  output_.nodes.insert(output_.nodes.begin() + static_cast<std::ptrdiff_t>(index), list);
  parseListItems(item.kind());
  close({index, errorCount});
}

bool Parser::hasUnopenedBracketAhead() {
  std::size_t depth = 0;
  for (std::size_t ahead = 0;; ++ahead) {
    switch (lexer_.kindFarAhead(ahead)) {
    case Kind::LeftBracket:
      ++depth;
      break;
    case Kind::RightBracket:
      if (depth-- == 0) {
        return true;
      }
      break;
    case Kind::Name:
      // It may start a pair that lacks its `=`, and that pair would search the same tokens again.
      if (const Kind after = lexer_.kindFarAhead(ahead + 1);
          after != Kind::Comma && after != Kind::RightBracket && after != Kind::LeftParen) {
        return false;
      }
      break;
    case Kind::Equals:
    case Kind::LeftBrace:
    case Kind::RightBrace:
    case Kind::None:
      return false;
    default:
      break;
    }
  }
}

void Parser::parseValue(Context context) {
  const Kind first = kindAt();
  if (first == Kind::String) {
    take();
  } else if (first == Kind::Name &&
             (isReferenceWord(textOf(lexer_.peek().span)) || kindAt(1) == Kind::LeftParen)) {
    parseReference();
  } else if (first != Kind::LeftBracket && first != Kind::LeftBrace) {
    parseScalar(context);
  } else if (descend()) {
    const OpenNode node = open(first == Kind::LeftBracket ? Kind::List : Kind::Struct);
    if (first == Kind::LeftBracket) {
      take();
      parseListItems(Kind::None);
    } else {
      parseStruct();
    }
    close(node);
    --depth_;
  }
}

void Parser::parseScalar(Context context) {
  const Token first = lexer_.peek();
  const std::size_t mark = lexer_.mark();
  lexer_.advance();
  Token last = first;
  if (first.kind == Kind::Int && context != Context::List && lexer_.peek().span.start == first.span.end &&
      atDecimalComma()) {
    const Offset end = lexer_.peek(1).span.end;
    lexer_.rewind(mark + 3);
    return addMerged(Kind::Junk, {first.span.start, end}, ErrorKind::DecimalComma);
  }
  while (lexer_.peek().span.start == last.span.end && atGluedText(context, last.kind)) {
    last = lexer_.peek();
    lexer_.advance();
  }
  if (last.span == first.span && first.kind != Kind::Junk && first.kind != Kind::Equals) {
    lexer_.rewind(mark);
    return take();
  }
  const Span span{first.span.start, last.span.end};
  const ErrorKind error = classifyBadValue(first, last, textOf(span));
  addMerged(error == ErrorKind::UnquotedValue ? Kind::String : Kind::Junk, span, error);
}

bool Parser::atDecimalComma() {
  if (!at(Kind::Comma) || !isNumber(kindAt(1))) {
    return false;
  }
  const Offset afterComma = lexer_.peek().span.end;
  return lexer_.peek(1).span.start == afterComma && isDigit(text_[afterComma]) && !hasUnopenedBracketAhead();
}

bool Parser::atGluedText(Context context, Kind glued) {
  const Kind next = kindAt();
  if (next == Kind::Equals) {
    return glued == Kind::Junk || glued == Kind::Equals;
  }
  if (next != Kind::Name) {
    return next == Kind::Junk || next == Kind::Color || isNumber(next);
  }
  // Tokens need no space between them, so the name may start a pair or, in a body, a block.
  if (kindAt(1) == Kind::Equals) {
    return false;
  }
  if (context != Context::Body) {
    return true;
  }
  const bool mayStartBlock = kindAt(1) == Kind::String || kindAt(1) == Kind::LeftBrace || atPair(1);
  return !mayStartBlock || (atLineStart(1) && !atFaultlessHead());
}

/// `previousItem` is `Kind::None` at the start of a list and after a comma.
void Parser::parseListItems(Kind previousItem) {
  while (!at(Kind::RightBracket)) {
    if (at(Kind::Comma)) {
      const Span comma = lexer_.peek().span;
      take();
      if (at(Kind::RightBracket)) {
        report(ErrorKind::TrailingComma, comma);
      } else if (previousItem == Kind::None) {
        report(ErrorKind::UnexpectedText, comma);
      }
      previousItem = Kind::None;
    } else if (atListItem(previousItem)) {
      if (previousItem != Kind::None && errorJustBefore() != ErrorKind::BadReference) {
        report(ErrorKind::MissingComma, previous_);
      }
      previousItem = at(Kind::LeftBrace) ? Kind::Struct : kindAt();
      parseValue(Context::List);
    } else if (at(Kind::LeftParen) || at(Kind::RightParen)) {
      skipUnexpected(Context::List);
      previousItem = Kind::Skipped;
    } else {
      report(ErrorKind::MissingClosingBracket, previous_);
      return;
    }
  }
  take();
}

bool Parser::atListItem(Kind previousItem) {
  if (at(Kind::LeftBrace) && previousItem != Kind::None && previousItem != Kind::Struct) {
    return false;
  }
  if (at(Kind::Name) && atLineStart()) {
    return kindAt(1) == Kind::Comma || kindAt(1) == Kind::RightBracket || kindAt(1) == Kind::LeftParen;
  }
  return atValue(Context::List);
}

void Parser::parseStruct() {
  const Token openingBrace = lexer_.peek();
  take();
  while (!at(Kind::RightBrace)) {
    const bool onlyPairResumes = atLineStart() || at(Kind::LeftBrace) || at(Kind::RightBracket);
    if (atPair() || (at(Kind::Name) && !onlyPairResumes)) {
      parsePair(Context::Struct);
    } else if (at(Kind::Comma) && (atPair(1) || kindAt(1) == Kind::RightBrace)) {
      skipOne(ErrorKind::SeparatingComma);
    } else if (onlyPairResumes || at(Kind::Comma)) {
      break;
    } else {
      skipUnexpected(Context::Struct);
    }
  }
  if (at(Kind::RightBrace) && !endsByLayout(openingBrace.indent)) {
    take();
  } else {
    report(ErrorKind::MissingClosingBrace, openingBrace.span);
    structLeftOpen_ = true;
  }
}

void Parser::parseReference() {
  const Span word = lexer_.peek().span;
  const OpenNode node = open(Kind::Reference);
  take();
  const auto takeIf = [&](Kind kind) {
    const bool present = at(kind);
    if (present) {
      take();
    }
    return present;
  };
  const bool opened = takeIf(Kind::LeftParen);
  const bool named = takeIf(Kind::String);
  if (opened && !named) {
    // An id without quotes.
    while (!atLineStart() && !atPair() && (at(Kind::Name) || at(Kind::Junk) || isNumber(kindAt()))) {
      takeQuietly();
    }
  }
  const bool unfinishedString = errorJustBefore() == ErrorKind::MissingClosingQuote;
  const bool closed = takeIf(Kind::RightParen) || unfinishedString;
  if (!opened || !named || !closed || !isReferenceWord(textOf(word))) {
    report(ErrorKind::BadReference, {word.start, previous_.end});
  }
  close(node);
}

} // namespace aetext::syntax
