#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/reports.hpp"
#include "cli/selection.hpp"
#include "cli/terminal.hpp"
#include "features/diagnostics.hpp"
#include "features/edits/actions.hpp"
#include "project/text_cache.hpp"

#include <algorithm>

namespace aetext::cli {
namespace {

void addFindings(Selection& selection, const Selection::File& file, std::vector<Finding>& findings) {
  project::TextCache texts(selection.workspace());
  for (const language::Diagnostic& diagnostic : features::diagnose(selection.workspace(), file.realPath)) {
    Finding finding = Finding::from(diagnostic, file.shownPath, texts[file.realPath]);
    for (const language::RelatedPlace& related : diagnostic.related) {
      const bool own = related.path.empty();
      const Place place = Place::in(own ? file.shownPath : selection.shownPathOf(related.path),
                                    texts[own ? file.realPath : related.path], related.span);
      finding.notes.push_back({place, related.message});
    }
    findings.push_back(std::move(finding));
  }
}

/// The file with its safe fixes, as plain UTF-8. Empty for a file that is not aetext at all.
std::optional<std::string> mendedText(project::Workspace& workspace, const std::string& realPath,
                                      std::string bytes) {
  const std::shared_ptr<project::SourceFile> buffer =
      workspace.open(realPath, decodeText(std::move(bytes)).text);
  std::optional<std::string> mended;
  if (buffer->document() != nullptr && !buffer->isForeign() && buffer->document()->tree().root().keyword()) {
    features::applySafeFixes(workspace, *buffer);
    mended = buffer->text().bytes();
  }
  workspace.close(*buffer);
  return mended;
}

class CheckCommand final : public Command {
public:
  void declare(Arguments& arguments) override {
    arguments.list("PATH", paths_, "", "Files, or folders to search");
    arguments.choice("--format", format_, {"text", "json", "github", "sarif"}, "How to print the findings");
    arguments.flag("--strict", strict_, "Fail on warnings too");
    arguments.flag("--fix", fix_, "First apply the fixes that cannot change what was meant");
    arguments.epilogue(
        "Exit code: 0 without errors, 1 with errors, 2 for a wrong call or an unreadable path.");
  }

  Exit run() override {
    if (fix_) {
      fixFiles();
    }
    Selection selection(paths_);
    std::vector<Finding> findings;
    for (const Selection::File& file : selection.files()) {
      addFindings(selection, file, findings);
    }
    troubles_.insert(troubles_.end(), selection.troubles().begin(), selection.troubles().end());
    for (const std::string& trouble : troubles_) {
      complain(trouble);
    }
    report(findings, selection.files().size());
    if (!troubles_.empty()) {
      return Exit::Trouble;
    }
    const auto fails = [this](const Finding& finding) {
      return finding.severity <= (strict_ ? language::Severity::Warning : language::Severity::Error);
    };
    return std::any_of(findings.begin(), findings.end(), fails) ? Exit::Findings : Exit::Success;
  }

private:
  void fixFiles() {
    Selection selection(paths_);
    std::vector<Selection::File> faulty;
    std::copy_if(
        selection.files().begin(), selection.files().end(), std::back_inserter(faulty),
        [&](const auto& file) { return !features::diagnose(selection.workspace(), file.realPath).empty(); });
    for (const Selection::File& file : faulty) {
      try {
        fixFile(selection.workspace(), file);
      } catch (const Failure& failure) {
        troubles_.emplace_back(failure.what());
      }
    }
  }

  static void fixFile(project::Workspace& workspace, const Selection::File& file) {
    const std::string bytes = readFile(file.shownPath);
    if (bytes.size() > syntax::maxFileSize) {
      return;
    }
    const std::optional<std::string> mended = mendedText(workspace, file.realPath, bytes);
    if (mended && *mended != bytes) {
      replaceFile(file.shownPath, *mended);
      printError("Fixed " + printable(file.shownPath) + '\n');
    }
  }

  void report(const std::vector<Finding>& findings, std::size_t fileCount) const {
    if (format_ == "json") {
      print(asJson(findings));
    } else if (format_ == "sarif") {
      print(asSarif(findings));
    } else if (format_ == "github") {
      print(asGithubCommands(findings));
      printError(closingCount(findings, fileCount));
    } else {
      reportAsText(findings, fileCount);
    }
  }

  void reportAsText(const std::vector<Finding>& findings, std::size_t fileCount) const {
    const Style style = styleFor(Stream::Output);
    std::size_t fixable = 0;
    for (const Finding& finding : findings) {
      print(asText(finding, style) + '\n');
      fixable += finding.hasSafeFix ? 1 : 0;
    }
    if (fixable > 0 && !fix_) {
      print("`aetext check --fix` mends " + std::to_string(fixable) + " of these.\n");
    }
    print(closingCount(findings, fileCount));
  }

  std::vector<std::string> paths_;
  std::string format_ = "text";
  bool strict_ = false;
  bool fix_ = false;
  std::vector<std::string> troubles_;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand() {
  return std::make_unique<CheckCommand>();
}

} // namespace aetext::cli
