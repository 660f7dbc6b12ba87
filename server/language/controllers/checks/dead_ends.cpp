#include "language/controllers/checks/dead_ends.hpp"

#include "base/strings.hpp"
#include "language/controllers/logic/digraph.hpp"
#include "language/controllers/state_timing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

/// Sorted.
using StateGroup = std::vector<Index>;

/// The entry, or the state that it runs into by itself if it is only an intro.
Index homeStateOf(const Controller& controller) {
  Index home = controller.entry;
  for (std::size_t step = 0; step < controller.states.size(); ++step) {
    const std::span<const Index> ways = controller.outgoing.of(home);
    if (ways.size() != 1 || !controller.transitions[ways.front()].conds.empty()) {
      break;
    }
    home = controller.transitions[ways.front()].to;
  }
  return home;
}

bool isLeft(const Controller& controller, std::span<const Index> group) {
  return std::ranges::any_of(group, [&](Index state) {
    return std::ranges::any_of(controller.outgoing.of(state), [&](Index way) {
      return !std::ranges::binary_search(group, controller.transitions[way].to);
    });
  });
}

/// This is how games end a life.
bool isMeantAsEnd(const Controller& controller, Index state) {
  return controller.states[state].clip.isNone() ||
         std::ranges::any_of(controller.incoming.of(state),
                             [&](Index way) { return controller.transitions[way].from == anyState; });
}

std::vector<StateGroup> groupsNeverLeft(const Controller& controller, const Digraph& ways) {
  std::vector<StateGroup> groups = ways.cyclicGroups();
  for (Index state = 0; state < controller.states.size(); ++state) {
    if (!isLeft(controller, {&state, 1}) && !isMeantAsEnd(controller, state)) {
      groups.push_back({state});
    }
  }
  const Index home = homeStateOf(controller);
  // The entry's group is most of the machine, so the cheap questions come first.
  std::erase_if(groups, [&](const StateGroup& group) {
    return std::ranges::binary_search(group, controller.entry) || std::ranges::binary_search(group, home) ||
           std::ranges::any_of(group, [&](Index state) { return !controller.states[state].sound; }) ||
           isLeft(controller, group);
  });
  return groups;
}

std::string describeDeadEnd(const CheckContext& context, const StateGroup& group) {
  const std::string_view until =
      context.controller.anyTransitions.empty() ? "for good" : "until an `any` transition fires";
  if (group.size() == 1) {
    return fmt::format("No transition of its own leaves {}, so the character stays in it {}.",
                       context.quotedState(group.front()), until);
  }
  return fmt::format("{} lead only to each other, so the character stays in them {}.",
                     context.quotedStates(group), until);
}

void reportDeadEnd(const CheckContext& context, const StateGroup& group) {
  const Controller& controller = context.controller;
  Diagnostic& diagnostic =
      context.findings.add(Code::DeadEnd, context.stateSpan(group.front()), describeDeadEnd(context, group));
  for (const Index state : group) {
    diagnostic.subjects.push_back(context.stateSymbol(state));
    for (const Index way : controller.incoming.of(state)) {
      if (!std::ranges::binary_search(group, controller.transitions[way].from)) {
        context.relateTransition(diagnostic, controller.transitions[way]);
      }
    }
  }
  constexpr std::size_t mostFixes = 3;
  for (const Index state : std::span(group).first(std::min(group.size(), mostFixes))) {
    diagnostic.fixes.push_back(wayBackToEntry(context.tree, controller, state));
  }
}

} // namespace

Fix wayBackToEntry(const syntax::Tree& tree, const Controller& controller, Index state) {
  const std::string_view name = controller.stateName(state);
  const std::string_view entry = controller.stateName(controller.entry);
  const std::string target = '"' + escapedName(entry) + '"';
  // A second transition would never get its turn after this one.
  if (const Transition* exit = firstSureExit(controller, state)) {
    Fix fix = settingAttribute(tree.member(exit->member).span(), "to", target);
    fix.title = fmt::format("Let {} end in {}", inQuotes(name), inQuotes(entry));
    return fix;
  }
  return addingBlock(fmt::format("Add {} → {} after one play", inQuotes(name), inQuotes(entry)),
                     tree.root().span(),
                     {"transition", std::string(name), {{"to", target}, {"exitTime", "1"}}});
}

void checkDeadEnds(const CheckContext& context) {
  const Controller& controller = context.controller;
  const auto isAdrift = [](const Transition& way) { return way.from == noIndex || way.to == noIndex; };
  if (context.isEntryInDoubt() || std::ranges::any_of(controller.transitions, isAdrift)) {
    return;
  }
  std::vector<Index> starts{controller.entry};
  for (const Index way : controller.anyTransitions) {
    if (controller.transitions[way].to == controller.entry) {
      return;
    }
    starts.push_back(controller.transitions[way].to);
  }
  const Digraph ways = waysBetweenStates(controller);
  const std::vector<StateGroup> groups = groupsNeverLeft(controller, ways);
  if (groups.empty() || context.hidesBlocks()) {
    return;
  }
  // What only a script can enter, a script will also leave.
  const std::vector<bool> reached = ways.reachedFrom(std::move(starts));
  for (const StateGroup& group : groups) {
    if (reached[group.front()] && context.findings.wants(Code::DeadEnd)) {
      reportDeadEnd(context, group);
    }
  }
}

} // namespace aetext::language
