#include "features/cursor.hpp"

#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {

namespace {

/// How many words a name may have for its open quote to be noticed.
constexpr unsigned maxWordsInOpenString = 12;
constexpr std::string_view wordEnders = " \t{}[](),=\"";

class CursorFinder {
public:
  CursorFinder(const language::Document& document, Offset offset, const schema::Catalog& catalog)
      : tree_(document.tree()), text_(document.text()), kind_(document.kind()), catalog_(catalog),
        offset_(offset), line_(text_.lineSpan(text_.lineOf(offset))) {}

  Cursor find() {
    cursor_.word.span = cursor_.word.whole = Span::at(offset_);
    cursor_.word.caret = offset_;
    if (placeInBareValue() || isInComment(offset_)) {
      return cursor_;
    }
    cursor_.token = typedToken();
    if (!cursor_.token) {
      placeAfter(tree_.tokenBefore(offset_));
    } else if (readWord(cursor_.token)) {
      placeToken(surroundingsOf(tree_, cursor_.token));
    }
    return cursor_;
  }

private:
  using Kind = syntax::Kind;

  static bool isWord(syntax::Node token) { return token.kind() <= Kind::Junk; }

  static bool opensValue(syntax::Node token) {
    return token.is(Kind::Equals) || token.is(Kind::LeftBracket) || token.is(Kind::Comma) ||
           token.is(Kind::LeftParen);
  }

  static bool isOpenString(syntax::Node token) {
    return token.is(Kind::String) && token.damaged() && token.text().starts_with('"') &&
           syntax::wordSpan(token).end == token.span().end;
  }

  bool isOnLine(syntax::Node node) const {
    return node && line_.start <= node.span().start && node.span().end <= line_.end;
  }

  bool isInComment(Offset offset) const {
    const std::vector<syntax::SyntaxError> comments = tree_.foreignText();
    return std::any_of(comments.begin(), comments.end(), [offset](const syntax::SyntaxError& comment) {
      const bool runsOn = comment.kind == syntax::ErrorKind::LineComment && offset == comment.span.end;
      return comment.span.start < offset && (offset < comment.span.end || runsOn);
    });
  }

  /// The parser ends an open string at its first space, but the user may be typing a name of several words.
  syntax::Node typedToken() const {
    const syntax::Node last = tree_.tokenBefore(offset_);
    syntax::Node token = last;
    for (unsigned words = 0; words < maxWordsInOpenString && isWord(token) && isOnLine(token); ++words) {
      if (isOpenString(token)) {
        return token;
      }
      token = tree_.tokenBefore(token.span().start);
    }
    return isWord(last) && last.span().touches(offset_) ? last : syntax::Node();
  }

  Offset endOfWordFromCursor() const {
    const std::size_t length = text_.slice({offset_, line_.end}).find_first_of(wordEnders);
    return length == std::string_view::npos ? line_.end : offset_ + static_cast<Offset>(length);
  }

  /// Without quotes, a name such as `hero.png#run_1` is several tokens to the parser, or ends in a comment.
  bool placeInBareValue() {
    const std::size_t ender = text_.slice({line_.start, offset_}).find_last_of(wordEnders);
    const Span span{line_.start + static_cast<Offset>(ender + 1), endOfWordFromCursor()};
    const syntax::Node first = tree_.tokenBefore(span.start + 1);
    const bool isSplit = first && first.span().start == span.start && first.span().end < offset_;
    if (!isSplit || first.is(Kind::String) || text_.bytes().substr(span.end).starts_with('=')) {
      return false;
    }
    const syntax::Node previous = tree_.tokenBefore(span.start);
    const Surroundings around = surroundingsOf(tree_, previous);
    if (!around.pair || !opensValue(previous)) {
      return false;
    }
    cursor_.token = first;
    cursor_.word.span = cursor_.word.whole = span;
    cursor_.word.prefix = text_.slice({span.start, offset_});
    placeValue(around);
    return true;
  }

  /// False if the cursor is past the word, behind a closing quote.
  bool readWord(syntax::Node token) {
    TypedWord& word = cursor_.word;
    Span inside = token.is(Kind::String) ? syntax::wordSpan(token) : token.span();
    word.span = word.whole = token.span();
    if (isOpenString(token)) {
      inside.end = word.whole.end = endOfWordFromCursor();
      word.quotes = Quotes::Opening;
    } else if (token.text().starts_with('"') && token.text().ends_with('"')) {
      word.quotes = Quotes::Both;
    }
    if (!inside.touches(offset_) || !isOnLine(token)) {
      return false;
    }
    word.span = word.quotes == Quotes::None ? word.whole : inside;
    word.lead = text_.slice({word.whole.start, inside.start});
    const bool canDecode = token.is(Kind::String) && offset_ == syntax::wordSpan(token).end;
    word.prefix = canDecode ? syntax::wordValue(token) : std::string(text_.slice({inside.start, offset_}));
    return true;
  }

  /// What the schema says of `node`, which holds `token`.
  schema::Description describe(syntax::Node node, syntax::Node token) const {
    std::vector<syntax::Node> path = ancestorsOf(tree_, token);
    while (!path.empty() && path.back() != node) {
      path.pop_back();
    }
    return schema::describeAlong(tree_, kind_, path, catalog_);
  }

  /// The innermost list or struct that goes on after `token`.
  syntax::Node openContainerAround(syntax::Node token) const {
    syntax::Node found;
    for (const syntax::Node node : ancestorsOf(tree_, token)) {
      if ((node.is(Kind::List) || node.is(Kind::Struct)) && closerOf(node) != token) {
        found = node;
      }
    }
    return found;
  }

  void place(Slot slot, syntax::Block block) {
    const std::vector<schema::Scope> scopes = describe(block, block.keyword()).scopes;
    cursor_.slot = slot;
    cursor_.block = block;
    cursor_.parent = scopes.size() > 1 ? scopes[scopes.size() - 2].block : syntax::Block();
    // In a controller or a clip, a block that is out of place is still known by its name.
    cursor_.spec = scopes.back().spec != nullptr ? scopes.back().spec : specNamed(kind_, block.name());
  }

  void placeInStruct(const Surroundings& around, syntax::Node holder) {
    place(Slot::Member, around.block);
    cursor_.container = holder;
    cursor_.property = describe(holder, around.token).holder;
    if (cursor_.token && cursor_.token == around.pair.key()) {
      cursor_.pair = around.pair;
    }
  }

  void placeValue(const Surroundings& around) {
    place(Slot::Value, around.block);
    cursor_.pair = around.pair;
    if (const syntax::Node list = openContainerAround(around.token);
        list.is(Kind::List) && around.pair.span().start < list.span().start) {
      cursor_.container = list;
    }
    cursor_.property = describe(around.pair, around.token).property;
    if (cursor_.property == nullptr && cursor_.spec != nullptr && around.pair == around.property) {
      cursor_.property = cursor_.spec->property(around.pair.name());
    }
    if (around.holder.is(Kind::Reference) && isOnLine(around.holder)) {
      widenToReference(around.holder.span());
    }
  }

  void widenToReference(Span reference) {
    TypedWord& word = cursor_.word;
    const auto wordStart = static_cast<Offset>(word.whole.start + word.lead.size());
    word.whole = {reference.start, std::max(reference.end, word.whole.end)};
    word.lead = text_.slice({reference.start, wordStart});
  }

  void placeToken(const Surroundings& around) {
    const syntax::Node token = around.token;
    if (token == around.block.keyword()) {
      place(around.parent ? Slot::Body : Slot::Root, around.parent ? around.parent : around.block);
    } else if (token == around.block.label()) {
      place(Slot::Label, around.block);
      const bool isUnquoted = token.span() == syntax::wordSpan(token);
      if (isUnquoted && !takesLabel()) {
        cursor_.slot = Slot::Head;
      }
    } else if (around.property && token == around.property.key()) {
      place(standsInHead(around.block, around.property) ? Slot::Head : Slot::Body, around.block);
      cursor_.pair = around.property;
    } else if (const syntax::Node holder = openContainerAround(token);
               holder.is(Kind::Struct) &&
               (token == around.pair.key() || around.pair.span().start < holder.span().start)) {
      placeInStruct(around, holder);
    } else if (around.pair && token != around.pair.key()) {
      placeValue(around);
    } else if (!around.pair) {
      placeAfter(tree_.tokenBefore(token.span().start));
    }
  }

  bool takesLabel() const {
    return cursor_.spec == nullptr || cursor_.spec->label != schema::LabelRole::Unused;
  }

  void placeAfter(syntax::Node previous) {
    if (!previous) {
      if (!tree_.root().keyword()) {
        place(Slot::Root, tree_.root());
      }
      return;
    }
    const Surroundings around = surroundingsOf(tree_, previous);
    if (around.pair && opensValue(previous)) {
      placeValue(around);
      replaceAhead(previous.is(Kind::Equals) ? around.pair.value() : itemAtCursor(around.holder));
    } else if (const syntax::Node holder = openContainerAround(previous);
               holder.is(Kind::Struct) && (closerOf(holder) || isOnLine(previous))) {
      placeInStruct(around, holder);
    } else if (!isInsideValue(around.property.value())) {
      placeMember(previous);
    }
  }

  bool isInsideValue(syntax::Node value) const {
    return value.span().start < offset_ && offset_ < value.span().end;
  }

  syntax::Node itemAtCursor(syntax::Node list) const {
    for (const syntax::Node item : list.children()) {
      if (item.span().start == offset_ && (isWord(item) || !item.isToken())) {
        return item;
      }
    }
    return {};
  }

  /// A label or value just ahead is the one being chosen. A name further on may as well start the next
  /// member.
  void replaceAhead(syntax::Node next) {
    if (!isOnLine(next) || next.span().start < offset_) {
      return;
    }
    if (next.span().start == offset_ || next.text().starts_with('"')) {
      cursor_.word.span.end = next.span().end;
      cursor_.word.whole.end = std::max(cursor_.word.whole.end, next.span().end);
    }
  }

  /// Finds the innermost block that is still open after `previous`.
  void placeMember(syntax::Node previous) {
    const std::vector<syntax::Node> ancestors = ancestorsOf(tree_, previous);
    for (std::size_t depth = ancestors.size(); depth-- > 0;) {
      const syntax::Block block(ancestors[depth]);
      if (!block || block.closingBrace() == previous || (depth > 0 && endsByLayout(block, previous))) {
        continue;
      }
      const syntax::Node brace = block.openingBrace();
      const bool inHead = brace ? offset_ <= brace.span().start
                                : isOnLine(previous) && previous.span().end <= block.headSpan().end;
      place(inHead ? Slot::Head : Slot::Body, block);
      if (previous == block.keyword() && inHead && takesLabel()) {
        cursor_.slot = Slot::Label;
        replaceAhead(block.label());
      }
      return;
    }
  }

  /// A block that lacks its `}` ends before a line that is indented no deeper than its head.
  bool endsByLayout(syntax::Block block, syntax::Node previous) const {
    if (block.closingBrace() || isOnLine(previous) || offset_ <= block.span().end) {
      return false;
    }
    return text_.indentAt(offset_).size() <= text_.indentAt(block.span().start).size();
  }

  const syntax::Tree& tree_;
  const Text& text_;
  schema::FileKind kind_;
  const schema::Catalog& catalog_;
  Offset offset_;
  Span line_;
  Cursor cursor_;
};

} // namespace

Cursor cursorAt(const language::Document& document, Offset offset, const schema::Catalog& catalog) {
  // Between the CR and the LF of a line's ending, a cursor is on no line.
  const Text& text = document.text();
  offset = std::min(offset, text.size());
  return CursorFinder(document, std::min(offset, text.lineSpan(text.lineOf(offset)).end), catalog).find();
}

} // namespace aetext::features
