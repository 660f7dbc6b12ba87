#pragma once

// Runs the tests of a `.aetest`: `planTests` on the workspace's thread, then `runTest` on any.

#include "features/change.hpp"
#include "language/tests/cancel_check.hpp"
#include "language/tests/suite.hpp"
#include "language/tests/trace.hpp"

namespace aetext::features {

/// An error in the test file or in its controller.
struct PlanError {
  std::string path;
  language::Diagnostic diagnostic;
};

/// All that the tests of one file need. It borrows nothing, and several threads may read it at once.
struct TestPlan {
  std::string path;
  /// Empty if there is no such controller.
  std::string controllerPath;
  language::Suite suite;
  /// If there are any, every test fails with `errorText`, and what follows that is empty.
  std::vector<PlanError> errors;
  std::string errorText;

  language::Controller controller;
  std::shared_ptr<const language::Rig> rig;
  /// The states that a script surely plays.
  std::vector<language::Index> played;
  /// The head of each transition, in the controller's file.
  std::vector<Span> transitionSpans;
};

enum class TestStatus : std::uint8_t { Passed, Failed, Undecided };

/// `passed`, `failed` or `undecided`.
std::string_view wordFor(TestStatus status);

struct TestResult {
  TestStatus status = TestStatus::Undecided;
  /// In the test file: the step that failed, or else the test's head.
  Span span;
  /// Plain text, on one or more lines. A test that passes has one only if something was assumed.
  std::string message = {};
  /// For a `test`: the run that failed, or else its first. For a claim: the run that decides it, if one does.
  language::Trace trace = {};
  /// The transitions that a `test` took, in order. Claims count for nothing here.
  std::vector<language::Index> taken = {};
};

/// `file` must hold tests, and its controller's project should be indexed.
TestPlan planTests(const Workspace& workspace, const SourceFile& file);

/// Runs one of `plan.suite.cases`. Once `cancelled` says so it soon returns, undecided.
TestResult runTest(const TestPlan& plan, std::size_t index, const language::CancelCheck& cancelled);

} // namespace aetext::features
