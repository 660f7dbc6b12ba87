#pragma once

#include <aetext/parser/text.hpp>

#include <span>

namespace aetext::lsp {

/// One change of a batch. Its positions refer to the text as the changes before it left it, may lie outside
/// that text, and may be reversed.
struct TextChange {
  Position start;
  Position end;
  std::string_view text;
};

Span spanBetween(const Text& text, Position start, Position end, ColumnUnit unit);

/// One edit with the effect of the whole batch. A formatter's thousands of changes then cost one parse, and
/// none of them moves the whole text.
TextEdit mergeChanges(const Text& text, std::span<const TextChange> changes, ColumnUnit unit);

} // namespace aetext::lsp
