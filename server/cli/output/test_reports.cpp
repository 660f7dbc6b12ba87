#include "cli/output/test_reports.hpp"

#include "base/json_writer.hpp"
#include "base/printable.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace aetext::cli {
namespace {

using features::TestStatus;

std::size_t countWithStatus(std::span<const ReportedFile> files, TestStatus status) {
  std::size_t count = 0;
  for (const ReportedFile& file : files) {
    count += static_cast<std::size_t>(std::ranges::count(file.tests, status, &ReportedTest::status));
  }
  return count;
}

std::string statusMark(TestStatus status, Style style) {
  if (status == TestStatus::Undecided) {
    return painted(style, "1;33", "UNDECIDED");
  }
  return status == TestStatus::Passed ? painted(style, "32", "ok  ") : painted(style, "1;31", "FAIL");
}

std::string indentedLines(const std::string& message) {
  std::string text;
  std::istringstream lines(printableLines(message));
  for (std::string line; std::getline(lines, line);) {
    text += (startsLikeCommand(line) ? "     | " : "       ") + line + '\n';
  }
  return text;
}

/// For an attribute or for text.
std::string escapeForXml(std::string_view text) {
  const std::string safe = printableLines(text);
  std::string escaped;
  for (std::size_t at = 0; at < safe.size(); ++at) {
    // XML has no way to write U+FFFE and U+FFFF.
    if (safe.compare(at, 3, "\xEF\xBF\xBE") == 0 || safe.compare(at, 3, "\xEF\xBF\xBF") == 0) {
      escaped += "\xEF\xBF\xBD";
      at += 2;
    } else if (std::string_view("<>&\"\n\t").find(safe[at]) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(safe[at]));
    } else {
      escaped += safe[at];
    }
  }
  return escaped;
}

std::string junitCounts(std::span<const ReportedFile> files) {
  const std::size_t failed = countWithStatus(files, TestStatus::Failed);
  const std::size_t undecided = countWithStatus(files, TestStatus::Undecided);
  return fmt::format(R"(tests="{}" failures="{}" errors="{}")",
                     countWithStatus(files, TestStatus::Passed) + failed + undecided, failed, undecided);
}

std::string junitCase(const ReportedTest& test) {
  std::string xml = fmt::format(R"(    <testcase name="{0}" classname="{1}" file="{1}" line="{2}">)",
                                escapeForXml(test.name), escapeForXml(test.place.file), test.place.line);
  if (test.status != TestStatus::Passed) {
    xml += fmt::format(
        R"(<{0} type="{1}" message="{2}">{3}</{0}>)", test.status == TestStatus::Failed ? "failure" : "error",
        wordFor(test.status), escapeForXml(test.message.substr(0, test.message.find('\n'))),
        escapeForXml(fmt::format("{}:{}: {}", test.culprit.file, test.culprit.line, test.message)));
  } else if (!test.message.empty()) {
    xml += "<system-out>" + escapeForXml(test.message) + "</system-out>";
  }
  return xml + "</testcase>\n";
}

} // namespace

std::string asText(const ReportedFile& file, Style style) {
  const std::string path = printable(file.shownPath);
  std::string text = painted(style, "1", pathAtLineStart(path)) + '\n';
  for (const Finding& error : file.errors) {
    text += asText(error, style);
  }
  for (const ReportedTest& test : file.tests) {
    text += fmt::format("  {} {}\n", statusMark(test.status, style), printable(test.name));
    if (test.status == TestStatus::Passed) {
      text += indentedLines(test.message);
    } else if (file.errors.empty()) {
      text += indentedLines(fmt::format("{}:{}: {}", path, test.culprit.line, test.message));
    }
  }
  return text + '\n';
}

std::string asText(const Coverage& coverage) {
  std::string text =
      fmt::format("The tests took {} of {} in {}.{}\n", coverage.transitionCount - coverage.missed.size(),
                  countOf(coverage.transitionCount, "transition"), printable(coverage.shownPath),
                  coverage.missed.empty() ? "" : " Not taken:");
  for (const Note& missed : coverage.missed) {
    text += indentedLines(
        printable(fmt::format("{}:{}: {}", missed.place.file, missed.place.line, missed.message)));
  }
  return text + '\n';
}

std::string closingCount(std::span<const ReportedFile> files) {
  const std::size_t passed = countWithStatus(files, TestStatus::Passed);
  const std::size_t failed = countWithStatus(files, TestStatus::Failed);
  const std::size_t undecided = countWithStatus(files, TestStatus::Undecided);
  return fmt::format("Ran {} in {}: {} passed, {} failed, {} undecided.\n",
                     countOf(passed + failed + undecided, "test"), countOf(files.size(), "file"), passed,
                     failed, undecided);
}

std::string asJson(std::span<const ReportedFile> files) {
  JsonWriter out;
  out.beginArray();
  for (const ReportedFile& file : files) {
    for (const ReportedTest& test : file.tests) {
      out.beginObject()
          .field("file", file.shownPath)
          .field("line", test.culprit.line)
          .field("name", test.name);
      out.field("status", wordFor(test.status)).field("message", test.message);
      if (!test.trace.empty()) {
        out.key("trace").raw(test.trace);
      }
      out.endObject();
    }
  }
  return printableJson(out.endArray().take()) + '\n';
}

std::string asJunit(std::span<const ReportedFile> files) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites " + junitCounts(files) + ">\n";
  for (const ReportedFile& file : files) {
    xml +=
        fmt::format("  <testsuite name=\"{}\" {}>\n", escapeForXml(file.shownPath), junitCounts({&file, 1}));
    for (const ReportedTest& test : file.tests) {
      xml += junitCase(test);
    }
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

std::string asGithubCommands(std::span<const ReportedFile> files) {
  std::string commands;
  for (const ReportedFile& file : files) {
    commands += asGithubCommands(file.errors);
    for (const ReportedTest& test : file.tests) {
      if (file.errors.empty() && test.status != TestStatus::Passed) {
        commands += githubCommand("error", test.culprit, test.name, test.message);
      }
    }
  }
  return commands;
}

std::string asGithubCommands(std::span<const Coverage> coverages) {
  std::string commands;
  for (const Coverage& coverage : coverages) {
    for (const Note& missed : coverage.missed) {
      commands +=
          githubCommand("notice", missed.place, "coverage", fmt::format("No test takes {}.", missed.message));
    }
  }
  return commands;
}

} // namespace aetext::cli
