#pragma once

#include "language/controllers/logic/guards.hpp"

#include <array>

namespace aetext::language {

/// The op that holds exactly when `op` does not. `set` has none: it is `ne 0`.
Op opposite(Op op);

/// A set of values for all run-time params at once: a range for each, less some single values. It starts as
/// everything that their kinds allow, is narrowed cond by cond, and is widened again by `undo`.
///
/// Conds must be sound, and on params that exist at run time.
class ParamRegion {
public:
  using Mark = std::size_t;
  /// Both ends are in the region.
  struct Range {
    double low = 0;
    double high = 0;
  };

  explicit ParamRegion(const Controller& controller);

  /// Leaves a float only what it can hold in a game: its default, and the finite 32-bit values that a script
  /// can set. It must come before anything else narrows the region.
  void keepToFloat32(const Controller& controller);

  Mark mark() const { return changes_.size(); }
  void undo(Mark mark);

  /// Each of these returns whether any values are left. If none are, the region must be undone before other
  /// use.
  bool require(const Cond& cond);
  bool forbid(const Cond& cond);
  bool requireAll(const Transition& transition);

  Range rangeOf(Index param) const { return ranges_[param]; }
  bool mayFail(const Cond& cond) const;
  /// False only if the guard holds nowhere in the region. Its conds are tested one by one, so it may be true
  /// for some that contradict each other.
  bool overlaps(const Guard& guard) const;
  /// Whether the guard holds everywhere in the region.
  bool liesWithin(const Guard& guard) const;

  /// A value in the region; `value` itself if it is one.
  double valueNear(Index param, double value) const;
  /// A value in the region that reads well in a message. After `keepToFloat32`, it may have to be rounded.
  double readableValue(Index param) const;
  /// How many single values are left out, which is what makes the other members slow.
  std::size_t gapCount() const { return gaps_.size(); }

private:
  struct Gap {
    Index param;
    double value;
  };
  struct Change {
    Index param;
    std::uint32_t gapCount;
    Range before;
  };

  void noteEnds(Index param);
  bool narrow(Index param, Op op, double value);
  bool contains(Index param, double value) const;
  bool isGap(Index param, double value) const;
  /// The nearest value that the param's kind allows, upwards for a `direction` of 1 and downwards for -1. The
  /// first may give `value` itself.
  double atOrBeyond(Index param, double value, double direction) const;
  double beyond(Index param, double value, double direction) const;

  std::array<Range, maxRuntimeParams> ranges_;
  std::array<bool, maxRuntimeParams> whole_ = {};
  /// The floats that keep to 32 bits, and their defaults.
  std::array<bool, maxRuntimeParams> single_ = {};
  std::array<double, maxRuntimeParams> initial_ = {};
  /// The params that are surely above 0, and those that are surely below 1.
  ParamBits on_ = 0;
  ParamBits off_ = 0;
  std::vector<Gap> gaps_;
  std::vector<Change> changes_;
};

} // namespace aetext::language
