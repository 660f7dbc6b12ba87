#include "features/tests/saved_runs.hpp"

#include "base/names.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/tests/runner.hpp"
#include "features/tests/trace_text.hpp"
#include "features/views/state_clips.hpp"
#include "language/tests/scenario_run.hpp"
#include "project/project.hpp"
#include "project/tests/suite_loader.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <iterator>

namespace aetext::features {
namespace {

/// The input, with an `expect` wherever the state changes, and at the end.
std::vector<language::TestStep> stepsOfPlayedRun(const language::Controller& controller,
                                                 std::shared_ptr<const language::Rig> rig,
                                                 const language::Trace& ticks) {
  language::Simulation simulation(controller, std::move(rig));
  std::vector<language::TestStep> steps;
  language::Trace unwritten;
  for (const language::TraceStep& input : ticks) {
    const bool hasMoved = !playRecorded(simulation, input, unwritten).firings.empty();
    if (hasMoved || &input == &ticks.back()) {
      std::ranges::move(stepsOfTrace(unwritten, simulation.playhead().state), std::back_inserter(steps));
      unwritten.clear();
    }
  }
  return steps;
}

bool isTestFileOf(const Workspace& workspace, const std::string& path, const SourceFile& controller) {
  const auto file = schema::fileKindOf(path) == schema::FileKind::Tests ? workspace.file(path) : nullptr;
  return file && project::holdsTests(*file) && project::testedPathOf(workspace, *file) == controller.path();
}

/// `tests/NAME.aetest` if that tests the controller, or else any file that does, or else a path that is free.
std::string pathForSavedRun(const Workspace& workspace, const SourceFile& controller) {
  const project::Project* game = workspace.projectOf(controller);
  const std::string root = game != nullptr ? game->root() : std::string(parentOf(controller.path()));
  const std::string stem = joinPath(joinPath(root, "tests"), stemOf(controller.path()));
  std::string path = stem + ".aetest";
  if (isTestFileOf(workspace, path, controller)) {
    return path;
  }
  for (const std::string& other : workspace.filesUnder(root)) {
    if (isTestFileOf(workspace, other, controller)) {
      return other;
    }
  }
  for (int number = 2; workspace.isOpen(path) || workspace.disk().kindOf(path) != project::EntryKind::Missing;
       ++number) {
    path = fmt::format("{}_{}.aetest", stem, number);
  }
  return path;
}

bool hasTestNamed(const language::Suite& suite, const std::string& name) {
  return std::ranges::count(suite.cases, name, &language::TestCase::name) > 0;
}

std::string freeTestName(const language::Suite& suite) {
  std::string name = "a run";
  for (int number = 2; hasTestNamed(suite, name); ++number) {
    name = fmt::format("a run {}", number);
  }
  return name;
}

Change addRunToTests(const Workspace& workspace, const SourceFile& tests,
                     std::span<const language::TestStep> steps, const std::optional<std::string>& name) {
  const TestPlan plan = planTests(workspace, tests);
  if (!plan.rig) {
    return refuse("Mend the file of tests first. " + plan.errorText);
  }
  if (name && hasTestNamed(plan.suite, *name)) {
    return refuse(fmt::format("{} already has a test {}.", fileNameOf(plan.path), inQuotes(*name)));
  }
  const syntax::Tree& tree = tests.document()->tree();
  const std::string block = testBlockText(plan.controller, name.value_or(freeTestName(plan.suite)), steps);
  Change change = gate(tests, {appendMember(tree, tree.root(), block)});
  language::ScenarioRun run(plan.controller, plan.rig, plan.suite.handlers, language::noIndex);
  if (run.play(steps, language::neverCancelled) != nullptr) {
    change.notices.emplace_back(
        "The new test fails: the `on` blocks of its file make the run go another way.");
  }
  return change;
}

Change newFileOfTests(const std::string& path, const SourceFile& controller, const std::string& block) {
  const std::string way = syntax::quote(wayFrom(parentOf(path), controller.path()));
  const auto empty = Workspace::openDetached(path, "tests version=1 controller=" + way + " {\n}\n");
  const syntax::Tree& tree = empty->document()->tree();
  const TextEdit edit = appendMember(tree, tree.root(), block);
  if (Change tried = gate(*empty, {edit}); tried.isRefused()) {
    return tried;
  }
  std::string text(empty->text().bytes());
  return {{fileToCreate(path, text.replace(edit.span.start, edit.span.size(), edit.text))}};
}

} // namespace

Change saveRunAsTest(const Workspace& workspace, const SourceFile& controller, const language::Trace& ticks,
                     const std::optional<std::string>& name) {
  const language::Controller& model = *controller.document()->controller();
  if (controller.path().empty()) {
    return refuse("Save the controller first: a test names it by its path.");
  }
  if (ticks.empty() || model.states.empty()) {
    return refuse("Nothing has been played yet.");
  }
  if (ticks.size() > language::ticksPerHour) {
    return refuse("A run of more than an hour cannot be saved.");
  }
  if (name && isBlank(*name)) {
    return refuse("A test needs a name.");
  }
  const std::vector<language::TestStep> steps = stepsOfPlayedRun(model, rigOf(workspace, controller), ticks);
  const std::string path = pathForSavedRun(workspace, controller);
  if (const auto tests = workspace.file(path)) {
    return addRunToTests(workspace, *tests, steps, name);
  }
  return newFileOfTests(path, controller, testBlockText(model, name.value_or(freeTestName({})), steps));
}

} // namespace aetext::features
