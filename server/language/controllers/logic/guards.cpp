#include "language/controllers/logic/guards.hpp"

#include <cmath>
#include <limits>

namespace aetext::language {
namespace {

Limit limitOf(const Cond& cond) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  switch (cond.op) {
  case Op::Gt:
    return {cond.param, true, std::nextafter(cond.value, endless), endless};
  case Op::Ge:
    return {cond.param, true, cond.value, endless};
  case Op::Lt:
    return {cond.param, true, -endless, std::nextafter(cond.value, -endless)};
  case Op::Le:
    return {cond.param, true, -endless, cond.value};
  default:
    return {cond.param, cond.op == Op::Eq, cond.value, cond.value};
  }
}

} // namespace

Guards::Guards(const Controller& controller) {
  std::size_t condCount = 0;
  for (const Transition& transition : controller.transitions) {
    condCount += transition.conds.size();
  }
  // The guards point into it, so it must never move.
  limits_.reserve(condCount);
  guards_.reserve(controller.transitions.size());
  for (const Transition& transition : controller.transitions) {
    Guard& guard = guards_.emplace_back();
    if (!isPredictable(transition)) {
      continue;
    }
    guard.firstLimit = limits_.data() + limits_.size();
    for (const Cond& cond : transition.conds) {
      const ParamKind kind = controller.params[cond.param].kind;
      if (kind == ParamKind::Int || kind == ParamKind::Float) {
        limits_.push_back(limitOf(cond));
      } else {
        guard.on |= holds(cond.op, 0, cond.value) ? 0 : bitOf(cond.param);
        guard.off |= holds(cond.op, 1, cond.value) ? 0 : bitOf(cond.param);
      }
    }
    guard.endOfLimits = limits_.data() + limits_.size();
  }
}

void ParamValues::set(Index param, double value) {
  values_[param] = value;
  notZero_ = value != 0 ? notZero_ | bitOf(param) : notZero_ & ~bitOf(param);
}

bool ParamValues::pass(const Guard& guard) const {
  if ((guard.on & ~notZero_) != 0 || (guard.off & notZero_) != 0) {
    return false;
  }
  for (const Limit* limit = guard.firstLimit; limit != guard.endOfLimits; ++limit) {
    const double value = values_[limit->param];
    if ((limit->low <= value && value <= limit->high) != limit->holdsInside) {
      return false;
    }
  }
  return true;
}

} // namespace aetext::language
