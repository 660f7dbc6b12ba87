#include "features/refactorings/refactorings.hpp"

#include "features/refactorings/controller_edits.hpp"
#include "features/refactorings/recipe.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {
namespace {

using language::Controller;
using language::Index;

/// In the order of the menu.
constexpr const Recipe* recipes[] = {&changeMoveRecipe,    &matchMoveRecipe,      &matchTimingRecipe,
                                     &addMoveRecipe,       &deleteMoveRecipe,     &reorderRecipe,
                                     &takeMovesRecipe,     &duplicateStateRecipe, &changeKindRecipe,
                                     &scaleByFactorRecipe, &scaleToLengthRecipe,  &wayBackRecipe};

const Recipe* recipeAt(const Spot& spot, std::string_view name) {
  for (const Recipe* recipe : recipes) {
    if (recipe->name == name && recipe->applies(spot)) {
      return recipe;
    }
  }
  return nullptr;
}

void offerRecipe(const Recipe& recipe, const Spot& spot, Asker asker, std::vector<Action>& actions) {
  const auto defer = [&](std::string title, std::optional<Answer> answer) {
    actions.push_back({std::move(title), ActionKind::Refactor, {}});
    actions.back().deferred = Deferred{recipe.name, std::move(answer)};
  };
  if (asker.hasPickers && recipe.ask != nullptr) {
    defer(recipe.title(spot) + "…", std::nullopt);
    return;
  }
  const std::size_t full = actions.size() + mostVariantsOffered;
  for (Variant& variant : recipe.variants != nullptr ? recipe.variants(spot) : std::vector<Variant>()) {
    if (actions.size() == full) {
      return;
    }
    if (variant.isCostly && asker.hasPickers) {
      defer(std::move(variant.title), std::move(variant.answer));
    } else if (!variant.isCostly || asker.isWaiting) {
      Change change = recipe.apply(spot, variant.answer);
      // The title is all that an editor shows of an action.
      for (const std::string& notice : change.notices) {
        variant.title += " — " + notice;
      }
      offer(actions, {std::move(variant.title), ActionKind::Refactor, std::move(change)});
    }
  }
}

} // namespace

std::vector<Action> refactorings(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Asker asker) {
  std::vector<Action> actions;
  const Spot spot(workspace, file, offset);
  for (const Recipe* recipe : recipes) {
    if (recipe->applies(spot)) {
      offerRecipe(*recipe, spot, asker, actions);
    }
  }
  const Controller* controller = file.document() != nullptr ? file.document()->controller() : nullptr;
  if (controller == nullptr || !objectionToRearranging(file).empty()) {
    return actions;
  }
  // One with an error can be deleted too.
  const syntax::Tree& tree = file.document()->tree();
  if (const Index state = declarationAt(tree, controller->states, offset); state != language::noIndex) {
    offer(actions, deleteState(file, state));
  }
  // Its title needs a trial of the whole file, so it cannot be deferred. An editor with pickers says when it
  // waits.
  const bool isTooCostly = asker.hasPickers && !asker.isWaiting && spot.isInLargeFile();
  if (const Index param = declarationAt(tree, controller->params, offset);
      param != language::noIndex && !isTooCostly) {
    offer(actions, deleteParam(file, param));
  }
  return actions;
}

std::optional<Question> questionOf(const Workspace& workspace, const SourceFile& file, Offset offset,
                                   std::string_view name) {
  const Spot spot(workspace, file, offset);
  const Recipe* recipe = recipeAt(spot, name);
  return recipe != nullptr && recipe->ask != nullptr ? std::optional(recipe->ask(spot)) : std::nullopt;
}

Change refactor(const Workspace& workspace, const SourceFile& file, Offset offset, std::string_view name,
                const Answer& answer) {
  const Spot spot(workspace, file, offset);
  const Recipe* recipe = recipeAt(spot, name);
  return recipe != nullptr ? recipe->apply(spot, answer) : refuse("That cannot be done here.");
}

} // namespace aetext::features
