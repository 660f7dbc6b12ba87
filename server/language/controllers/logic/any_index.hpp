#pragma once

#include "language/controllers/logic/param_region.hpp"

#include <span>
#include <vector>

namespace aetext::language {

/// Finds the `any` transitions that may hold in a region without testing them all. They compete in every
/// state, and where there are many, they mostly differ in a number such as an action or a direction.
class AnyIndex {
public:
  AnyIndex(const Controller& controller, const Guards& guards);

  /// At least those that overlap the region or are not predictable, in their order. Good until the next call.
  std::span<const Index> candidatesIn(const ParamRegion& region);

private:
  struct Entry {
    double low;
    /// Its own upper end, and after sorting the highest of any entry so far.
    double high;
    Index transition;
  };
  struct ByParam {
    Index param;
    /// The transitions that bound the param on both sides, by their lower ends.
    std::vector<Entry> bounded = {};
    std::vector<Index> others = {};
  };

  ByParam sortBy(Index param, const Guards& guards) const;

  const Controller& controller_;
  std::vector<ByParam> byParam_;
  std::vector<Index> found_;
};

} // namespace aetext::language
