#include "language/controllers/logic/any_index.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aetext::language {

AnyIndex::AnyIndex(const Controller& controller, const Guards& guards) : controller_(controller) {
  ParamBits compared = 0;
  for (const Index index : controller.anyTransitions) {
    for (const Limit& limit : guards[index].limits()) {
      compared |= bitOf(limit.param);
    }
  }
  for (Index param = 0; param < maxRuntimeParams; ++param) {
    if ((compared & bitOf(param)) != 0) {
      byParam_.push_back(sortBy(param, guards));
    }
  }
}

AnyIndex::ByParam AnyIndex::sortBy(Index param, const Guards& guards) const {
  constexpr double endless = std::numeric_limits<double>::infinity();
  ByParam sorted{param};
  for (const Index index : controller_.anyTransitions) {
    Entry entry{-endless, endless, index};
    for (const Limit& limit : guards[index].limits()) {
      if (limit.param == param && limit.holdsInside) {
        entry = {std::max(entry.low, limit.low), std::min(entry.high, limit.high), index};
      }
    }
    if (std::isfinite(entry.low) && std::isfinite(entry.high)) {
      sorted.bounded.push_back(entry);
    } else {
      sorted.others.push_back(index);
    }
  }
  std::ranges::stable_sort(sorted.bounded, {}, &Entry::low);
  double highest = -endless;
  for (Entry& entry : sorted.bounded) {
    highest = std::max(highest, entry.high);
    entry.high = highest;
  }
  return sorted;
}

std::span<const Index> AnyIndex::candidatesIn(const ParamRegion& region) {
  // Any more, and putting them in order would cost more than testing the rest.
  std::size_t fewest = controller_.anyTransitions.size() / 4;
  const ByParam* best = nullptr;
  std::span<const Entry> bestEntries;
  for (const ByParam& sorted : byParam_) {
    const ParamRegion::Range range = region.rangeOf(sorted.param);
    const auto first = std::partition_point(sorted.bounded.begin(), sorted.bounded.end(),
                                            [&](const Entry& entry) { return entry.high < range.low; });
    const auto last = std::partition_point(first, sorted.bounded.end(),
                                           [&](const Entry& entry) { return entry.low <= range.high; });
    const std::span<const Entry> entries(first, last);
    if (entries.size() + sorted.others.size() <= fewest) {
      fewest = entries.size() + sorted.others.size();
      best = &sorted;
      bestEntries = entries;
    }
  }
  if (best == nullptr) {
    return controller_.anyTransitions;
  }
  found_ = best->others;
  for (const Entry& entry : bestEntries) {
    found_.push_back(entry.transition);
  }
  std::sort(found_.begin(), found_.end());
  return found_;
}

} // namespace aetext::language
