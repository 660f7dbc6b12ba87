#include "features/tests/claim_words.hpp"

#include "base/strings.hpp"
#include "features/tests/failure_words.hpp"
#include "features/tests/trace_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

/// Such as `, with Dead and Speed > 1`.
std::string claimCondsText(const language::Controller& controller, const language::Claim& claim) {
  std::vector<std::string> conds;
  conds.reserve(claim.conds.size());
  for (const language::Cond& cond : claim.conds) {
    conds.push_back(describe(controller, cond));
  }
  return conds.empty() ? "" : ", with " + listOf(conds, "and");
}

std::string counterexampleText(const TestPlan& plan, const language::TestCase& test,
                               const language::Witness& witness) {
  const language::Controller& controller = plan.controller;
  const auto& [tick, step] = witness.firings[witness.deciding];
  std::string text = fmt::format("A run takes {} → {} in tick {}{}.", controller.stateName(step.from),
                                 controller.stateName(step.to), tick,
                                 claimCondsText(controller, std::get<language::Claim>(test.body)));
  const std::span firings(witness.firings);
  text += runLine(controller, firings.last(std::min(firings.size(), language::ScenarioRun::remembered)));

  const std::vector<language::TestStep> steps = stepsOfTrace(witness.trace, firings.back().what.to);
  text += "\n" + testBlockText(controller, "breaks: " + test.name, steps);
  if (!plan.suite.handlers.empty()) {
    language::ScenarioRun pasted(controller, plan.rig, plan.suite.handlers, language::noIndex);
    if (pasted.play(steps, language::neverCancelled) != nullptr) {
      text += "\nThe `on` blocks of this file make that test go another way. Claims leave them out.";
    }
  }
  return text;
}

std::string unreachedText(const language::Controller& controller, const language::Claim& claim,
                          const language::Proof& proof) {
  return fmt::format("No run from {} has a step to {}{}.\nEvery tick ends in {}.",
                     controller.stateName(proof.from), someStateNames(controller, proof.missed, "or"),
                     claimCondsText(controller, claim), someStateNames(controller, proof.reached, "or"));
}

} // namespace

std::string proofText(const TestPlan& plan, const language::TestCase& test, const language::Proof& proof) {
  const auto& claim = std::get<language::Claim>(test.body);
  if (proof.hasImpossibleConds) {
    return "No params can meet all the conds of this claim.";
  }
  switch (proof.outcome) {
  case language::ProofOutcome::Holds:
    return "";
  case language::ProofOutcome::Broken:
    return proof.witness ? counterexampleText(plan, test, *proof.witness)
                         : unreachedText(plan.controller, claim, proof);
  case language::ProofOutcome::GaveUp:
    return "The search gave up: there are too many runs to tell apart.";
  case language::ProofOutcome::TooLong:
    return fmt::format("The search gave up: a blend or an exitTime is not over after {} ticks.",
                       language::longestRun);
  case language::ProofOutcome::NotPlayable:
    break;
  }
  return "The search found a run that needs a value which no script can set.";
}

} // namespace aetext::features
