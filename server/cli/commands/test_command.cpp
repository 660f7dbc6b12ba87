#include "base/paths.hpp"
#include "cli/commands.hpp"
#include "cli/commands/reporting_command.hpp"
#include "cli/host.hpp"
#include "cli/output/test_reports.hpp"
#include "cli/selection.hpp"
#include "features/views/graph.hpp"
#include "lsp/protocol/traces.hpp"
#include "project/index/text_cache.hpp"
#include "project/tests/suite_loader.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace aetext::cli {
namespace {

struct PlannedFile {
  std::string shownPath;
  features::TestPlan plan;
  /// One for each case.
  std::vector<features::TestResult> results = {};
};

std::vector<PlannedFile> planTestFiles(const Host& host, Selection& selection) {
  project::Workspace& workspace = selection.workspace();
  std::vector<PlannedFile> planned;
  for (const Selection::File& each : selection.files()) {
    // A file of no known name was named outright, and its root tells what it is.
    if (const schema::Format* format = schema::formatOf(each.realPath);
        format != nullptr && format->kind != schema::FileKind::Tests) {
      continue;
    }
    const auto file = workspace.file(each.realPath);
    if (!file || !project::holdsTests(*file)) {
      continue;
    }
    // The controller may lie in another project than its tests.
    const std::string controller = project::testedPathOf(workspace, *file);
    if (schema::fileKindOf(controller) == schema::FileKind::Controller &&
        workspace.facts(controller) == nullptr) {
      workspace.include(controller);
      host.indexAll(workspace, {});
    }
    planned.push_back({each.shownPath, features::planTests(workspace, *file)});
  }
  return planned;
}

void runPlannedTests(const Host& host, std::vector<PlannedFile>& files) {
  std::vector<std::pair<PlannedFile*, std::size_t>> cases;
  for (PlannedFile& file : files) {
    file.results.resize(file.plan.suite.cases.size());
    for (std::size_t index = 0; index < file.results.size(); ++index) {
      cases.emplace_back(&file, index);
    }
  }
  host.runAll(cases.size(), [&](std::size_t job) {
    const auto [file, index] = cases[job];
    file->results[index] = features::runTest(file->plan, index, language::neverCancelled);
  });
}

ReportedFile reportOfTests(Selection& selection, const PlannedFile& file) {
  project::TextCache texts(selection.workspace());
  const features::TestPlan& plan = file.plan;
  ReportedFile report{file.shownPath};
  for (const features::PlanError& error : plan.errors) {
    const std::string shownPath =
        error.path == plan.path ? file.shownPath : selection.shownPathOf(error.path);
    report.errors.push_back(Finding::from(error.diagnostic, shownPath, texts[error.path]));
  }
  const auto placeOf = [&](Span span) { return Place::in(file.shownPath, texts[plan.path], span); };
  for (std::size_t index = 0; index < file.results.size(); ++index) {
    const language::TestCase& test = plan.suite.cases[index];
    const features::TestResult& result = file.results[index];
    report.tests.push_back(
        {test.name, placeOf(test.head), placeOf(result.span), result.status, result.message});
    if (std::holds_alternative<language::Claim>(test.body) && !result.trace.empty()) {
      report.tests.back().trace = lsp::traceAsJson(plan.controller, result.trace);
    }
  }
  // A file so broken that it shows no test must not pass for that.
  if (report.tests.empty() && !plan.errors.empty()) {
    report.tests.push_back({std::string(fileNameOf(plan.path)), placeOf({}), placeOf({}),
                            features::TestStatus::Failed, plan.errorText});
  }
  return report;
}

std::vector<Coverage> coverageOfTests(Selection& selection, const std::vector<PlannedFile>& files) {
  std::map<std::string, std::pair<const features::TestPlan*, std::set<language::Index>>> byController;
  for (const PlannedFile& file : files) {
    if (file.plan.errors.empty()) {
      auto& [plan, taken] = byController[file.plan.controllerPath];
      plan = &file.plan;
      for (const features::TestResult& result : file.results) {
        taken.insert(result.taken.begin(), result.taken.end());
      }
    }
  }
  project::TextCache texts(selection.workspace());
  std::vector<Coverage> all;
  for (const auto& [path, entry] : byController) {
    const auto& [plan, taken] = entry;
    Coverage& coverage =
        all.emplace_back(Coverage{selection.shownPathOf(path), plan->transitionSpans.size()});
    for (language::Index index = 0; index < coverage.transitionCount; ++index) {
      if (!taken.contains(index)) {
        coverage.missed.push_back(
            {Place::in(coverage.shownPath, texts[path], plan->transitionSpans[index]),
             features::arrowText(plan->controller, plan->controller.transitions[index])});
      }
    }
  }
  return all;
}

class TestCommand final : public ReportingCommand {
public:
  using ReportingCommand::ReportingCommand;

  void declare(Arguments& arguments) override {
    paths_ = {"."};
    declareReport(arguments, "Files of tests, or folders to search. The current folder if absent",
                  {"text", "json", "junit", "github"}, "results");
    arguments.flag("--coverage", wantsCoverage_, "List the transitions that no `test` took");
    arguments.epilogue(
        "Exit code: 0 if all tests pass, 1 if one does not or there are none, 2 for a wrong call or "
        "an unreadable path.");
  }

  Exit run() override {
    Selection selection(host_, paths_);
    std::vector<PlannedFile> planned = planTestFiles(host_, selection);
    runPlannedTests(host_, planned);
    std::vector<ReportedFile> files;
    std::vector<features::TestStatus> statuses;
    for (const PlannedFile& file : planned) {
      for (const ReportedTest& test : files.emplace_back(reportOfTests(selection, file)).tests) {
        statuses.push_back(test.status);
      }
    }
    const bool hasTroubles = complainOfTroubles(selection);
    report(files, wantsCoverage_ ? coverageOfTests(selection, planned) : std::vector<Coverage>());
    if (hasTroubles) {
      return Exit::Trouble;
    }
    if (statuses.empty()) {
      throw Failure("found no tests. They are the `test`, `never` and `can` blocks of .aetest files.",
                    Exit::Findings);
    }
    const auto isPass = [](features::TestStatus status) { return status == features::TestStatus::Passed; };
    return std::ranges::all_of(statuses, isPass) ? Exit::Success : Exit::Findings;
  }

private:
  void report(const std::vector<ReportedFile>& files, const std::vector<Coverage>& coverages) const {
    Terminal& terminal = host_.terminal;
    std::string closing;
    for (const Coverage& coverage : coverages) {
      closing += asText(coverage);
    }
    closing += closingCount(files);
    if (format_ == "text") {
      for (const ReportedFile& file : files) {
        terminal.print(asText(file, styleFor(terminal, Stream::Output)));
      }
      terminal.print(closing);
      return;
    }
    if (format_ == "github") {
      terminal.print(asGithubCommands(files) + asGithubCommands(coverages));
    } else {
      terminal.print(format_ == "json" ? asJson(files) : asJunit(files));
    }
    terminal.printError(closing);
  }

  bool wantsCoverage_ = false;
};

} // namespace

std::unique_ptr<Command> makeTestCommand(const Host& host) {
  return std::make_unique<TestCommand>(host);
}

} // namespace aetext::cli
