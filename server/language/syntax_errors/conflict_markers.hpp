#pragma once

// The conflicts that git's markers set off in a text.

#include "schema/formats.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::language {

/// Each span is of whole lines, with their ends.
struct MarkedConflict {
  Span whole;
  std::array<Span, 2> sides;

  /// The edit that leaves only that side.
  TextEdit keeping(const Text& text, std::size_t side) const {
    return {whole, std::string(text.slice(sides[side]))};
  }
};

/// The conflict whose `<<<<<<<` is on the line of `start`. Empty if its other markers are not all there.
std::optional<MarkedConflict> markedConflictAt(const Text& text, Offset start);

/// The text with every conflict resolved for one side. Empty if it has none that is whole.
std::optional<std::string> resolvedFor(const syntax::Tree& tree, std::size_t side);

/// Such as `Keep the first side, and drop state "Dash"`.
std::string titleForKeeping(const Text& text, schema::FileKind kind, const MarkedConflict& conflict,
                            std::size_t side);

} // namespace aetext::language
