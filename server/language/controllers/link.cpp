#include "language/controllers/link.hpp"

#include "language/controllers/checks/instant_loops.hpp"

namespace aetext::language {
namespace {

template <typename Declaration>
void indexByName(std::vector<Declaration>& declarations, std::vector<Index>& byName, std::size_t nameCount) {
  byName.assign(nameCount, noIndex);
  for (Index index = 0; index < declarations.size(); ++index) {
    Declaration& declaration = declarations[index];
    Index& first = byName[declaration.name];
    const bool isFirst = first == noIndex;
    declaration.sound = declaration.wellFormed && isFirst;
    if (isFirst) {
      first = index;
    } else {
      // Nobody can tell which of the two is meant.
      declarations[first].sound = false;
    }
  }
  byName[Names::empty] = noIndex;
}

void linkTransition(const Controller& controller, Transition& transition) {
  transition.from =
      transition.fromName == Names::any ? anyState : controller.stateByName[transition.fromName];
  transition.to = controller.stateByName[transition.toName];
  const bool waitsIfItMust = transition.from != transition.to || transition.exitTime;
  bool sound =
      transition.wellFormed && transition.from != noIndex && transition.to != noIndex && waitsIfItMust;
  transition.onTrigger = false;
  transition.onMissingParam = false;
  for (Cond& cond : transition.conds) {
    cond.param = controller.paramByName[cond.paramName];
    if (cond.param == noIndex) {
      sound = false;
      continue;
    }
    const Param& param = controller.params[cond.param];
    sound = sound && param.sound && fits(cond.op, param.kind);
    transition.onTrigger = transition.onTrigger || param.kind == ParamKind::Trigger;
    transition.onMissingParam = transition.onMissingParam || cond.param >= maxRuntimeParams;
  }
  transition.sound = sound;
}

} // namespace

void link(Controller& controller, const syntax::Tree& tree, const std::vector<EntryField>& entries) {
  std::optional<NameId> entryName;
  controller.entryMember.reset();
  if (!entries.empty()) {
    controller.entryMember = entries.front().member;
    entryName = internWord(syntax::Pair(tree.member(entries.front().member)).value(), controller.names);
  }
  indexByName(controller.params, controller.paramByName, controller.names.size());
  indexByName(controller.states, controller.stateByName, controller.names.size());
  controller.stateByName[Names::any] = noIndex;
  if (entryName) {
    controller.entry = controller.stateByName[*entryName];
  } else {
    controller.entry = controller.states.empty() ? noIndex : 0;
  }

  controller.anyTransitions.clear();
  for (Index index = 0; index < controller.transitions.size(); ++index) {
    Transition& transition = controller.transitions[index];
    linkTransition(controller, transition);
    if (transition.from == anyState) {
      controller.anyTransitions.push_back(index);
    }
  }
  const std::size_t stateCount = controller.states.size();
  controller.outgoing.assign(stateCount, controller.transitions,
                             [](const Transition& way) { return way.from; });
  controller.incoming.assign(stateCount, controller.transitions,
                             [](const Transition& way) { return way.to; });
  findInstantLoops(controller);
}

} // namespace aetext::language
