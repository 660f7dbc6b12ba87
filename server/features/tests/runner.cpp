#include "features/tests/runner.hpp"

#include "base/paths.hpp"
#include "features/tests/claim_words.hpp"
#include "features/tests/failure_words.hpp"
#include "project/tests/suite_loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>

namespace aetext::features {
namespace {

/// For all the runs of one `test` together.
constexpr std::uint64_t mostTicksOfATest = 2'000'000;
constexpr std::size_t mostItemsInAResult = 8;

void notePlanErrors(TestPlan& plan, const SourceFile& file, std::vector<language::Diagnostic> diagnostics) {
  language::sortAndLimit(diagnostics);
  for (language::Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity != language::Severity::Error) {
      continue;
    }
    if (plan.errors.size() < mostItemsInAResult) {
      plan.errorText += fmt::format("{}{}:{}: {}", plan.errors.empty() ? "" : "\n", fileNameOf(file.path()),
                                    file.text().lineOf(diagnostic.span.start) + 1, diagnostic.message);
    } else if (plan.errors.size() == mostItemsInAResult) {
      plan.errorText += "\nThere are more errors.";
    }
    plan.errors.push_back({file.path(), std::move(diagnostic)});
  }
}

void addResultLine(TestResult& result, const std::string& line) {
  result.message += (result.message.empty() ? "" : "\n") + line;
}

void noteAssumedLengths(const TestPlan& plan, const std::vector<bool>& matters, TestResult& result) {
  std::vector<language::Index> states;
  for (language::Index state = 0; state < matters.size(); ++state) {
    const language::RigClip* clip = plan.rig->clipOf(plan.controller.states[state]);
    if (matters[state] && clip != nullptr && clip->lengthAssumed) {
      states.push_back(state);
    }
  }
  if (!states.empty()) {
    addResultLine(result, fmt::format("The clip's length is unknown in {}, so {} s is assumed.",
                                      someStateNames(plan.controller, states), language::assumedClipLength));
  }
}

std::uint64_t mostTicksIn(const language::Scenario& scenario) {
  std::uint64_t ticks = 0;
  for (const language::TestStep& step : scenario.steps) {
    const auto* wait = std::get_if<language::WaitStep>(&step.action);
    ticks += wait != nullptr ? wait->ticks : 1;
  }
  return ticks * scenario.starts.size();
}

void addMarks(std::vector<bool>& all, const std::vector<bool>& more) {
  std::transform(all.begin(), all.end(), more.begin(), all.begin(), std::logical_or());
}

TestResult runScenario(const TestPlan& plan, const language::Scenario& scenario, Span head,
                       const language::CancelCheck& cancelled) {
  if (mostTicksIn(scenario) > mostTicksOfATest) {
    return {TestStatus::Undecided, head,
            fmt::format("The test was not run: it takes more than {} ticks.", mostTicksOfATest)};
  }
  TestResult result{TestStatus::Passed, head};
  std::vector<bool> taken(plan.controller.transitions.size());
  std::vector<bool> entered(plan.controller.states.size());
  std::vector<language::Index> alsoFailing;
  for (std::size_t index = 0; index < scenario.starts.size() && !cancelled(); ++index) {
    const language::Index start = scenario.starts[index];
    language::ScenarioRun run(plan.controller, plan.rig, plan.suite.handlers, start);
    const language::TestStep* unmet = run.play(scenario.steps, cancelled);
    addMarks(taken, run.taken());
    addMarks(entered, run.entered());
    if (unmet != nullptr && result.status == TestStatus::Failed) {
      alsoFailing.push_back(start);
    } else if (unmet != nullptr) {
      result = {TestStatus::Failed, unmet->span, whyUnmet(run, *unmet, start), run.trace()};
    } else if (index == 0) {
      result.trace = run.trace();
    }
  }
  if (!alsoFailing.empty()) {
    addResultLine(result, "It also fails from " + someStateNames(plan.controller, alsoFailing) + ".");
  }
  for (language::Index transition = 0; transition < taken.size(); ++transition) {
    if (taken[transition]) {
      result.taken.push_back(transition);
    }
  }
  noteAssumedLengths(plan, entered, result);
  return result;
}

/// The states in which a claim can depend on the clip's length.
std::vector<bool> statesWithExitTimes(const language::Controller& controller) {
  std::vector<bool> timed(controller.states.size());
  for (const language::Transition& transition : controller.transitions) {
    if (transition.exitTime && transition.from == language::anyState) {
      std::fill(timed.begin(), timed.end(), true);
      break;
    }
    if (transition.exitTime) {
      timed[transition.from] = true;
    }
  }
  return timed;
}

TestResult runClaim(const TestPlan& plan, const language::TestCase& test,
                    const language::CancelCheck& cancelled) {
  const auto& claim = std::get<language::Claim>(test.body);
  language::Proof proof = language::prove({plan.controller, plan.rig, plan.played, cancelled}, claim);
  TestResult result{TestStatus::Undecided, test.head, proofText(plan, test, proof)};
  if (proof.outcome == language::ProofOutcome::Holds || proof.outcome == language::ProofOutcome::Broken) {
    result.status = proof.outcome == language::ProofOutcome::Holds ? TestStatus::Passed : TestStatus::Failed;
  }
  if (proof.witness) {
    result.trace = std::move(proof.witness->trace);
  }
  noteAssumedLengths(plan, statesWithExitTimes(plan.controller), result);
  return result;
}

} // namespace

std::string_view wordFor(TestStatus status) {
  constexpr std::string_view words[] = {"passed", "failed", "undecided"};
  return words[static_cast<std::size_t>(status)];
}

TestPlan planTests(const Workspace& workspace, const SourceFile& file) {
  project::LoadedSuite loaded = project::loadSuite(workspace, file);
  TestPlan plan;
  plan.path = file.path();
  plan.suite = std::move(loaded.suite);
  std::ranges::copy(file.document()->diagnostics(), std::back_inserter(loaded.diagnostics));
  notePlanErrors(plan, file, std::move(loaded.diagnostics));
  if (!loaded.controller) {
    return plan;
  }
  const language::Document& document = *loaded.controller->document();
  plan.controllerPath = loaded.controller->path();
  notePlanErrors(plan, *loaded.controller, document.diagnostics());
  if (plan.errors.empty()) {
    plan.controller = *document.controller();
    plan.rig = std::move(loaded.rig);
    plan.played = std::move(loaded.played);
    for (const language::Transition& transition : plan.controller.transitions) {
      plan.transitionSpans.push_back(syntax::Block(document.tree().member(transition.member)).headSpan());
    }
  }
  return plan;
}

TestResult runTest(const TestPlan& plan, std::size_t index, const language::CancelCheck& cancelled) {
  const language::TestCase& test = plan.suite.cases[index];
  if (!plan.rig) {
    return {TestStatus::Failed, test.head, plan.errorText};
  }
  const auto* scenario = std::get_if<language::Scenario>(&test.body);
  TestResult result = scenario != nullptr ? runScenario(plan, *scenario, test.head, cancelled)
                                          : runClaim(plan, test, cancelled);
  if (cancelled()) {
    return {TestStatus::Undecided, test.head, "The test was cancelled."};
  }
  return result;
}

} // namespace aetext::features
