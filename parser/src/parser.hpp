#pragma once

#include "lexer.hpp"

#include <aetext/parser/storage.hpp>

#include <functional>
#include <span>

namespace aetext::syntax {

using detail::LayoutRule;

/// What the parser remembers of a block while it is in its body.
struct OpenBlock {
  Token keyword;
  Span openingBrace;
};

struct BlockEnd {
  /// The entries that had been put out by then.
  std::size_t nodeCount = 0;
  bool hasBrace = false;
};

/// Parses from the start of the text or from a checkpoint. What follows a checkpoint depends only on the text
/// from there on and on the keywords and indents of the blocks around it, which is what lets an edit reuse
/// the rest.
///
/// Recovery starts only where the grammar fails, except where it calls `layoutDecides`.
class Parser {
public:
  Parser(std::string_view text, Offset start, LayoutRule rule, detail::Storage& output)
      : text_(text), lexer_(text, start), rule_(rule), output_(output) {}

  /// Member 0. The caller sets the root's extent once all members are known.
  void parseRootHead();
  /// The rest of a member, from within `blocks`. Both they and their ends go from the outermost inwards.
  std::vector<BlockEnd> resumeMember(Offset memberStart, std::span<const OpenBlock> blocks);
  void parseMembers();

  /// Where `shouldStop` says so of a new checkpoint, the text seems to end, and leaves its blocks open.
  void stopWhere(std::function<bool(const detail::Checkpoint&)> shouldStop) {
    shouldStop_ = std::move(shouldStop);
  }
  Offset lexedUpTo() const { return stoppedAt_.value_or(lexer_.position()); }
  /// The opener that nests too deep. Parsing stops there, and the output is of no use.
  std::optional<Span> tooDeepAt() const { return tooDeepAt_; }

private:
  /// Where a pair or value stands, which decides what may follow it.
  enum class Context : std::uint8_t { Head, Body, Struct, List };

  /// What a block's indentation is held against.
  struct Surroundings {
    int parentIndent = 0;
    /// A line indented no deeper than this ends the block; -1 if none does.
    int endingIndent = -1;

    bool indents(const Token& keyword) const { return keyword.startsLine && keyword.indent > parentIndent; }
    Surroundings inside(const Token& keyword) const {
      return {keyword.indent, indents(keyword) ? keyword.indent : endingIndent};
    }
  };

  struct OpenNode {
    std::size_t index;
    std::size_t errorCount;
  };

  /// What it takes to read some tokens again.
  struct Bookmark {
    std::size_t token;
    std::size_t nodeCount;
    std::size_t errorCount;
    Span previous;
  };

  // In parse_blocks.cpp.
  Bookmark bookmark() const {
    return {lexer_.mark(), output_.nodes.size(), output_.errors.size(), previous_};
  }
  void returnTo(const Bookmark& place);
  bool atFaultlessHead();
  void parseBodyItem(Surroundings surroundings);
  void parseBlock(Surroundings surroundings);
  void parseHead();
  void parseHeadItems();
  void parseLabel();
  /// From behind the opening brace. Returns whether the block has its closing one.
  bool parseBody(const OpenBlock& block, Surroundings surroundings, bool hasCheckpoint);
  void parseBodyWithoutBrace(const Token& keyword, Surroundings surroundings);
  bool endsByLayout(int endingIndent);
  /// Whether this line is whole in itself, and the block goes on below it.
  bool atStrayLine(int endingIndent);
  bool endsBeforeTwin(const Token& keyword);
  bool atSurplusBrace(const Token& keyword);
  bool atFieldWithoutEquals();

  // In parse_values.cpp.
  bool atPlainPair();
  void parsePair(Context context);
  void parsePairValue(Context context);
  bool atValue(Context context);
  bool atValueOnSameLine();
  void parseValue(Context context);
  void parseScalar(Context context);
  bool atGluedText(Context context, Kind glued);
  bool atDecimalComma();
  bool hasUnopenedBracketAhead();
  void parseListItems(Kind previousItem);
  bool atListItem(Kind previousItem);
  void parseStruct();
  void parseReference();

  // In parser.cpp, or below where they are hot.
  Kind kindAt(std::size_t ahead = 0) { return lexer_.peek(ahead).kind; }
  bool at(Kind kind) { return kindAt() == kind; }
  bool atLineStart(std::size_t ahead = 0) { return lexer_.peek(ahead).startsLine; }
  bool atPair(std::size_t ahead = 0) {
    return kindAt(ahead) == Kind::Name && kindAt(ahead + 1) == Kind::Equals;
  }
  std::string_view textOf(Span span) const { return {text_.data() + span.start, span.size()}; }

  void beginMember(Offset start);
  void endMember();
  /// Notes one at the next token, if lexing can start there. Returns false if the parse is to stop.
  bool passCheckpoint();

  /// Adds the next token to the tree, and reports its fault.
  void take();
  /// The same for a token of a mistake that is already reported.
  void takeQuietly();
  /// Adds tokens that were passed with `Lexer::advance` as one damaged token.
  void addMerged(Kind kind, Span span, ErrorKind error);
  void addEntry(Kind kind, Offset start, std::uint32_t extent, bool damaged);
  /// Skips up to where `context` can resume, with one error.
  void skipUnexpected(Context context);
  void skipOne(ErrorKind kind);
  OpenNode open(Kind kind);
  /// It is damaged if an error was reported since it was opened.
  void close(OpenNode node);
  void close(OpenNode node, bool damaged) {
    output_.nodes[node.index].finish(output_.nodes.size() - node.index, damaged);
  }
  /// Returns false, and ends the parse, past the depth limit.
  bool descend();

  void report(ErrorKind kind, Span span) { output_.errors.push_back({kind, span}); }
  void reportFault(const Token& token);
  /// The error that ends at the previous token, if any. What follows it on the line is likely the same
  /// mistake.
  std::optional<ErrorKind> errorJustBefore() const;
  /// Notes that layout goes against the grammar here, and says whether it wins.
  bool layoutDecides();

  std::string_view text_;
  Lexer lexer_;
  LayoutRule rule_;
  detail::Storage& output_;

  std::function<bool(const detail::Checkpoint&)> shouldStop_;
  /// How far the lexer had come.
  std::optional<Offset> stoppedAt_;

  Offset memberStart_ = 0;
  std::size_t errorsBeforeMember_ = 0;
  Span previous_;
  unsigned depth_ = 1;
  std::optional<Span> tooDeepAt_;
  /// Set while a head is read again because the grammar found no `{` for it. It then ends with its line, and
  /// any `{` in it opens the body.
  bool rereadingHead_ = false;
  bool structLeftOpen_ = false;
};

inline void Parser::addEntry(Kind kind, Offset start, std::uint32_t extent, bool damaged) {
  output_.nodes.emplace_back(kind, start - memberStart_, extent, damaged);
}

[[gnu::flatten]] inline void Parser::takeQuietly() {
  const Token& token = lexer_.peek();
  addEntry(token.kind, token.span.start, token.span.size(), token.fault.has_value());
  previous_ = token.span;
  lexer_.advance();
}

inline void Parser::take() {
  if (const Token& token = lexer_.peek(); token.fault) {
    reportFault(token);
  }
  takeQuietly();
}

[[gnu::flatten]] inline Parser::OpenNode Parser::open(Kind kind) {
  addEntry(kind, lexer_.peek().span.start, 1, false);
  return {output_.nodes.size() - 1, output_.errors.size()};
}

inline void Parser::close(OpenNode node) {
  close(node, output_.errors.size() > node.errorCount);
}

} // namespace aetext::syntax
