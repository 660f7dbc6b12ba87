// Changing or deleting all the copies of a shared move.

#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/refactorings/recipe.hpp"
#include "features/refactorings/shared_moves.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

using language::Index;
using language::Transition;
using syntax::Block;

/// What each copy takes over from a model. It keeps all else, such as a duration of its own.
struct Makeover {
  const syntax::Tree& tree;
  Block model;
  std::vector<std::string_view> attributes;
  bool takesConds = false;
};

std::string_view attributeText(Block block, std::string_view name) {
  return block.attribute(name).value().text();
}

/// The braces and what they hold, with `gap` before each member and `lastGap` after the last.
std::string bodyText(const syntax::Tree& tree, Block block, std::string_view gap, std::string_view lastGap) {
  std::string body;
  for (const syntax::Node child : block.body()) {
    if (!child.isToken()) {
      body += fmt::format("{}{}", gap, memberText(tree, child));
    }
  }
  return fmt::format("{{{}{}}}", body, body.empty() ? "" : lastGap);
}

std::string bodyOnOneLine(const syntax::Tree& tree, Block block) {
  std::string body = bodyText(tree, block, " ", " ");
  std::ranges::replace(body, '\n', ' ');
  return body;
}

void makeOverCopy(const syntax::Tree& tree, Block copy, const Makeover& makeover,
                  std::vector<TextEdit>& edits) {
  Offset previousEnd = 0;
  for (const syntax::Node node : copy.head()) {
    const syntax::Pair pair(node);
    if (pair && std::ranges::count(makeover.attributes, pair.name()) > 0 &&
        !makeover.model.attribute(pair.name())) {
      edits.push_back({{previousEnd, node.span().end}, ""});
    }
    previousEnd = node.span().end;
  }
  for (const std::string_view name : makeover.attributes) {
    const std::string_view value = attributeText(makeover.model, name);
    if (!value.empty() && value != attributeText(copy, name)) {
      edits.push_back(setAttribute(copy, name, value));
    }
  }
  if (makeover.takesConds && bodyOnOneLine(tree, copy) != bodyOnOneLine(makeover.tree, makeover.model)) {
    TextEdit body = replaceMember(tree, copy, bodyText(makeover.tree, makeover.model, "\n  ", "\n"));
    body.span.start = copy.openingBrace().span().start;
    edits.push_back(std::move(body));
  }
}

Change makeOverMove(const Spot& spot, Index move, const Makeover& makeover) {
  std::vector<TextEdit> edits;
  for (const Index copy : spot.moves().copiesOf(move)) {
    makeOverCopy(spot.tree(), spot.blockOfTransition(copy), makeover, edits);
  }
  return gate(spot.file, std::move(edits));
}

Index moveAtSpot(const Spot& spot) {
  return spot.moves().moveOf(spot.transition);
}

bool isOnSharedMove(const Spot& spot) {
  return spot.transition != language::noIndex &&
         sharedMoveOf(spot.moves(), spot.transition) != language::noIndex;
}

bool hasManyCopies(const Spot& spot, Index move) {
  return spot.moves().copiesOf(move).size() > mostTransitionsTriedUnasked;
}

std::string titleOfChangingMove(const Spot& spot) {
  return fmt::format("Change this move in all {} states", spot.moves().statesWith(moveAtSpot(spot)).size());
}

Question askForMove(const Spot& spot) {
  const Block block = spot.blockOfTransition(spot.transition);
  std::string text;
  for (const syntax::Node node : block.head()) {
    if (const syntax::Pair pair{node}) {
      text += fmt::format("{}={} ", pair.name(), pair.value().text());
    }
  }
  return {QuestionForm::Text, titleOfChangingMove(spot),
          "Edit the target, timing or conds. Each copy keeps whatever you leave as it is.",
          text + bodyOnOneLine(spot.tree(), block)};
}

Change changeMove(const Spot& spot, const Answer& answer) {
  const syntax::Tree typed(fmt::format("transition \"\" {}", soleAnswer(answer)));
  if (typed.hasErrors()) {
    return refuse(R"(Write it as in the file, such as: to="Run" duration=0.1 { cond "Go" {} })");
  }
  const Block before = spot.blockOfTransition(spot.transition);
  Makeover makeover{
      typed, typed.root(), {}, bodyOnOneLine(typed, typed.root()) != bodyOnOneLine(spot.tree(), before)};
  for (const Block block : {typed.root(), before}) {
    for (const syntax::Node node : block.head()) {
      const std::string_view name = syntax::Pair(node).name();
      if (!name.empty() && attributeText(before, name) != attributeText(typed.root(), name) &&
          std::ranges::count(makeover.attributes, name) == 0) {
        makeover.attributes.push_back(name);
      }
    }
  }
  return makeOverMove(spot, moveAtSpot(spot), makeover);
}

/// The move that this transition was a copy of, if it has just been edited: one that its state lacks, with
/// its target or with its conds. Of several, the most widely shared.
Index formerMove(const Spot& spot) {
  const language::Moves& moves = spot.moves();
  const std::vector<Transition>& transitions = spot.controller().transitions;
  const Transition& edited = spot.chosenTransition();
  Index best = language::noIndex;
  std::size_t mostStates = fewestStatesSharing - 2;
  for (Index move = 0; move < moves.count(); ++move) {
    const Index first = moves.copiesOf(move).front();
    const bool hasItsConds = !edited.conds.empty() && moves.condsOf(first) == moves.condsOf(spot.transition);
    if (moves.copiesOf(move).size() <= mostStates || (transitions[first].to != edited.to && !hasItsConds)) {
      continue;
    }
    const std::vector<Index> states = moves.statesWith(move);
    if (states.size() > mostStates && !std::ranges::binary_search(states, edited.from)) {
      best = move;
      mostStates = states.size();
    }
  }
  return best;
}

bool isOnEditedCopy(const Spot& spot) {
  return spot.transition != language::noIndex && moveAtSpot(spot) != language::noIndex &&
         spot.moves().copiesOf(moveAtSpot(spot)).size() == 1 && formerMove(spot) != language::noIndex;
}

std::vector<Variant> variantOfMatchingMove(const Spot& spot) {
  const Index move = formerMove(spot);
  const std::span<const Index> copies = spot.moves().copiesOf(move);
  const Transition& first = spot.controller().transitions[copies.front()];
  const bool keepsTarget = first.to == spot.chosenTransition().to;
  return {{fmt::format("Give {} to the {} transitions {}", keepsTarget ? "these conds" : "this target",
                       copies.size(), movePhrase(spot.controller(), first)),
           {},
           hasManyCopies(spot, move)}};
}

Change matchMove(const Spot& spot, const Answer& /*answer*/) {
  const Index move = formerMove(spot);
  const Index first = spot.moves().copiesOf(move).front();
  const bool takesConds = spot.moves().condsOf(first) != spot.moves().condsOf(spot.transition);
  return makeOverMove(spot, move, {spot.tree(), spot.blockOfTransition(spot.transition), {"to"}, takesConds});
}

std::vector<Variant> variantOfMatchingTiming(const Spot& spot) {
  const std::vector<Transition>& transitions = spot.controller().transitions;
  const Transition& model = spot.chosenTransition();
  const auto differing = std::ranges::count_if(spot.moves().copiesOf(moveAtSpot(spot)), [&](Index index) {
    const Transition& copy = transitions[index];
    return copy.duration != model.duration || copy.exitTime != model.exitTime ||
           copy.interrupt != model.interrupt;
  });
  if (differing == 0) {
    return {};
  }
  return {{fmt::format("Give this timing to all copies of this move ({} {})", differing,
                       differing == 1 ? "differs" : "differ"),
           {},
           hasManyCopies(spot, moveAtSpot(spot))}};
}

Change matchTiming(const Spot& spot, const Answer& /*answer*/) {
  return makeOverMove(
      spot, moveAtSpot(spot),
      {spot.tree(), spot.blockOfTransition(spot.transition), {"duration", "exitTime", "interrupt"}});
}

std::vector<Variant> variantOfDeletingMove(const Spot& spot) {
  const Index move = moveAtSpot(spot);
  return {{fmt::format("Delete all {} transitions of this move", spot.moves().copiesOf(move).size()),
           {},
           hasManyCopies(spot, move)}};
}

Change deleteMove(const Spot& spot, const Answer& /*answer*/) {
  std::vector<Span> spans;
  for (const Index copy : spot.moves().copiesOf(moveAtSpot(spot))) {
    spans.push_back(spot.blockOfTransition(copy).span());
  }
  return gate(spot.file, removeAll(spot.file.text(), std::move(spans)));
}

} // namespace

const Recipe changeMoveRecipe{.name = "changeMove",
                              .applies = isOnSharedMove,
                              .title = titleOfChangingMove,
                              .ask = askForMove,
                              .apply = changeMove};
const Recipe matchMoveRecipe{
    .name = "matchMove", .applies = isOnEditedCopy, .variants = variantOfMatchingMove, .apply = matchMove};
const Recipe matchTimingRecipe{.name = "matchTiming",
                               .applies = isOnSharedMove,
                               .variants = variantOfMatchingTiming,
                               .apply = matchTiming};
const Recipe deleteMoveRecipe{
    .name = "deleteMove", .applies = isOnSharedMove, .variants = variantOfDeletingMove, .apply = deleteMove};

} // namespace aetext::features
