// The search takes one transition at a time, the root, and asks whether the machine can come back to it while
// its conds hold. If not, no loop has it, and it is dropped for good. So params that have nothing to do with
// each other are never tried in combination.
//
// A way back is first sought among the steps that are possible each on its own. If they clash, the search
// goes on once with the step that failed taken, and once without it.

#include "language/controllers/logic/loop_search.hpp"

#include "language/controllers/logic/digraph.hpp"
#include "language/controllers/logic/held_steps.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

namespace aetext::language {
namespace {

class LoopSearch {
public:
  LoopSearch(const Controller& controller, const Guards& guards, const std::vector<bool>& dead)
      : controller_(controller), steps_(controller, guards), live_(controller.transitions.size()) {
    const auto isSound = [&](Index state) { return state == anyState || controller.states[state].sound; };
    for (Index index = 0; index < live_.size(); ++index) {
      const Transition& transition = controller.transitions[index];
      live_[index] = firesWhileHeld(transition) && !transition.exitTime && !dead[index] &&
                     isSound(transition.from) && isSound(transition.to);
    }
  }

  Fights run() {
    std::vector<Index> roots = dropThoseOutsideCycles();
    if (roots.empty()) {
      return {};
    }
    leaders_.resize(controller_.states.size());
    std::iota(leaders_.begin(), leaders_.end(), 0);
    hasFought_.resize(controller_.states.size());
    arrivals_.resize(2 * controller_.states.size());
    // A hard root waits for the next round, since it mostly turns easy once others are dropped.
    for (std::size_t patience = 0; !roots.empty(); patience = 2 * patience + 1) {
      std::vector<Index> undecided;
      for (const Index root : roots) {
        if (!decide(root, patience)) {
          undecided.push_back(root);
        }
        if (steps_.budget().exhausted()) {
          return {groupedFights(), root};
        }
      }
      roots = std::move(undecided);
    }
    return {groupedFights(), noIndex};
  }

private:
  enum class Outcome : std::uint8_t { NoLoop, Found, Undecided };

  struct Arrival {
    /// The number of the last walk that came here.
    std::size_t walk = 0;
    Step by;
  };

  /// Keeps the transitions that would be in a cycle if no cond mattered, and gives them.
  std::vector<Index> dropThoseOutsideCycles() {
    const auto anyNode = static_cast<Index>(controller_.states.size());
    Digraph graph;
    const auto addNode = [&](std::span<const Index> waysOut) {
      graph.addNode();
      for (const Index index : waysOut) {
        if (live_[index]) {
          graph.addEdge(controller_.transitions[index].to);
        }
      }
    };
    for (Index state = 0; state < anyNode; ++state) {
      addNode(controller_.outgoing.of(state));
      if (!controller_.anyTransitions.empty()) {
        graph.addEdge(anyNode);
      }
    }
    addNode(controller_.anyTransitions);
    stepsAtLastDrop_ = steps_.budget().left();
    const std::vector<std::vector<Index>> groups = graph.cyclicGroups();
    if (groups.empty()) {
      live_.assign(live_.size(), false);
      return {};
    }
    std::vector<Index> groupOf(anyNode + 1, noIndex);
    for (const std::vector<Index>& group : groups) {
      for (const Index node : group) {
        groupOf[node] = group.front();
      }
    }
    std::vector<Index> kept;
    for (Index index = 0; index < live_.size(); ++index) {
      if (const Transition& transition = controller_.transitions[index]; live_[index]) {
        const Index group = groupOf[transition.from == anyState ? anyNode : transition.from];
        live_[index] = group != noIndex && group == groupOf[transition.to];
      }
      if (live_[index]) {
        kept.push_back(index);
      }
    }
    return kept;
  }

  /// Finds the loops through `root` that draw in a new state. False if that takes more than `patience`
  /// clashes.
  bool decide(Index root, std::size_t patience) {
    const Transition& transition = controller_.transitions[root];
    if (!live_[root] || (transition.from != anyState && fightTogether(transition.from, transition.to))) {
      return true;
    }
    root_ = root;
    patience_ = patience;
    rootMayLoop_ = false;
    const HeldSteps::Mark start = steps_.mark();
    const Outcome outcome = steps_.assume(root, live_) ? search() : Outcome::NoLoop;
    steps_.undo(start);
    if (outcome == Outcome::NoLoop && !rootMayLoop_) {
      live_[root] = false;
      // Only so often that it costs a small share of the work.
      constexpr std::size_t stepsPerEdge = 16;
      if (stepsAtLastDrop_ - steps_.budget().left() > stepsPerEdge * (live_.size() + leaders_.size())) {
        dropThoseOutsideCycles();
      }
    }
    return outcome != Outcome::Undecided;
  }

  Outcome search() {
    // An `any` transition may close a loop from each state.
    const bool wantsAll = taken_.empty() && controller_.transitions[root_].from == anyState;
    std::vector<Step> bannedHere;
    Outcome outcome = Outcome::NoLoop;
    while (outcome == Outcome::NoLoop && canPassAllTaken() && walk(stopAfter(root_), noIndex)) {
      const std::optional<Step> clash = tryLoop(loopJustWalked());
      outcome = clash ? searchWith(*clash) : Outcome::Found;
      if (outcome == Outcome::NoLoop) {
        banned_.insert(*clash);
        bannedHere.push_back(*clash);
      } else if (outcome == Outcome::Found && wantsAll) {
        outcome = Outcome::NoLoop;
      }
    }
    for (const Step step : bannedHere) {
      banned_.erase(step);
    }
    return outcome;
  }

  Outcome searchWith(Step step) {
    if (patience_ == 0 || steps_.budget().exhausted()) {
      return Outcome::Undecided;
    }
    --patience_;
    const HeldSteps::Mark start = steps_.mark();
    taken_.push_back(step);
    const Outcome outcome = steps_.take(step) ? search() : Outcome::NoLoop;
    taken_.pop_back();
    steps_.undo(start);
    return outcome;
  }

  bool canPassAllTaken() {
    return std::all_of(taken_.rbegin(), taken_.rend(), [&](Step step) {
      return walk(stopAfter(root_), step.stop) &&
             (step.transition == root_ || walk(stopAfter(step.transition), noIndex));
    });
  }

  /// Seeks a shortest way from `start` to `goal`; for `noIndex`, to a stop where the root closes a loop that
  /// draws in a new state.
  bool walk(Index start, Index goal) {
    ++walkNumber_;
    arrivals_[start].walk = walkNumber_;
    const auto leadsSomewhereNew = [&](Index index) {
      return live_[index] && arrivals_[stopAfter(index)].walk != walkNumber_;
    };
    std::vector<Index> fromAny = steps_.fromAny();
    std::vector<Index> queue{start};
    for (std::size_t next = 0; next < queue.size() && !steps_.budget().exhausted(); ++next) {
      const Index stop = queue[next];
      if (stop == goal) {
        return true;
      }
      std::erase_if(fromAny, [&](Index index) { return !steps_.matters(index, leadsSomewhereNew(index)); });
      for (const Index index : steps_.possibleAt(stop, fromAny)) {
        const Step step{stop, index};
        if ((index != root_ && !leadsSomewhereNew(index)) || banned_.contains(step)) {
          continue;
        }
        if (index != root_) {
          arrivals_[stopAfter(index)] = {walkNumber_, step};
          queue.push_back(stopAfter(index));
        } else if (fightTogether(stateAt(stop), controller_.transitions[root_].to)) {
          rootMayLoop_ = true;
        } else if (goal == noIndex) {
          closing_ = step;
          return true;
        }
      }
    }
    return false;
  }

  std::vector<Step> loopJustWalked() const {
    std::vector<Step> loop{closing_};
    while (loop.back().stop != stopAfter(root_)) {
      loop.push_back(arrivals_[loop.back().stop].by);
    }
    std::reverse(loop.begin(), loop.end());
    return loop;
  }

  /// Gives the first step that the earlier ones rule out, or else records the fight.
  std::optional<Step> tryLoop(const std::vector<Step>& loop) {
    const HeldSteps::Mark start = steps_.mark();
    std::optional<Step> clash;
    for (auto step = loop.begin(); step != loop.end() && !clash; ++step) {
      if (!steps_.take(*step)) {
        clash = *step;
      }
    }
    if (!clash) {
      record(loop);
    }
    steps_.undo(start);
    return clash;
  }

  void record(const std::vector<Step>& loop) {
    rootMayLoop_ = true;
    Fight& fight = fights_.emplace_back();
    if (std::ranges::none_of(loop, [&](Step step) { return hasFought_[stateAt(step.stop)]; })) {
      fight.values = steps_.readableValues();
    }
    const Index leader = leaderOf(stateAt(loop.front().stop));
    for (const Step step : loop) {
      fight.loop.push_back(step.transition);
      hasFought_[stateAt(step.stop)] = true;
      leaders_[leaderOf(stateAt(step.stop))] = leader;
    }
    // It is told from the state that is declared first.
    const auto first = std::min_element(loop.begin(), loop.end()) - loop.begin();
    std::rotate(fight.loop.begin(), fight.loop.begin() + first, fight.loop.end());
  }

  std::vector<std::vector<Fight>> groupedFights() {
    std::vector<std::vector<Fight>> groups;
    std::vector<std::size_t> groupOfLeader(leaders_.size(), noIndex);
    for (Fight& fight : fights_) {
      std::size_t& group = groupOfLeader[leaderOf(controller_.transitions[fight.loop.front()].to)];
      if (group == noIndex) {
        group = groups.size();
        groups.emplace_back();
      }
      groups[group].push_back(std::move(fight));
    }
    return groups;
  }

  Index leaderOf(Index state) {
    while (leaders_[state] != state) {
      state = leaders_[state] = leaders_[leaders_[state]];
    }
    return state;
  }
  bool fightTogether(Index first, Index second) { return leaderOf(first) == leaderOf(second); }
  Index stopAfter(Index transition) const { return stopReachedBy(controller_.transitions[transition]); }

  const Controller& controller_;
  HeldSteps steps_;
  /// The transitions that may still be in a loop.
  std::vector<bool> live_;
  std::size_t stepsAtLastDrop_ = 0;

  Index root_ = noIndex;
  std::size_t patience_ = 0;
  /// It may be in a loop among states that are known to fight, so other roots may need it.
  bool rootMayLoop_ = false;
  /// What the loop that is sought must have, and must not.
  std::vector<Step> taken_;
  std::set<Step> banned_;

  std::size_t walkNumber_ = 0;
  /// For each stop.
  std::vector<Arrival> arrivals_;
  Step closing_;

  /// A union-find forest of the states that are known to fight.
  std::vector<Index> leaders_;
  std::vector<bool> hasFought_;
  std::vector<Fight> fights_;
};

} // namespace

Fights findFights(const Controller& controller, const Guards& guards, const std::vector<bool>& dead) {
  return LoopSearch(controller, guards, dead).run();
}

} // namespace aetext::language
