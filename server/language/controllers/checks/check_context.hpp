#pragma once

#include "language/controllers/controller.hpp"
#include "language/controllers/logic/guards.hpp"
#include "language/findings.hpp"

namespace aetext::language {

/// What every check of a linked controller needs, and the way from a declaration back to its text.
struct CheckContext {
  const syntax::Tree& tree;
  const Controller& controller;
  const Guards& guards;
  Findings& findings;

  template <typename Declaration>
  syntax::Block blockOf(const Declaration& declaration) const {
    return syntax::Block(tree.member(declaration.member));
  }
  syntax::Block blockOf(const Transition& transition, const Cond& cond) const;

  /// The label, or the keyword of a block without one.
  static Span nameSpan(syntax::Block block);
  Span stateSpan(Index state) const { return nameSpan(blockOf(controller.states[state])); }
  /// From a transition's keyword to its target.
  Span routeSpan(const Transition& transition) const;

  /// Whether a broken state or transition holds blocks that were not read.
  bool hidesBlocks() const;
  /// Whether a mistake hides which state is meant to be the entry.
  bool isEntryInDoubt() const;

  /// `"Idle" → "Run"`.
  std::string route(const Transition& transition) const;
  /// `Grounded and Speed > 0.1`.
  std::string guard(const Transition& transition) const;
  std::string quotedState(Index state) const;
  /// `"Idle", "Run" and 7 more`.
  std::string quotedStates(const std::vector<Index>& states) const;
  /// `"Idle" → "Run" → "Idle"`, for transitions that follow each other.
  std::string describeLoop(const std::vector<Index>& loop) const;
  void relateTransitions(Diagnostic& diagnostic, const std::vector<Index>& indices) const;
  /// Links a transition, with its route and conds.
  void relateTransition(Diagnostic& diagnostic, const Transition& transition) const;

  Symbol stateSymbol(Index state) const {
    return {SymbolKind::State, std::string(controller.stateName(state))};
  }
  Symbol paramSymbol(Index param) const {
    return {SymbolKind::Param, std::string(controller.paramName(param))};
  }
  /// A diagnostic on a transition's route, with its states as subjects.
  Diagnostic& addOn(const Transition& transition, Code code, std::string message) const;
  /// A diagnostic on a state's name, with the state as its first subject.
  Diagnostic& addOnState(Index state, Code code, std::string message) const;
  /// Says that `check` used up its budget at `place`.
  void giveUp(Code check, Span place) const;
};

} // namespace aetext::language
