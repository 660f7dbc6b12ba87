// Adding the transitions that lead back from a transition's target, once its conds no longer hold.

#include "base/strings.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/refactorings/recipe.hpp"
#include "language/controllers/logic/param_region.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;
using language::Transition;

/// What `any` led to has no one place to go back to but the entry state.
Index stateToReturnTo(const Spot& spot) {
  const Index from = spot.chosenTransition().from;
  return from == language::anyState ? spot.controller().entry : from;
}

bool lacksWayBack(const Spot& spot) {
  if (spot.transition == language::noIndex) {
    return false;
  }
  const Controller& controller = spot.controller();
  const Index home = stateToReturnTo(spot);
  const Index target = spot.chosenTransition().to;
  const auto leadsHome = [&](Index index) { return controller.transitions[index].to == home; };
  return home != language::noIndex && home != target &&
         std::ranges::none_of(controller.outgoing.of(target), leadsHome);
}

std::vector<Variant> variantOfWayBack(const Spot& spot) {
  const Controller& controller = spot.controller();
  return {{fmt::format("Add the way back from {} to {}",
                       inQuotes(controller.stateName(spot.chosenTransition().to)),
                       inQuotes(controller.stateName(stateToReturnTo(spot))))}};
}

/// The cond that holds exactly when `cond` does not.
std::string negatedCond(const Spot& spot, const language::Cond& cond) {
  const Controller& controller = spot.controller();
  const std::string start = "cond " + syntax::quote(controller.paramName(cond.param));
  if (controller.params[cond.param].kind == language::ParamKind::Bool) {
    return start + (holds(cond.op, 1, cond.value) ? " op=eq value=false {}" : " {}");
  }
  const syntax::Block block = blockOfCond(spot.tree(), spot.chosenTransition(), cond);
  return fmt::format("{} op={} value={} {{}}", start, wordFor(opposite(cond.op)),
                     block.attribute("value").value().text());
}

Change addWayBack(const Spot& spot, const Answer& /*answer*/) {
  const Controller& controller = spot.controller();
  const Transition& transition = spot.chosenTransition();
  std::string head = fmt::format("transition {} to={}", syntax::quote(controller.stateName(transition.to)),
                                 syntax::quote(controller.stateName(stateToReturnTo(spot))));
  head += transition.blends() ? " duration=" + syntax::formatNumber(transition.duration) : "";
  std::vector<std::string> ways;
  if (transition.onTrigger || transition.conds.empty()) {
    ways.push_back(head + " exitTime=1 {}");
  } else {
    for (const language::Cond& cond : transition.conds) {
      ways.push_back(fmt::format("{} {{\n  {}\n}}", head, negatedCond(spot, cond)));
    }
  }
  // Behind the state's own ways out, so that it outranks none of them.
  const std::span<const Index> waysOut = controller.outgoing.of(transition.to);
  const syntax::MemberIndex after =
      std::max(transition.member, waysOut.empty() ? 0 : controller.transitions[waysOut.back()].member);
  return addLiveTransitions(spot.file, std::move(ways), after);
}

} // namespace

const Recipe wayBackRecipe{
    .name = "wayBack", .applies = lacksWayBack, .variants = variantOfWayBack, .apply = addWayBack};

} // namespace aetext::features
