#include "language/controllers/controller_analysis.hpp"

#include "language/controllers/checks/dead_ends.hpp"
#include "language/controllers/checks/dead_transitions.hpp"
#include "language/controllers/checks/flip_flops.hpp"
#include "language/controllers/checks/instant_loops.hpp"
#include "language/controllers/checks/lost_triggers.hpp"
#include "language/controllers/checks/missing_moves.hpp"
#include "language/controllers/checks/name_checks.hpp"
#include "language/controllers/checks/skipped_states.hpp"
#include "language/controllers/checks/unused_members.hpp"
#include "language/controllers/link.hpp"

namespace aetext::language {
namespace {

bool hasMergeConflict(const syntax::Tree& tree) {
  const std::vector<syntax::SyntaxError> foreign = tree.foreignText();
  return std::any_of(foreign.begin(), foreign.end(), [](const syntax::SyntaxError& text) {
    return text.kind == syntax::ErrorKind::ConflictRest;
  });
}

} // namespace

ControllerAnalysis::ControllerAnalysis(const syntax::Tree& tree) {
  readEverything(tree);
}

void ControllerAnalysis::readEverything(const syntax::Tree& tree) {
  constexpr std::size_t slack = 4096;
  controller_ = {};
  entries_.clear();
  strays_.clear();
  flagged_.clear();
  read(tree, {0, 0, tree.memberCount()});
  nameBytesLimit_ = 2 * controller_.names.byteCount() + slack;
}

void ControllerAnalysis::read(const syntax::Tree& tree, const syntax::Splice& splice) {
  Declarations fresh;
  readAddedMembers(splice, flagged_, [&](syntax::MemberIndex member, Findings& findings) {
    readControllerMember(tree.member(member), controller_.names, fresh, findings);
  });
  spliceItems(controller_.params, splice, fresh.params);
  spliceItems(controller_.states, splice, fresh.states);
  spliceItems(controller_.transitions, splice, fresh.transitions);
  spliceItems(entries_, splice, fresh.entries);
  spliceItems(strays_, splice, fresh.strays);
  linked_ = false;
}

void ControllerAnalysis::update(const syntax::Tree& tree, const syntax::Splice& splice) {
  if (splice.added == tree.memberCount() || controller_.names.byteCount() > nameBytesLimit_) {
    readEverything(tree);
  } else {
    read(tree, splice);
  }
}

const Controller& ControllerAnalysis::controller(const syntax::Tree& tree) {
  if (!linked_) {
    Findings unused;
    readControllerHead(tree, controller_, unused);
    link(controller_, tree, entries_);
    linked_ = true;
  }
  return controller_;
}

void ControllerAnalysis::check(const syntax::Tree& tree, Findings& findings) {
  const Guards guards(controller(tree));
  const CheckContext context{tree, controller_, guards, findings};
  if (!readControllerHead(tree, controller_, findings)) {
    return;
  }
  for (const FlaggedMember& flagged : flagged_) {
    if (findings.wantsAnyOf(flagged.codes)) {
      Declarations unused;
      readControllerMember(tree.member(flagged.member), controller_.names, unused, findings);
    }
  }
  checkNames(context, entries_, strays_);

  checkInstantLoops(context);
  const std::vector<bool> dead = checkDeadTransitions(context);
  checkLostTriggers(context, dead);
  checkSkippedStates(context, dead);

  // These reason from what is absent, which text that could not be read may hold.
  if (strays_.empty() && !hasMergeConflict(tree)) {
    checkFlipFlops(context, dead);
    checkUnreachableStates(context);
    checkUnusedParams(context);
    checkDeadEnds(context);
    checkMissingMoves(context);
  }
}

} // namespace aetext::language
