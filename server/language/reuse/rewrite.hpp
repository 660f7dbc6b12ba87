#pragma once

#include <aetext/parser/tree.hpp>

#include <algorithm>
#include <limits>

namespace aetext::language {

/// The stretch of a tree that edits have replaced, as in `Splice::before` and `after`. By default it is all.
struct Rewrite {
  static constexpr Offset endless = std::numeric_limits<Offset>::max();

  Offset start = 0;
  Offset oldEnd = endless;
  Offset newEnd = endless;

  static Rewrite of(const syntax::Splice& splice) {
    return {splice.before.start, splice.before.end, splice.after.end};
  }

  /// How far what follows has moved. Sums with it wrap, so it also moves back.
  Offset growth() const { return newEnd - oldEnd; }

  /// This and a later one together.
  Rewrite then(const Rewrite& next) const {
    const Offset first = std::min(start, next.start);
    if (newEnd == endless || next.newEnd == endless) {
      return {first};
    }
    const Offset end = std::max(newEnd, next.oldEnd);
    return {first, end - growth(), end + next.growth()};
  }

  /// What must be read again of the block at `now`, given what is known of its sibling that was at `before`.
  /// They share the members outside the stretch only if both reach out of it on that side.
  Rewrite within(Span before, Span now) const {
    const auto crosses = [](Span block, Offset edge) { return block.start < edge && edge < block.end; };
    const Offset first = crosses(before, start) && crosses(now, start) ? start : 0;
    return crosses(before, oldEnd) && crosses(now, newEnd) ? Rewrite{first, oldEnd, newEnd} : Rewrite{first};
  }

  /// Visits the children of `block` that the stretch reaches into.
  template <typename Visit>
  void forEachChild(syntax::Block block, Visit visit) const {
    for (const syntax::Node child : start == 0 ? block.children() : block.childrenFrom(start)) {
      if (child.span().start >= newEnd) {
        return;
      }
      visit(child);
    }
  }
};

} // namespace aetext::language
