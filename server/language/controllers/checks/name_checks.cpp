#include "language/controllers/checks/name_checks.hpp"

#include "base/strings.hpp"
#include "language/controllers/checks/cond_checks.hpp"
#include "language/controllers/checks/unknown_names.hpp"
#include "language/reading/animation_judge.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Pair;

template <typename Declaration>
void checkDuplicates(const CheckContext& context, const std::vector<Declaration>& declarations,
                     const std::vector<Index>& byName) {
  for (Index index = 0; index < declarations.size(); ++index) {
    const Declaration& declaration = declarations[index];
    const Index first = declaration.sound ? index : byName[declaration.name];
    if (first == index || first == noIndex || !context.findings.wants(Code::BadController)) {
      continue;
    }
    const Block block = context.blockOf(declaration);
    const Block original = context.blockOf(declarations[first]);
    if (!isLegible(block.label()) || !isLegible(original.label())) {
      continue;
    }
    Diagnostic& diagnostic =
        context.findings.add(Code::BadController, block.label().span(),
                             fmt::format("There is already a {} {}. Rename or remove one of them.",
                                         block.name(), inQuotes(context.controller.names[declaration.name])));
    relate(diagnostic, original.label().span(), "First declared here");
    diagnostic.fixes.push_back(removal(block.span(), fmt::format("this {}", block.name()),
                                       block.text() == original.text() ? Intent::Kept : Intent::Guessed));
  }
}

void checkParamCount(const CheckContext& context) {
  const std::vector<Param>& params = context.controller.params;
  Index soundCount = 0;
  for (Index index = 0; index < params.size() && context.findings.wants(Code::TooManyParams); ++index) {
    if (!params[index].sound || ++soundCount <= maxRuntimeParams) {
      continue;
    }
    const std::string_view name = context.controller.paramName(index);
    context.findings
        .add(Code::TooManyParams, CheckContext::nameSpan(context.blockOf(params[index])),
             fmt::format("Only the first {} params exist at run time, and {} is number {}. A cond on it "
                         "never holds, and a script that sets it stops.",
                         maxRuntimeParams, inQuotes(name), index + 1))
        .subjects.push_back(context.paramSymbol(index));
  }
}

/// In `to=Walk Fast` the second word has a syntax error, and the first is not the whole name.
bool mayGoOnUnquoted(Block block, syntax::Node value) {
  bool followsValue = false;
  for (const syntax::Node node : block.head()) {
    if (followsValue) {
      return value.is(syntax::Kind::Name) && node.damaged() && !node.child(syntax::Kind::Equals);
    }
    followsValue = node.span().end == value.span().end;
  }
  return false;
}

void checkEnds(const CheckContext& context, UnknownNames& unknown, const Transition& transition) {
  if (!context.findings.wants(Code::UnknownState)) {
    return;
  }
  const Block block = context.blockOf(transition);
  if (transition.from == noIndex && block.label()) {
    unknown.reportSource(block.label());
  } else if (transition.from == noIndex && !block.damaged() && !block.attribute("from")) {
    context.findings.add(Code::UnknownState, block.keyword().span(),
                         "A transition needs its source as its label: a state's name, or \"any\".");
  }
  const syntax::Node target = block.attribute("to").value();
  if (transition.to == noIndex && !mayGoOnUnquoted(block, target)) {
    unknown.reportState(target);
  }
}

void reportSelfTransition(const CheckContext& context, const Transition& transition) {
  // On a trigger it is meant to restart the state at once. On a held param that would restart it every tick.
  const std::string exitTime = transition.onTrigger ? "0" : "1";
  const std::string_view effect =
      transition.onTrigger ? " to restart it on the press." : " to restart it after one play.";
  context
      .addOn(transition, Code::SelfTransition,
             fmt::format("A transition from {} to itself needs an exitTime. Add exitTime={}{}",
                         context.quotedState(transition.from), exitTime, effect))
      .fixes.push_back(settingAttribute(context.blockOf(transition).span(), "exitTime", exitTime));
}

void checkEntry(const CheckContext& context, UnknownNames& unknown, const std::vector<EntryField>& entries) {
  if (entries.empty()) {
    return;
  }
  const Pair first(context.tree.member(entries.front().member));
  if (context.controller.entry == noIndex) {
    unknown.reportState(first.value());
  }
  for (std::size_t index = 1; index < entries.size() && context.findings.wants(Code::NoEffect); ++index) {
    if (const Pair repeat(context.tree.member(entries[index].member));
        !repeat.damaged() && !first.damaged()) {
      reportRepeat(repeat, first, context.findings);
    }
  }
}

} // namespace

void checkNames(const CheckContext& context, const std::vector<EntryField>& entries,
                const std::vector<StrayMember>& strays) {
  const Controller& controller = context.controller;
  UnknownNames unknown(context, strays);
  const Block root = context.tree.root();
  if (controller.states.empty() && root.openingBrace() && !unknown.mayHideStates()) {
    context.findings.add(Code::UnknownState, root.keyword().span(), "A controller needs at least one state.")
        .fixes.push_back(addingBlock("Create state \"Idle\"", root.span(), {"state", "Idle"}));
  }
  checkDuplicates(context, controller.params, controller.paramByName);
  checkDuplicates(context, controller.states, controller.stateByName);
  checkParamCount(context);
  checkEntry(context, unknown, entries);
  for (const Transition& transition : controller.transitions) {
    if (transition.from == noIndex || transition.to == noIndex) {
      checkEnds(context, unknown, transition);
    } else if (transition.from == transition.to && transition.surelyUntimed &&
               context.findings.wants(Code::SelfTransition)) {
      reportSelfTransition(context, transition);
    }
    for (const Cond& cond : transition.conds) {
      checkCond(context, unknown, transition, cond);
    }
  }
}

} // namespace aetext::language
