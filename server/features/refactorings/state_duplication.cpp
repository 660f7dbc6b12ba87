// Duplicating a state with its ways out. A copy of a way in could never fire, as its original always wins.

#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "features/refactorings/recipe.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <set>

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;

bool isOnState(const Spot& spot) {
  return spot.state != language::noIndex;
}

/// The first that is free of `Roll2`, `Roll3` and so on. After `Sword1` they are `Sword2`, `Sword3`.
std::string nameForDuplicate(const Spot& spot) {
  const std::string_view name = spot.controller().stateName(spot.state);
  const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
  for (std::size_t number = 2;; ++number) {
    if (std::string next = fmt::format("{}{}", stem, number);
        spot.controller().findState(next) == language::noIndex) {
      return next;
    }
  }
}

/// The first free place below it in the graph.
std::string positionForDuplicate(const Controller& controller, language::Point original) {
  constexpr double rowHeight = 110;
  std::set<double> taken;
  for (const language::State& state : controller.states) {
    if (state.pos && state.pos->x == original.x) {
      taken.insert(state.pos->y);
    }
  }
  double y = original.y;
  while (taken.erase(y) > 0) {
    y += rowHeight;
  }
  return fmt::format("[{}, {}]", syntax::formatNumber(original.x), syntax::formatNumber(y));
}

/// The text of a block with another value for an attribute that it has.
std::string withAttribute(const std::string& member, std::string_view name, std::string_view value) {
  const syntax::Tree tree(member);
  return applyEdits(member, {setAttribute(tree.root(), name, value)});
}

std::string duplicateOfState(const Spot& spot, std::string_view name) {
  const language::State& state = spot.controller().states[spot.state];
  const syntax::Tree original(memberText(spot.tree(), spot.tree().member(state.member)));
  const std::string text =
      applyEdits(original.text().bytes(), {{original.root().label().span(), syntax::quote(name)}});
  return state.pos ? withAttribute(text, "pos", positionForDuplicate(spot.controller(), *state.pos)) : text;
}

std::vector<std::string> duplicatesOfWaysOut(const Spot& spot, std::string_view name) {
  std::vector<std::string> copies;
  for (const Index index : spot.controller().outgoing.of(spot.state)) {
    const language::Transition& way = spot.controller().transitions[index];
    const std::string copy = copyWithSource(spot.document(), way, name);
    copies.push_back(way.to == spot.state ? withAttribute(copy, "to", syntax::quote(name)) : copy);
  }
  return copies;
}

Change duplicateState(const Spot& spot, const Answer& answer) {
  const Controller& controller = spot.controller();
  const std::string_view name = soleAnswer(answer);
  if (std::string objection = objectionToStateName(controller, name); !objection.empty()) {
    return refuse(std::move(objection));
  }
  std::vector<std::string> copies = duplicatesOfWaysOut(spot, name);
  const auto edits = [&] {
    const syntax::Node original = spot.tree().member(controller.states[spot.state].member);
    std::vector<TextEdit> all{insertAfter(spot.tree(), original, duplicateOfState(spot, name))};
    if (!copies.empty()) {
      const syntax::Block last = spot.blockOfTransition(controller.outgoing.of(spot.state).back());
      all.push_back(insertAfter(spot.tree(), last, joinMembers(copies)));
    }
    return all;
  };
  dropDead(copies, Trial(spot.document(), edits()).deadAmongWritten());
  return gate(spot.file, edits());
}

std::string titleOfDuplicating(const Spot& spot) {
  const bool hasWaysOut = !spot.controller().outgoing.of(spot.state).empty();
  return fmt::format("Duplicate state {}{}", inQuotes(spot.controller().stateName(spot.state)),
                     hasWaysOut ? " with its outgoing transitions" : "");
}

Question askForDuplicateName(const Spot& spot) {
  return {QuestionForm::Text, titleOfDuplicating(spot), "The name of the new state.", nameForDuplicate(spot)};
}

std::vector<Variant> variantOfDuplicating(const Spot& spot) {
  const std::string name = nameForDuplicate(spot);
  const bool isCostly = spot.controller().outgoing.of(spot.state).size() > mostTransitionsTriedUnasked;
  return {{fmt::format("{} as {}", titleOfDuplicating(spot), inQuotes(name)), {name}, isCostly}};
}

} // namespace

const Recipe duplicateStateRecipe{"duplicateState",     isOnState,
                                  titleOfDuplicating,   askForDuplicateName,
                                  variantOfDuplicating, duplicateState};

} // namespace aetext::features
