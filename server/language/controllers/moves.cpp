#include "language/controllers/moves.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <tuple>

namespace aetext::language {
namespace {

constexpr double noBound = std::numeric_limits<double>::infinity();

/// The values that a param must have, both ends included; or the one value that it must not have.
struct Demand {
  Index param = 0;
  bool excludes = false;
  double low = -noBound;
  double high = noBound;

  friend bool operator==(const Demand&, const Demand&) = default;
};

Demand demandOf(const Cond& cond, ParamKind kind) {
  if (kind == ParamKind::Bool || kind == ParamKind::Trigger) {
    return {cond.param, false, holds(cond.op, 0, cond.value) ? 0.0 : 1.0,
            holds(cond.op, 1, cond.value) ? 1.0 : 0.0};
  }
  const bool whole = kind == ParamKind::Int;
  const double value = cond.value;
  switch (cond.op) {
  case Op::Gt:
    return {cond.param, false, whole ? std::floor(value) + 1 : std::nextafter(value, noBound), noBound};
  case Op::Ge:
    return {cond.param, false, whole ? std::ceil(value) : value, noBound};
  case Op::Lt:
    return {cond.param, false, -noBound, whole ? std::ceil(value) - 1 : std::nextafter(value, -noBound)};
  case Op::Le:
    return {cond.param, false, -noBound, whole ? std::floor(value) : value};
  default:
    return {cond.param, cond.op == Op::Ne, value, value};
  }
}

/// The conds of every transition in one form: for each param its range, then the values left out of that.
class Demands {
public:
  explicit Demands(const Controller& controller) {
    std::vector<Demand> written;
    starts_.reserve(controller.transitions.size() + 1);
    all_.reserve(controller.transitions.size());
    for (const Transition& transition : controller.transitions) {
      written.clear();
      if (transition.sound) {
        for (const Cond& cond : transition.conds) {
          written.push_back(demandOf(cond, controller.params[cond.param].kind));
        }
      }
      append(written);
    }
  }

  std::span<const Demand> of(Index transition) const {
    return {all_.data() + starts_[transition], all_.data() + starts_[transition + 1]};
  }

private:
  void append(std::vector<Demand>& written) {
    std::ranges::sort(written, {}, [](const Demand& demand) {
      return std::tuple(demand.param, demand.excludes, demand.low);
    });
    Demand range{noIndex};
    for (const Demand& demand : written) {
      const bool hasRange = range.param == demand.param;
      if (demand.excludes) {
        const bool outside = hasRange && (demand.low < range.low || demand.low > range.high);
        const bool repeated = all_.size() > starts_.back() && all_.back() == demand;
        if (!outside && !repeated) {
          all_.push_back(demand);
        }
      } else if (hasRange) {
        range.low = std::max(range.low, demand.low);
        range.high = std::min(range.high, demand.high);
        all_.back() = range;
      } else {
        range = demand;
        all_.push_back(range);
      }
    }
    starts_.push_back(all_.size());
  }

  std::vector<Demand> all_;
  std::vector<std::size_t> starts_{0};
};

std::uint64_t mixIntoHash(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 32U);
}

std::uint64_t hashOfDemands(std::span<const Demand> demands) {
  std::uint64_t hash = 0;
  for (const Demand& demand : demands) {
    hash = mixIntoHash(hash, demand.param + 1);
    // Adding 0 turns -0 into 0, which it equals.
    hash = mixIntoHash(hash, std::bit_cast<std::uint64_t>(demand.low + 0.0));
    hash = mixIntoHash(hash, std::bit_cast<std::uint64_t>(demand.high + 0.0));
  }
  return hash;
}

/// Finds the first of the transitions that are alike. It runs on each keystroke, so it is one flat array
/// where a standard map would allocate for each entry.
class FirstOfItsKind {
public:
  explicit FirstOfItsKind(std::size_t count) : slots_(std::bit_ceil(2 * count + 1), noIndex) {}

  template <typename IsAlike>
  Index find(Index transition, std::uint64_t hash, IsAlike isAlike) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = static_cast<std::size_t>(mixIntoHash(hash, 0)) & mask;
    while (slots_[slot] != noIndex && !isAlike(slots_[slot])) {
      slot = (slot + 1) & mask;
    }
    if (slots_[slot] == noIndex) {
      slots_[slot] = transition;
    }
    return slots_[slot];
  }

private:
  std::vector<Index> slots_;
};

} // namespace

Moves::Moves(const Controller& controller)
    : controller_(controller), condsOf_(controller.transitions.size(), noIndex),
      moveOf_(controller.transitions.size(), noIndex) {
  const std::vector<Transition>& transitions = controller.transitions;
  const Demands demands(controller);
  FirstOfItsKind byConds(transitions.size());
  FirstOfItsKind byMove(transitions.size());
  Index moveCount = 0;
  for (Index index = 0; index < transitions.size(); ++index) {
    const Transition& transition = transitions[index];
    if (!transition.sound) {
      continue;
    }
    const Index conds = byConds.find(index, hashOfDemands(demands.of(index)), [&](Index other) {
      return std::ranges::equal(demands.of(other), demands.of(index));
    });
    condsOf_[index] = conds;
    if (transition.from == anyState) {
      continue;
    }
    const Index first =
        byMove.find(index, mixIntoHash(mixIntoHash(0, conds), transition.to), [&](Index other) {
          return condsOf_[other] == conds && transitions[other].to == transition.to;
        });
    moveOf_[index] = first == index ? moveCount++ : moveOf_[first];
  }
  copies_.assign(moveCount, moveOf_, [](Index move) { return move; });
}

std::vector<Index> Moves::statesWith(Index move) const {
  std::vector<Index> states;
  for (const Index copy : copiesOf(move)) {
    states.push_back(controller_.transitions[copy].from);
  }
  std::ranges::sort(states);
  states.erase(std::unique(states.begin(), states.end()), states.end());
  return states;
}

} // namespace aetext::language
