#include "parser.hpp"

namespace aetext::syntax {
namespace {

bool canBeInBareLabel(Kind kind) {
  return kind == Kind::Name || kind == Kind::Junk || kind == Kind::Int || kind == Kind::Float;
}

/// Mistakes that are what a head looks like while it is being typed. Its braces are not missed yet.
bool leavesHeadUnfinished(std::optional<ErrorKind> error) {
  return error == ErrorKind::UnexpectedText || error == ErrorKind::MissingValue ||
         error == ErrorKind::IncompletePair || error == ErrorKind::MissingClosingQuote ||
         error == ErrorKind::MissingClosingBracket || error == ErrorKind::BadReference ||
         error == ErrorKind::UnquotedLabel;
}

bool isOutdented(const Token& token, int endingIndent) {
  return token.kind == Kind::RightBrace ? token.indent < endingIndent : token.indent <= endingIndent;
}

} // namespace

void Parser::parseRootHead() {
  output_.checkpoints.emplace_back();
  beginMember(0);
  const OpenNode root = open(Kind::Block);
  if (!at(Kind::Name) && !at(Kind::None)) {
    const Offset start = lexer_.peek().span.start;
    const OpenNode skipped = open(Kind::Skipped);
    while (!at(Kind::Name) && !at(Kind::None)) {
      takeQuietly();
    }
    report(at(Kind::None) ? ErrorKind::MissingRoot : ErrorKind::UnexpectedText, {start, previous_.end});
    close(skipped);
  } else if (at(Kind::None)) {
    output_.nodes[root.index] = {Kind::Block, 0, 1, true};
    report(ErrorKind::MissingRoot, {});
  }
  if (at(Kind::Name)) {
    output_.rootIndent = lexer_.peek().indent;
    take();
    parseHead();
    if (at(Kind::LeftBrace)) {
      take();
      output_.nodes.back().markOpensBody();
    } else if (!leavesHeadUnfinished(errorJustBefore())) {
      report(ErrorKind::MissingOpeningBrace, previous_);
    }
  }
  close(root);
  endMember();
}

std::vector<BlockEnd> Parser::resumeMember(Offset memberStart, std::span<const OpenBlock> blocks) {
  std::vector<Surroundings> around = {{static_cast<int>(output_.rootIndent), -1}};
  for (const OpenBlock& block : blocks) {
    around.push_back(around.back().inside(block.keyword));
  }
  beginMember(memberStart);
  std::vector<BlockEnd> ends(blocks.size());
  for (std::size_t level = blocks.size(); level-- > 0;) {
    depth_ = static_cast<unsigned>(level) + 2;
    ends[level].hasBrace = parseBody(blocks[level], around[level], true);
    ends[level].nodeCount = output_.nodes.size();
  }
  depth_ = 1;
  endMember();
  return ends;
}

void Parser::parseMembers() {
  while (!at(Kind::None) && passCheckpoint()) {
    lexer_.forgetConsumed();
    beginMember(lexer_.peek().span.start);
    if (!at(Kind::RightBrace)) {
      parseBodyItem({static_cast<int>(output_.rootIndent), -1});
    } else if (kindAt(1) == Kind::None) {
      take();
    } else {
      // Only the last token closes the root, so that what follows a surplus brace is still understood.
      skipOne(ErrorKind::EarlyClosingBrace);
    }
    endMember();
  }
}

void Parser::parseBodyItem(Surroundings surroundings) {
  const Kind first = kindAt();
  if (first == Kind::Name && (atPair() || atFieldWithoutEquals())) {
    parsePair(Context::Body);
  } else if (first == Kind::Name || ((first == Kind::LeftBrace || first == Kind::String) && atLineStart())) {
    parseBlock(surroundings);
  } else if (first == Kind::Comma) {
    skipOne(ErrorKind::SeparatingComma);
  } else {
    skipUnexpected(Context::Body);
  }
}

bool Parser::atFieldWithoutEquals() {
  const Kind second = kindAt(1);
  if (second == Kind::String || second == Kind::LeftBrace || atLineStart(1)) {
    return false;
  }
  if (second == Kind::Int || second == Kind::Float) {
    // In `state 1 {}` the number is a label.
    return atLineStart(2) || kindAt(2) == Kind::RightBrace;
  }
  return second == Kind::Color || second == Kind::LeftBracket || second == Kind::LeftParen ||
         (second == Kind::Name && kindAt(2) == Kind::LeftParen);
}

void Parser::parseBlock(Surroundings surroundings) {
  if (!descend()) {
    return;
  }
  lexer_.forgetConsumed();
  const Token keyword = lexer_.peek();
  const OpenNode node = open(Kind::Block);
  if (keyword.kind == Kind::Name) {
    take();
  } else {
    // The keyword is missing, and the block starts with its label or its brace.
    report(ErrorKind::UnexpectedText, keyword.span);
    if (keyword.kind == Kind::String) {
      takeQuietly();
    }
  }
  parseHead();

  const std::size_t bodyIndex = output_.nodes.size();
  bool whole = output_.errors.size() == node.errorCount;
  if (at(Kind::LeftBrace)) {
    const bool hasCheckpoint = output_.checkpoints.back().start == keyword.span.start;
    if (hasCheckpoint && !whole) {
      output_.checkpoints.back().headDamaged = true;
    }
    const OpenBlock block{keyword, lexer_.peek().span};
    take();
    whole = parseBody(block, surroundings, hasCheckpoint) && whole;
  } else {
    parseBodyWithoutBrace(keyword, surroundings);
    whole = false;
  }
  if (bodyIndex < output_.nodes.size()) {
    output_.nodes[bodyIndex].markOpensBody();
  }
  close(node, !whole);
  --depth_;
}

void Parser::returnTo(const Bookmark& place) {
  lexer_.rewind(place.token);
  output_.nodes.resize(place.nodeCount);
  output_.errors.resize(place.errorCount);
  previous_ = place.previous;
}

bool Parser::atFaultlessHead() {
  const Bookmark start = bookmark();
  take();
  parseHeadItems();
  const bool isFaultless = at(Kind::LeftBrace) && output_.errors.size() == start.errorCount;
  returnTo(start);
  return isFaultless;
}

void Parser::parseHead() {
  const Bookmark start = bookmark();
  structLeftOpen_ = false;
  parseHeadItems();
  if ((at(Kind::LeftBrace) && !structLeftOpen_) || tooDeepAt_) {
    return;
  }
  // The grammar has run into the next lines, or has taken the body for a struct.
  returnTo(start);
  rereadingHead_ = true;
  parseHeadItems();
  rereadingHead_ = false;
}

void Parser::parseHeadItems() {
  // A head that is this broken is unlikely to go on below, and following each one down would take quadratic
  // time.
  const std::size_t tooManyErrors = output_.errors.size() + 3;
  parseLabel();
  while (!at(Kind::LeftBrace) && !at(Kind::RightBrace)) {
    if (atLineStart() && (rereadingHead_ || !atPair() || output_.errors.size() >= tooManyErrors)) {
      return;
    }
    if (at(Kind::Name)) {
      parsePair(Context::Head);
    } else if (at(Kind::Comma)) {
      skipOne(ErrorKind::SeparatingComma);
    } else {
      skipUnexpected(Context::Head);
    }
  }
}

void Parser::parseLabel() {
  if (at(Kind::String)) {
    if (!rereadingHead_ || !atLineStart()) {
      take();
    }
    return;
  }
  const auto atBareWord = [&] { return canBeInBareLabel(kindAt()) && !atLineStart() && !atPair(); };
  if (!atBareWord()) {
    return;
  }
  const bool isAttributeWithoutEquals =
      at(Kind::Name) && !atLineStart(1) &&
      (kindAt(1) == Kind::Int || kindAt(1) == Kind::Float || kindAt(1) == Kind::String ||
       kindAt(1) == Kind::Color || kindAt(1) == Kind::LeftBracket || kindAt(1) == Kind::LeftParen);
  if (isAttributeWithoutEquals) {
    return;
  }
  Span label = lexer_.peek().span;
  // A token may not reach over foreign text, such as a comment.
  const auto onlyBlanksBetween = [&] {
    const Offset next = lexer_.peek().span.start;
    return next <= label.end || textOf({label.end, next}).find_first_not_of(" \t") == std::string_view::npos;
  };
  while (atBareWord() && onlyBlanksBetween()) {
    label.end = lexer_.peek().span.end;
    lexer_.advance();
  }
  addMerged(Kind::String, label, ErrorKind::UnquotedLabel);
}

bool Parser::parseBody(const OpenBlock& block, Surroundings surroundings, bool hasCheckpoint) {
  const Token& keyword = block.keyword;
  const bool isIndented = surroundings.indents(keyword);
  const Surroundings inside = surroundings.inside(keyword);
  while (!at(Kind::None) && !endsByLayout(inside.endingIndent) && (isIndented || !endsBeforeTwin(keyword))) {
    if (hasCheckpoint && !passCheckpoint()) {
      break;
    }
    if (!at(Kind::RightBrace)) {
      parseBodyItem(inside);
    } else if (isIndented && atSurplusBrace(keyword)) {
      skipOne(ErrorKind::UnexpectedText);
    } else {
      take();
      return true;
    }
  }
  report(ErrorKind::MissingClosingBrace, block.openingBrace);
  return false;
}

bool Parser::endsByLayout(int endingIndent) {
  const Token& token = lexer_.peek();
  return token.startsLine && isOutdented(token, endingIndent) && !atStrayLine(endingIndent) &&
         layoutDecides();
}

bool Parser::atStrayLine(int endingIndent) {
  constexpr std::size_t longestLine = 24;
  int unclosed = 0;
  for (std::size_t ahead = 0;
       ahead < longestLine && unclosed >= 0 && lexer_.kindFarAhead(ahead) != Kind::None; ++ahead) {
    if (ahead > 0 && atLineStart(ahead)) {
      return unclosed == 0 && !isOutdented(lexer_.peek(ahead), endingIndent);
    }
    const Kind kind = kindAt(ahead);
    unclosed += kind == Kind::LeftBrace || kind == Kind::LeftBracket ? 1 : 0;
    unclosed -= kind == Kind::RightBrace || kind == Kind::RightBracket ? 1 : 0;
  }
  return false;
}

bool Parser::endsBeforeTwin(const Token& keyword) {
  // In a file without indentation, the next block of the same name is the only sign that this one is over.
  const Token& token = lexer_.peek();
  return keyword.startsLine && token.startsLine && token.indent == keyword.indent &&
         textOf(token.span) == textOf(keyword.span) && layoutDecides();
}

bool Parser::atSurplusBrace(const Token& keyword) {
  if (lexer_.peek().indent <= keyword.indent) {
    return false;
  }
  const Token& after = lexer_.peek(1);
  const bool blockGoesOn =
      after.kind == Kind::RightBrace ? after.indent >= keyword.indent : after.indent > keyword.indent;
  return after.startsLine && blockGoesOn && layoutDecides();
}

void Parser::parseBodyWithoutBrace(const Token& keyword, Surroundings surroundings) {
  const Span endOfHead = previous_;
  const bool unfinished = leavesHeadUnfinished(errorJustBefore());
  const auto atDeeperLine = [&] { return atLineStart() && lexer_.peek().indent > keyword.indent; };
  // The lines below a stray word are deeper because they are its parent's.
  const bool isStray = keyword.indent < surroundings.parentIndent ||
                       (keyword.indent == surroundings.parentIndent && endOfHead == keyword.span);
  if (keyword.startsLine && !isStray && atDeeperLine()) {
    while (!at(Kind::None) && !at(Kind::RightBrace) && (atDeeperLine() || !atLineStart())) {
      parseBodyItem({keyword.indent, keyword.indent});
    }
  }
  bool ownsBrace = false;
  if (at(Kind::RightBrace) && atLineStart()) {
    ownsBrace = keyword.startsLine && lexer_.peek().indent >= keyword.indent &&
                keyword.indent > surroundings.parentIndent;
  } else if (at(Kind::RightBrace)) {
    // In `a { b }` the brace is the parent's, unless another follows.
    ownsBrace = keyword.startsLine || (kindAt(1) == Kind::RightBrace && !atLineStart(1));
  }
  if (ownsBrace) {
    take();
    report(ErrorKind::MissingOpeningBrace, endOfHead);
  } else if (!unfinished) {
    report(ErrorKind::MissingBody, endOfHead);
  }
}

} // namespace aetext::syntax
