// The search keeps a region of param values and the states that could still form a loop within it. While a
// cond of theirs is undecided, it splits the region there. Once none is, each state has one successor, and a
// loop is found by following them.

#include "language/controllers/flip_flops.hpp"

#include "base/strings.hpp"
#include "language/controllers/clock.hpp"
#include "language/controllers/digraph.hpp"
#include "language/controllers/param_region.hpp"
#include "language/controllers/work_budget.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace aetext::language {
namespace {

struct Fight {
  std::vector<Index> loop;
  /// `Speed = 0.2 and Grounded = true`.
  std::string values;
};

class FlipFlopSearch {
public:
  explicit FlipFlopSearch(const CheckContext& context)
      : context_(context), controller_(context.controller), region_(context.controller),
        budget_(baseSteps + stepsPerTransition * controller_.transitions.size()),
        placeInSet_(controller_.states.size(), noIndex), leaders_(controller_.states.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  void run() {
    std::vector<Index> states;
    for (Index state = 0; state < controller_.states.size(); ++state) {
      if (controller_.states[state].sound) {
        states.push_back(state);
      }
    }
    explore(states, 0);
    reportOnePerGroup();
    if (budget_.exhausted()) {
      context_.giveUp(Code::FlipFlop, context_.tree.root().keyword().span());
    }
  }

private:
  static constexpr std::size_t baseSteps = 200'000;
  static constexpr std::size_t stepsPerTransition = 20;
  static constexpr unsigned deepestSplit = 200;

  /// Calls `visit` with each transition that could fire in `state`, in the engine's order, until it returns
  /// false. Returns false if one of them has an error, and so might do anything.
  template <typename Visit>
  bool forEachCandidate(Index state, Visit visit) {
    const std::span<const Index> fromAny = controller_.anyTransitions;
    for (const std::span<const Index> indices : {fromAny, controller_.outgoing.of(state)}) {
      for (const Index index : indices) {
        const Transition& transition = controller_.transitions[index];
        const std::size_t conds = transition.conds.size();
        if (!transition.sound || !budget_.spend(1 + conds * (conds + region_.gapCount()) / 8)) {
          return false;
        }
        const bool passedOver = transition.from == anyState && transition.to == state;
        if (!passedOver && !transition.onTrigger && !transition.onMissingParam &&
            region_.mayHold(transition) && !visit(transition)) {
          return true;
        }
      }
    }
    return true;
  }

  std::vector<std::vector<Index>> possibleLoops(const std::vector<Index>& states) {
    for (Index place = 0; place < states.size(); ++place) {
      placeInSet_[states[place]] = place;
    }
    Digraph graph;
    for (const Index state : states) {
      graph.addNode();
      // Once a transition is sure to fire, a later one can get in only by interrupting a blend.
      bool onlyInterrupts = false;
      forEachCandidate(state, [&](const Transition& transition) {
        if (transition.exitTime || (onlyInterrupts && !transition.interrupt)) {
          return true;
        }
        if (placeInSet_[transition.to] != noIndex) {
          graph.addEdge(placeInSet_[transition.to]);
        }
        const bool sure = region_.alwaysHolds(transition);
        onlyInterrupts = onlyInterrupts || sure;
        return !sure || !transition.interrupt;
      });
    }
    for (const Index state : states) {
      placeInSet_[state] = noIndex;
    }
    std::vector<std::vector<Index>> groups = graph.cyclicGroups();
    for (std::vector<Index>& group : groups) {
      std::transform(group.begin(), group.end(), group.begin(), [&](Index place) { return states[place]; });
    }
    return groups;
  }

  /// Prefers a cond on a transition within the group, since deciding it may break the group up.
  const Cond* undecidedCond(const std::vector<Index>& group) {
    const Cond* within = nullptr;
    const Cond* other = nullptr;
    for (auto state = group.begin(); state != group.end() && within == nullptr; ++state) {
      forEachCandidate(*state, [&](const Transition& transition) {
        const auto cond = std::find_if(transition.conds.begin(), transition.conds.end(),
                                       [&](const Cond& candidate) { return region_.mayFail(candidate); });
        if (cond != transition.conds.end()) {
          const bool staysWithin =
              !transition.exitTime && std::binary_search(group.begin(), group.end(), transition.to);
          (staysWithin ? within : other) = &*cond;
        }
        return within == nullptr;
      });
    }
    return within != nullptr ? within : other;
  }

  void explore(const std::vector<Index>& states, unsigned depth) {
    if (depth > deepestSplit) {
      budget_ = WorkBudget(0);
    }
    if (!budget_.spend(states.size())) {
      return;
    }
    for (const std::vector<Index>& group : possibleLoops(states)) {
      const auto nothingNew = [&] {
        const auto withFirst = [&](Index state) { return leaderOf(state) == leaderOf(group.front()); };
        return std::all_of(group.begin(), group.end(), withFirst);
      };
      const Cond* cond = nothingNew() ? nullptr : undecidedCond(group);
      if (cond == nullptr) {
        if (!nothingNew()) {
          followSuccessors(group);
        }
        continue;
      }
      for (const auto narrow : {&ParamRegion::require, &ParamRegion::forbid}) {
        const ParamRegion::Mark mark = region_.mark();
        if ((region_.*narrow)(*cond) && !nothingNew()) {
          explore(group, depth + 1);
        }
        region_.undo(mark);
      }
    }
  }

  /// What fires next in a state that was just entered. Null if nothing does, or if that depends on an
  /// exitTime.
  const Transition* successor(Index state, bool blendingIn) {
    const Clock clock = clockOf(controller_.states[state]);
    const Transition* picked = nullptr;
    bool certain = true;
    const auto pick = [&](const Transition& transition) {
      if (!transition.exitTime) {
        picked = &transition;
        return false;
      }
      // A state that is left in the tick it is entered never gets past time 0.
      const bool staysAway = *transition.exitTime > 0 && clock != Clock::NoClip && !blendingIn;
      certain = certain && (staysAway || !canReachExitTime(clock, transition));
      return true;
    };
    if (blendingIn) {
      const auto pickInterrupt = [&](const Transition& transition) {
        return !transition.interrupt || pick(transition);
      };
      certain = forEachCandidate(state, pickInterrupt) && certain;
    }
    if (picked == nullptr) {
      certain = forEachCandidate(state, pick) && certain;
    }
    return certain ? picked : nullptr;
  }

  void followSuccessors(const std::vector<Index>& group) {
    // A stop is a state, doubled, plus 1 if it blends in. Each remembers the step at which it was passed.
    std::unordered_map<std::size_t, std::size_t> passedAt;
    std::vector<Index> steps;
    for (std::size_t start = 0; start < 2 * group.size(); ++start) {
      const std::size_t firstStep = steps.size();
      std::size_t stop = 2 * std::size_t{group[start / 2]} + start % 2;
      while (!passedAt.contains(stop)) {
        const Transition* next = successor(static_cast<Index>(stop / 2), stop % 2 == 1);
        if (next == nullptr || !std::binary_search(group.begin(), group.end(), next->to)) {
          break;
        }
        passedAt[stop] = steps.size();
        steps.push_back(static_cast<Index>(next - controller_.transitions.data()));
        stop = 2 * std::size_t{next->to} + (next->blends() ? 1 : 0);
      }
      if (const auto again = passedAt.find(stop); again != passedAt.end() && again->second >= firstStep) {
        record({steps.begin() + static_cast<std::ptrdiff_t>(again->second), steps.end()});
      }
    }
  }

  Index leaderOf(Index state) {
    while (leaders_[state] != state) {
      state = leaders_[state] = leaders_[leaders_[state]];
    }
    return state;
  }

  void record(std::vector<Index> loop) {
    const Index leader = leaderOf(controller_.transitions[loop.front()].to);
    bool joinsMore = false;
    for (const Index index : loop) {
      const Index other = leaderOf(controller_.transitions[index].to);
      joinsMore = joinsMore || other != leader;
      leaders_[other] = leader;
    }
    if (joinsMore) {
      std::string values = describeValues(loop);
      fights_.push_back({std::move(loop), std::move(values)});
    }
  }

  /// Every param that a way out of the loop's states reads, since any of them could break it.
  std::string describeValues(const std::vector<Index>& loop) {
    std::array<bool, maxRuntimeParams> matters = {};
    const auto noteParams = [&](std::span<const Index> indices) {
      budget_.spend(indices.size());
      for (const Index index : indices) {
        const Transition& transition = controller_.transitions[index];
        for (const Cond& cond : transition.conds) {
          if (isPredictable(transition) && !transition.onTrigger) {
            matters[cond.param] = true;
          }
        }
      }
    };
    noteParams(controller_.anyTransitions);
    for (const Index index : loop) {
      noteParams(controller_.outgoing.of(controller_.transitions[index].to));
    }
    std::vector<std::string> values;
    for (Index param = 0; param < maxRuntimeParams; ++param) {
      if (!matters[param]) {
        continue;
      }
      const double value = region_.readableValue(param);
      const std::string_view truth = value != 0 ? "true" : "false";
      const bool isBool = controller_.params[param].kind == ParamKind::Bool;
      values.push_back(fmt::format("{} = {}", excerpt(controller_.paramName(param)),
                                   isBool ? std::string(truth) : syntax::formatNumber(value)));
    }
    return listOf(values, "and");
  }

  void reportOnePerGroup() {
    std::unordered_map<Index, std::vector<const Fight*>> byLeader;
    const auto leaderOfFight = [&](const Fight& fight) {
      return leaderOf(controller_.transitions[fight.loop[0]].to);
    };
    for (const Fight& fight : fights_) {
      byLeader[leaderOfFight(fight)].push_back(&fight);
    }
    for (const Fight& fight : fights_) {
      const std::vector<const Fight*>& group = byLeader[leaderOfFight(fight)];
      if (group.front() == &fight && context_.findings.wants(Code::FlipFlop)) {
        report(group);
      }
    }
  }

  void report(const std::vector<const Fight*>& group) const {
    const Fight& fight = *group.front();
    const std::string when = fight.values.empty() ? "Whatever the params are" : "While " + fight.values;
    const Transition& last = controller_.transitions[*std::max_element(fight.loop.begin(), fight.loop.end())];
    Diagnostic& diagnostic =
        context_.addOn(last, Code::FlipFlop,
                       fmt::format("{}, the machine goes round {} for ever, and none of these states gets to "
                                   "play. Make their conds exclude each other, or add an exitTime.",
                                   when, context_.describeLoop(fight.loop)));
    if (group.size() > 1) {
      diagnostic.message += " Other values draw more states into the fight.";
    }
    std::vector<Index> involved;
    for (const Fight* each : group) {
      involved.insert(involved.end(), each->loop.begin(), each->loop.end());
    }
    std::unordered_set<Index> linked;
    for (const Index index : involved) {
      if (linked.insert(index).second) {
        context_.relateTransition(diagnostic, controller_.transitions[index]);
        diagnostic.subjects.push_back(context_.stateSymbol(controller_.transitions[index].to));
      }
    }
  }

  const CheckContext& context_;
  const Controller& controller_;
  ParamRegion region_;
  WorkBudget budget_;
  /// For each state, its node in the graph being built.
  std::vector<Index> placeInSet_;
  /// A union-find forest of the states that are known to fight.
  std::vector<Index> leaders_;
  std::vector<Fight> fights_;
};

} // namespace

void checkFlipFlops(const CheckContext& context) {
  FlipFlopSearch(context).run();
}

} // namespace aetext::language
