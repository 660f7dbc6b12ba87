#include "language/controllers/logic/param_region.hpp"

#include <algorithm>
#include <cmath>

namespace aetext::language {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

Op opposite(Op op) {
  constexpr Op opposites[] = {Op::Unknown, Op::Ne, Op::Eq, Op::Le, Op::Lt, Op::Ge, Op::Gt, Op::Unknown};
  return opposites[static_cast<std::size_t>(op)];
}

ParamRegion::ParamRegion(const Controller& controller) {
  constexpr double largestInt = 0x1p63;
  for (Index param = 0; param < controller.runtimeParamCount(); ++param) {
    const ParamKind kind = controller.params[param].kind;
    whole_[param] = kind != ParamKind::Float;
    if (kind == ParamKind::Float) {
      ranges_[param] = {-infinity, infinity};
    } else {
      ranges_[param] = kind == ParamKind::Int ? Range{-largestInt, largestInt} : Range{0, 1};
    }
  }
}

void ParamRegion::keepToFloat32(const Controller& controller) {
  constexpr double largest = std::numeric_limits<float>::max();
  for (Index param = 0; param < controller.runtimeParamCount(); ++param) {
    if (!whole_[param]) {
      single_[param] = true;
      initial_[param] = controller.params[param].initial;
      ranges_[param] = {std::min(-largest, initial_[param]), std::max(largest, initial_[param])};
    }
  }
}

void ParamRegion::undo(Mark mark) {
  while (changes_.size() > mark) {
    const Change& change = changes_.back();
    ranges_[change.param] = change.before;
    noteEnds(change.param);
    gaps_.resize(change.gapCount);
    changes_.pop_back();
  }
}

void ParamRegion::noteEnds(Index param) {
  const Range& range = ranges_[param];
  on_ = range.low > 0 ? on_ | bitOf(param) : on_ & ~bitOf(param);
  off_ = range.high < 1 ? off_ | bitOf(param) : off_ & ~bitOf(param);
}

double ParamRegion::atOrBeyond(Index param, double value, double direction) const {
  if (whole_[param]) {
    return direction > 0 ? std::ceil(value) : std::floor(value);
  }
  if (!single_[param]) {
    return value;
  }
  float nearest = toFloat32(value);
  if (direction * nearest < direction * value) {
    nearest = std::nextafter(nearest, static_cast<float>(direction * infinity));
  }
  const double initial = initial_[param];
  const bool defaultIsNearer =
      direction * value <= direction * initial && direction * initial < direction * nearest;
  return defaultIsNearer ? initial : nearest;
}

double ParamRegion::beyond(Index param, double value, double direction) const {
  // Past 2^53, adding 1 may change nothing.
  const double nextWhole = whole_[param] ? std::floor(direction * value) + 1 : direction * value;
  if (nextWhole > direction * value) {
    // Adding 0 turns -0 into 0.
    return direction * nextWhole + 0.0;
  }
  return atOrBeyond(param, std::nextafter(value, direction * infinity), direction);
}

bool ParamRegion::isGap(Index param, double value) const {
  return !gaps_.empty() && std::any_of(gaps_.begin(), gaps_.end(), [&](const Gap& gap) {
    return gap.param == param && gap.value == value;
  });
}

bool ParamRegion::contains(Index param, double value) const {
  const bool suitsKind = atOrBeyond(param, value, 1) == value;
  return suitsKind && ranges_[param].low <= value && value <= ranges_[param].high && !isGap(param, value);
}

bool ParamRegion::narrow(Index param, Op op, double value) {
  Range& range = ranges_[param];
  changes_.push_back({param, static_cast<std::uint32_t>(gaps_.size()), range});
  if (op == Op::Ne && (value == range.low || value == range.high) && std::isfinite(value)) {
    op = value == range.low ? Op::Gt : Op::Lt;
  } else if (op == Op::Ne && contains(param, value)) {
    gaps_.push_back({param, value});
  }
  if (op == Op::Gt || op == Op::Ge || op == Op::Eq) {
    range.low = std::max(range.low, op == Op::Gt ? beyond(param, value, 1) : atOrBeyond(param, value, 1));
  }
  if (op == Op::Lt || op == Op::Le || op == Op::Eq) {
    range.high = std::min(range.high, op == Op::Lt ? beyond(param, value, -1) : atOrBeyond(param, value, -1));
  }
  while (range.low <= range.high && isGap(param, range.low)) {
    range.low = beyond(param, range.low, 1);
  }
  while (range.low <= range.high && isGap(param, range.high)) {
    range.high = beyond(param, range.high, -1);
  }
  noteEnds(param);
  return range.low <= range.high;
}

bool ParamRegion::require(const Cond& cond) {
  return cond.op == Op::Set ? narrow(cond.param, Op::Gt, 0) : narrow(cond.param, cond.op, cond.value);
}

bool ParamRegion::forbid(const Cond& cond) {
  return cond.op == Op::Set ? narrow(cond.param, Op::Eq, 0)
                            : narrow(cond.param, opposite(cond.op), cond.value);
}

bool ParamRegion::requireAll(const Transition& transition) {
  return std::all_of(transition.conds.begin(), transition.conds.end(),
                     [&](const Cond& cond) { return require(cond); });
}

bool ParamRegion::mayFail(const Cond& cond) const {
  if (cond.op == Op::Ne) {
    return contains(cond.param, cond.value);
  }
  // Every other test that fails anywhere in a range fails at one of its ends.
  const Range& range = ranges_[cond.param];
  return !holds(cond.op, range.low, cond.value) || !holds(cond.op, range.high, cond.value);
}

bool ParamRegion::overlaps(const Guard& guard) const {
  if ((guard.on & off_) != 0 || (guard.off & on_) != 0) {
    return false;
  }
  for (const Limit* limit = guard.firstLimit; limit != guard.endOfLimits; ++limit) {
    const Range& range = ranges_[limit->param];
    if (!limit->holdsInside) {
      if (range.low == limit->low && range.high == limit->high) {
        return false;
      }
    } else if (limit->high < range.low || range.high < limit->low ||
               (limit->low == limit->high && isGap(limit->param, limit->low))) {
      return false;
    }
  }
  return true;
}

bool ParamRegion::liesWithin(const Guard& guard) const {
  const auto alwaysPasses = [&](const Limit& limit) {
    const Range& range = ranges_[limit.param];
    return limit.holdsInside ? limit.low <= range.low && range.high <= limit.high
                             : !contains(limit.param, limit.low);
  };
  return (guard.on & ~on_) == 0 && (guard.off & ~off_) == 0 &&
         std::all_of(guard.firstLimit, guard.endOfLimits, alwaysPasses);
}

double ParamRegion::valueNear(Index param, double value) const {
  const Range& range = ranges_[param];
  // The ends are never gaps, and few conds name them.
  return isGap(param, value) ? range.low : std::clamp(value, range.low, range.high);
}

double ParamRegion::readableValue(Index param) const {
  const Range& range = ranges_[param];
  const double nearestToZero = std::clamp(0.0, range.low, range.high);
  const double direction = range.high <= 0 ? -1 : 1;
  // The fewest decimals first, stepping away from 0.
  constexpr int mostDecimals = 6;
  constexpr int stepsTried = 4;
  for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
    const double scale = std::pow(10.0, decimals);
    for (int step = 0; step < stepsTried; ++step) {
      const double candidate = (std::trunc(nearestToZero * scale) + direction * step) / scale;
      if (contains(param, single_[param] ? toFloat32(candidate) : candidate)) {
        return candidate;
      }
    }
  }
  if (single_[param]) {
    return valueNear(param, 0);
  }
  return std::isfinite(range.low) || !std::isfinite(range.high) ? range.low : range.high;
}

} // namespace aetext::language
