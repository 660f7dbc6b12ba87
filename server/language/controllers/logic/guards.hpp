#pragma once

// The conds of each transition, in a form that is quick to test. The checks compare every transition with all
// that are tried before it, which makes millions of tests in a large controller.

#include "language/controllers/controller.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace aetext::language {

/// One bit for each run-time param.
using ParamBits = std::uint32_t;
static_assert(maxRuntimeParams <= 8 * sizeof(ParamBits));

constexpr ParamBits bitOf(Index param) {
  return ParamBits{1} << param;
}

/// A cond on an int or a float. It holds from `low` to `high`, or for `ne` everywhere else.
struct Limit {
  Index param = 0;
  bool holdsInside = true;
  double low = 0;
  double high = 0;
};

struct Guard {
  /// The bools and triggers that must be true, and those that must be false.
  ParamBits on = 0;
  ParamBits off = 0;
  const Limit* firstLimit = nullptr;
  const Limit* endOfLimits = nullptr;

  std::span<const Limit> limits() const { return {firstLimit, endOfLimits}; }
  /// Of one test, in steps of a budget.
  std::size_t cost() const { return 1 + static_cast<std::size_t>(endOfLimits - firstLimit) / 4; }
};

/// One guard for each transition. That of a transition that is not predictable means nothing.
class Guards {
public:
  explicit Guards(const Controller& controller);
  Guards(const Guards&) = delete;
  Guards& operator=(const Guards&) = delete;

  const Guard& operator[](Index transition) const { return guards_[transition]; }

private:
  std::vector<Limit> limits_;
  std::vector<Guard> guards_;
};

/// One value for each run-time param.
class ParamValues {
public:
  double operator[](Index param) const { return values_[param]; }
  void set(Index param, double value);
  bool pass(const Guard& guard) const;

private:
  std::array<double, maxRuntimeParams> values_ = {};
  ParamBits notZero_ = 0;
};

} // namespace aetext::language
