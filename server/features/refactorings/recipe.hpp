#pragma once

// The parts of a refactoring. It may take an answer, or be too slow to try at each move of the cursor.

#include "features/change.hpp"
#include "language/controllers/moves.hpp"

namespace aetext::features {

/// What the cursor is on, in a controller or a clip that has no syntax error.
class Spot {
public:
  Spot(const Workspace& itsWorkspace, const SourceFile& itsFile, Offset offset);

  const language::Document& document() const { return *file.document(); }
  const syntax::Tree& tree() const { return document().tree(); }
  const language::Controller& controller() const { return *document().controller(); }
  const language::Transition& chosenTransition() const { return controller().transitions[transition]; }
  syntax::Block blockOfTransition(language::Index index) const {
    return syntax::Block(tree().member(controller().transitions[index].member));
  }
  /// Worked out on first use.
  const language::Moves& moves() const;
  /// Whether a trial of the whole file is too slow for a move of the cursor.
  bool isInLargeFile() const;

  const Workspace& workspace;
  const SourceFile& file;
  // Each is `noIndex` unless the cursor is in a sound one.
  language::Index param = language::noIndex;
  language::Index state = language::noIndex;
  language::Index transition = language::noIndex;
  bool isOnClipHead = false;

private:
  mutable std::optional<language::Moves> moves_;
};

/// An entry of the menu whose answer is settled.
struct Variant {
  std::string title;
  Answer answer = {};
  /// Its trial is too slow for a move of the cursor.
  bool isCostly = false;
};

/// The functions after `applies` are called only for a spot where that holds. Only `ask` and `apply` may take
/// long.
struct Recipe {
  std::string_view name;
  bool (*applies)(const Spot&) = nullptr;
  /// The entry that leads to the question. Null, as is `ask`, if there is nothing to ask.
  std::string (*title)(const Spot&) = nullptr;
  Question (*ask)(const Spot&) = nullptr;
  /// The likeliest first. Where the question can be put, it stands for them all.
  std::vector<Variant> (*variants)(const Spot&) = nullptr;
  Change (*apply)(const Spot&, const Answer&) = nullptr;
};

/// More variants of one recipe would bury the menu.
inline constexpr std::size_t mostVariantsOffered = 3;
/// Some are refused, so a recipe names a few more.
inline constexpr std::size_t mostVariantsTried = 6;
/// A variant that writes or removes more is costly.
inline constexpr std::size_t mostTransitionsTriedUnasked = 64;

/// The text that was typed, or the one choice.
inline std::string_view soleAnswer(const Answer& answer) {
  return answer.size() == 1 ? std::string_view(answer.front()) : std::string_view();
}

extern const Recipe changeMoveRecipe;
extern const Recipe matchMoveRecipe;
extern const Recipe matchTimingRecipe;
extern const Recipe addMoveRecipe;
extern const Recipe deleteMoveRecipe;
extern const Recipe reorderRecipe;
extern const Recipe takeMovesRecipe;
extern const Recipe duplicateStateRecipe;
extern const Recipe changeKindRecipe;
extern const Recipe scaleByFactorRecipe;
extern const Recipe scaleToLengthRecipe;
extern const Recipe wayBackRecipe;

} // namespace aetext::features
