#include "lsp/protocol/text_changes.hpp"

#include "features/edits/text_edits.hpp"

#include <algorithm>

namespace aetext::lsp {
namespace {

/// A text in pieces of whole lines. Each but the last ends in LF, which no change within it can reach, so a
/// CRLF never lies across two.
class PiecedText {
public:
  explicit PiecedText(std::string_view bytes) {
    constexpr std::size_t pieceSize = 4096;
    for (std::size_t end = bytes.find('\n', pieceSize); end != std::string_view::npos;
         end = bytes.find('\n', pieceSize)) {
      pieces_.emplace_back(std::string(bytes.substr(0, end + 1)));
      bytes.remove_prefix(end + 1);
    }
    pieces_.emplace_back(std::string(bytes));
  }

  void apply(TextChange change, ColumnUnit unit) {
    moveToLine(std::min(change.start.line, change.end.line));
    while (liesAhead(std::max(change.start.line, change.end.line))) {
      const auto next = pieces_.begin() + static_cast<std::ptrdiff_t>(current_ + 1);
      pieces_[current_].replace(Span::at(pieces_[current_].size()), next->bytes());
      pieces_.erase(next);
    }
    change.start.line -= firstLine_;
    change.end.line -= firstLine_;
    Text& piece = pieces_[current_];
    piece.replace(spanBetween(piece, change.start, change.end, unit), change.text);
  }

  std::string joined() const {
    std::string bytes;
    for (const Text& piece : pieces_) {
      bytes += piece.bytes();
    }
    return bytes;
  }

private:
  std::uint32_t wholeLines() const { return pieces_[current_].lineCount() - 1; }
  bool liesAhead(std::uint32_t line) const {
    return current_ + 1 < pieces_.size() && line >= firstLine_ + wholeLines();
  }

  /// Editors send changes in the order of the text or against it, so the way is short.
  void moveToLine(std::uint32_t line) {
    while (line < firstLine_) {
      --current_;
      firstLine_ -= wholeLines();
    }
    while (liesAhead(line)) {
      firstLine_ += wholeLines();
      ++current_;
    }
  }

  std::vector<Text> pieces_;
  std::size_t current_ = 0;
  /// Of the current piece.
  std::uint32_t firstLine_ = 0;
};

} // namespace

Span spanBetween(const Text& text, Position start, Position end, ColumnUnit unit) {
  const Offset first = text.offset(start, unit);
  const Offset second = text.offset(end, unit);
  return {std::min(first, second), std::max(first, second)};
}

TextEdit mergeChanges(const Text& text, std::span<const TextChange> changes, ColumnUnit unit) {
  PiecedText changed(text.bytes());
  for (const TextChange& change : changes) {
    changed.apply(change, unit);
  }
  return features::editBetween(text.bytes(), changed.joined());
}

} // namespace aetext::lsp
