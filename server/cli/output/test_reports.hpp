#pragma once

// The forms in which `test` tells of its results.

#include "cli/output/reports.hpp"
#include "features/tests/runner.hpp"

namespace aetext::cli {

/// A result, ready to be printed in any format.
struct ReportedTest {
  std::string name;
  /// Of its head, and of the step that failed.
  Place place;
  Place culprit;
  features::TestStatus status = features::TestStatus::Failed;
  std::string message;
  /// A JSON array of the input lines of `aetext run`. Empty unless a run decides a claim.
  std::string trace = {};
};

struct ReportedFile {
  std::string shownPath;
  /// Of the file and of its controller.
  std::vector<Finding> errors = {};
  std::vector<ReportedTest> tests = {};
};

struct Coverage {
  std::string shownPath;
  std::size_t transitionCount = 0;
  /// Each transition that no `test` took, with its arrow.
  std::vector<Note> missed = {};
};

std::string asText(const ReportedFile& file, Style style);
std::string asText(const Coverage& coverage);
/// Such as `Ran 7 tests in 2 files: 6 passed, 1 failed, 0 undecided.`
std::string closingCount(std::span<const ReportedFile> files);

std::string asJson(std::span<const ReportedFile> files);
std::string asJunit(std::span<const ReportedFile> files);
std::string asGithubCommands(std::span<const ReportedFile> files);
std::string asGithubCommands(std::span<const Coverage> coverages);

} // namespace aetext::cli
