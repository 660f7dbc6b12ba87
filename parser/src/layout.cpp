#include <aetext/parser/layout.hpp>

namespace aetext::syntax {
namespace {

/// Walks a valid tree and sets the gap before each token.
class Layout {
public:
  explicit Layout(const Tree& tree) : text_(tree.text()) {}

  std::vector<TextEdit> run(Block root) {
    placeBlock(root, 0);
    startLine(text_.size(), 0, 1);
    setGapBefore(text_.size());
    return std::move(edits_);
  }

private:
  void placeBlock(Block block, std::size_t depth) {
    bool first = true;
    for (const Node node : block.head()) {
      if (!first) {
        wanted_ = " ";
      }
      placeInline(node);
      first = false;
    }
    bool hasMembers = false;
    for (const Node node : block.body()) {
      if (node.is(Kind::LeftBrace)) {
        wanted_ = " ";
      } else if (!node.is(Kind::RightBrace)) {
        startLine(node.span().start, depth + 1, hasMembers ? 2 : 1);
        hasMembers = true;
      } else if (hasMembers) {
        startLine(node.span().start, depth, 1);
      }
      if (node.is(Kind::Block)) {
        placeBlock(Block(node), depth + 1);
      } else {
        placeInline(node);
      }
    }
  }

  void placeInline(Node node) {
    if (node.isToken()) {
      setGapBefore(node.span().start);
      placedUpTo_ = node.span().end;
      return;
    }
    Kind previous = Kind::None;
    for (const Node child : node.children()) {
      const bool spacedInStruct = node.is(Kind::Struct) && (child.is(Kind::Pair) || previous == Kind::Pair);
      if (spacedInStruct || previous == Kind::Comma) {
        wanted_ = " ";
      }
      placeInline(child);
      previous = child.kind();
    }
  }

  /// Keeps the gap's own line ends, up to `maxLineEnds`, so that a file with mixed ones changes no more than
  /// it must.
  void startLine(Offset next, std::size_t depth, unsigned maxLineEnds) {
    const std::string_view gap = text_.slice({placedUpTo_, next});
    wanted_.clear();
    std::size_t at = gap.find_first_of("\r\n");
    for (unsigned count = 0; count < maxLineEnds && at != std::string_view::npos; ++count) {
      const std::size_t size = gap.substr(at).starts_with("\r\n") ? 2 : 1;
      wanted_ += gap.substr(at, size);
      at = gap.find_first_of("\r\n", at + size);
    }
    if (wanted_.empty()) {
      wanted_ = text_.lineEnding();
    }
    wanted_.append(depth * 2, ' ');
  }

  void setGapBefore(Offset next) {
    const Span gap{placedUpTo_, next};
    if (text_.slice(gap) != wanted_) {
      edits_.push_back({gap, wanted_});
    }
    wanted_.clear();
  }

  const Text& text_;
  Offset placedUpTo_ = 0;
  /// The gap that the next token should have before it.
  std::string wanted_;
  std::vector<TextEdit> edits_;
};

} // namespace

std::vector<TextEdit> layoutEdits(const Tree& tree) {
  return tree.hasErrors() ? std::vector<TextEdit>() : Layout(tree).run(tree.root());
}

} // namespace aetext::syntax
