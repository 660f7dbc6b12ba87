#include "language/controllers/checks/missing_moves.hpp"

#include "language/controllers/logic/move_gaps.hpp"
#include "language/controllers/logic/param_region.hpp"
#include "language/controllers/try_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace aetext::language {
namespace {

/// Whether the state has a transition for the conds of `model`, to whatever target.
bool answersConds(const CheckContext& context, const Moves& moves, Index state, Index model) {
  const Controller& controller = context.controller;
  ParamRegion region(controller);
  bool answers = !region.requireAll(controller.transitions[model]);
  forEachTried(controller, state, [&](Index index) {
    const Transition& own = controller.transitions[index];
    answers = answers || moves.condsOf(index) == moves.condsOf(model) ||
              (isPredictable(own) && !own.conds.empty() && region.liesWithin(context.guards[index]));
    return !answers;
  });
  return answers;
}

/// Whether the conds are held values that lead into the state, which is then where they are answered.
bool isStateFor(const Controller& controller, const Moves& moves, Index state, Index model) {
  const Transition& move = controller.transitions[model];
  return move.to == state || (!move.onTrigger && !move.conds.empty() &&
                              std::ranges::any_of(controller.incoming.of(state), [&](Index way) {
                                return moves.condsOf(way) == moves.condsOf(model);
                              }));
}

std::vector<NewPair> attributesAsWritten(syntax::Block block, std::initializer_list<const char*> names) {
  std::vector<NewPair> pairs;
  for (const char* name : names) {
    if (const syntax::Node value = block.attribute(name).value()) {
      pairs.push_back({name, std::string(value.text())});
    }
  }
  return pairs;
}

NewBlock copyOfTransition(const CheckContext& context, const Transition& model, Index source) {
  NewBlock copy{"transition", std::string(context.controller.stateName(source)),
                attributesAsWritten(context.blockOf(model), {"to", "duration", "exitTime", "interrupt"})};
  for (const Cond& cond : model.conds) {
    copy.blocks.push_back({"cond", std::string(context.controller.paramName(cond.param)),
                           attributesAsWritten(context.blockOf(model, cond), {"op", "value"})});
  }
  return copy;
}

/// The copy gets the rank that the move has in the peer: it goes after what the peer tries before it.
Fix addingMove(const CheckContext& context, const Moves& moves, const MoveGap& gap, Index model) {
  const Controller& controller = context.controller;
  std::set<Index> triedBefore;
  for (const Index index : controller.outgoing.of(gap.peer)) {
    if (index < model) {
      triedBefore.insert(moves.moveOf(index));
    }
  }
  const std::span<const Index> own = controller.outgoing.of(gap.state);
  const auto previous = std::find_if(own.rbegin(), own.rend(),
                                     [&](Index index) { return triedBefore.contains(moves.moveOf(index)); });
  const bool goesFirst = previous == own.rend();
  const Transition& move = controller.transitions[model];
  return {.kind = goesFirst ? FixKind::AddBlockBefore : FixKind::AddBlockAfter,
          .title = fmt::format("Add {} → {}, as from {}", context.quotedState(gap.state),
                               context.quotedState(move.to), context.quotedState(gap.peer)),
          .target = context.blockOf(controller.transitions[goesFirst ? own.front() : *previous]).span(),
          .block = copyOfTransition(context, move, gap.state)};
}

void reportMoveGap(const CheckContext& context, const Moves& moves, const MoveGap& gap, Index model) {
  const Controller& controller = context.controller;
  const Transition& move = controller.transitions[model];
  const std::string state = context.quotedState(gap.state);
  const std::string message =
      move.conds.empty()
          ? fmt::format("{} never goes on by itself, but all {} states with moves like its own go to {}.",
                        state, gap.peerCount, context.quotedState(move.to))
          : fmt::format("Nothing happens in {} on {}, but all {} states with moves like its own go to {}.",
                        state, context.guard(move), gap.peerCount, context.quotedState(move.to));
  Diagnostic& diagnostic = context.addOnState(gap.state, Code::MissingMove, message);
  for (const Cond& cond : move.conds) {
    diagnostic.subjects.push_back(context.paramSymbol(cond.param));
  }
  constexpr std::size_t mostLinked = 4;
  const std::span<const Index> copies = moves.copiesOf(gap.move);
  for (const Index copy : copies.first(std::min(copies.size(), mostLinked))) {
    context.relateTransition(diagnostic, controller.transitions[copy]);
  }
  diagnostic.fixes.push_back(addingMove(context, moves, gap, model));
}

} // namespace

void checkMissingMoves(const CheckContext& context) {
  const Controller& controller = context.controller;
  if (!mayHaveMoveGaps(controller) || !std::ranges::all_of(controller.transitions, &Transition::sound) ||
      context.hidesBlocks()) {
    return;
  }
  const Moves moves(controller);
  const MoveGaps gaps = findMoveGaps(controller, moves);
  for (const MoveGap& gap : gaps.found) {
    const Index model = *std::ranges::find(controller.outgoing.of(gap.peer), gap.move,
                                           [&](Index index) { return moves.moveOf(index); });
    if (context.findings.wants(Code::MissingMove) && isPredictable(controller.transitions[model]) &&
        !isStateFor(controller, moves, gap.state, model) && !answersConds(context, moves, gap.state, model)) {
      reportMoveGap(context, moves, gap, model);
    }
  }
  if (gaps.gaveUpAt != noIndex) {
    context.findings.add(Code::Unchecked, context.stateSpan(gaps.gaveUpAt),
                         uncheckedMessage(Code::MissingMove, "too many states share some of their moves"));
  }
}

} // namespace aetext::language
