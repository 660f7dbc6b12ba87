#include "features/tests/runner.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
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

/// `A, B and 3 more`.
std::string someStateNames(const language::Controller& controller, std::span<const language::Index> states) {
  std::vector<std::string> names;
  for (const language::Index state : states.first(std::min(states.size(), mostItemsInAResult))) {
    names.emplace_back(controller.stateName(state));
  }
  if (states.size() > names.size()) {
    names.push_back(fmt::format("{} more", states.size() - names.size()));
  }
  return listOf(names, "and");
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

TestResult runClaim(const TestPlan& plan, const language::Claim& /*claim*/, Span head,
                    const language::CancelCheck& /*cancelled*/) {
  TestResult result{TestStatus::Undecided, head, "The claim was not searched."};
  noteAssumedLengths(plan, std::vector(plan.controller.states.size(), true), result);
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
  TestResult result = scenario != nullptr
                          ? runScenario(plan, *scenario, test.head, cancelled)
                          : runClaim(plan, std::get<language::Claim>(test.body), test.head, cancelled);
  if (cancelled()) {
    return {TestStatus::Undecided, test.head, "The test was cancelled."};
  }
  return result;
}

} // namespace aetext::features
