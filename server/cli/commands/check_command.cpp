#include "base/printable.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/commands/reporting_command.hpp"
#include "cli/host.hpp"
#include "cli/output/reports.hpp"
#include "cli/selection.hpp"
#include "features/diagnostics.hpp"
#include "features/fixes/fix_all.hpp"
#include "project/index/text_cache.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace aetext::cli {
namespace {

/// The file with its safe fixes, as plain UTF-8. Empty if that has a syntax error, or the file is not ours.
std::optional<std::string> mendedText(const project::Workspace& workspace, const std::string& realPath) {
  const std::shared_ptr<const project::SourceFile> file = workspace.file(realPath);
  if (!file || file->document() == nullptr || file->isForeign()) {
    return std::nullopt;
  }
  std::vector<TextEdit> edits = features::editsIn(features::fixAll(workspace, *file), file->path());
  const bool needsOnlyEncoding =
      file->document()->savedEncoding() != Encoding::Utf8 && !file->document()->tree().hasErrors();
  if (edits.empty() && !needsOnlyEncoding) {
    return std::nullopt;
  }
  return applyEdits(file->text().bytes(), std::move(edits));
}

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

/// Of the `unchecked` warnings that point to one place for their cause, it keeps the first, which then counts
/// the other files.
void foldUnchecked(std::vector<Finding>& findings) {
  struct Fold {
    std::size_t first = 0;
    std::set<std::string> files;
  };
  std::map<std::pair<std::string, std::uint32_t>, Fold> byCause;
  std::vector<Finding> kept;
  for (Finding& finding : findings) {
    if (finding.code == language::Code::Unchecked && !finding.notes.empty()) {
      const Place& cause = finding.notes.front().place;
      Fold& fold = byCause.try_emplace({cause.file, cause.line}, Fold{kept.size(), {}}).first->second;
      fold.files.insert(finding.place.file);
      if (fold.first != kept.size()) {
        continue;
      }
    }
    kept.push_back(std::move(finding));
  }
  for (const auto& [cause, fold] : byCause) {
    if (fold.files.size() > 1) {
      kept[fold.first].message +=
          fmt::format(" That also leaves {} unchecked.", countOf(fold.files.size() - 1, "other file"));
    }
  }
  findings = std::move(kept);
}

class CheckCommand final : public ReportingCommand {
public:
  using ReportingCommand::ReportingCommand;

  void declare(Arguments& arguments) override {
    declareReport(arguments, "Files, or folders to search", {"text", "json", "github", "sarif"}, "findings");
    arguments.flag("--strict", strict_, "Fail on warnings too");
    arguments.flag("--fix", fix_, "First mend the mistakes that have only one reading");
    arguments.epilogue(
        "Exit code: 0 without errors, 1 with errors, 2 for a wrong call or an unreadable path.");
  }

  Exit run() override {
    if (fix_) {
      fixFiles();
    }
    Selection selection(host_, paths_);
    std::vector<Finding> findings;
    for (const Selection::File& file : selection.files()) {
      const std::size_t first = findings.size();
      addFindings(selection, file, findings);
      countFixable(selection, file, std::span(findings).subspan(first));
    }
    const bool hasTroubles = complainOfTroubles(selection);
    // Tools that read the other formats ask about one file at a time.
    if (format_ == "text" || format_ == "github") {
      foldUnchecked(findings);
    }
    report(findings, selection.files().size());
    if (hasTroubles) {
      return Exit::Trouble;
    }
    const auto fails = [this](const Finding& finding) {
      return finding.severity <= (strict_ ? language::Severity::Warning : language::Severity::Error);
    };
    return std::any_of(findings.begin(), findings.end(), fails) ? Exit::Findings : Exit::Success;
  }

private:
  void fixFiles() {
    Selection selection(host_, paths_);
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

  void countFixable(Selection& selection, const Selection::File& file, std::span<const Finding> findings) {
    const auto count = std::ranges::count_if(findings, &Finding::hasSafeFix);
    if (count > 0 && !fix_ && format_ == "text" && mendedText(selection.workspace(), file.realPath)) {
      fixable_ += static_cast<std::size_t>(count);
    }
  }

  void fixFile(const project::Workspace& workspace, const Selection::File& file) const {
    if (const std::optional<std::string> mended = mendedText(workspace, file.realPath)) {
      host_.disk.replaceFile(file.shownPath, *mended);
      host_.terminal.printError("Fixed " + printable(file.shownPath) + '\n');
    }
  }

  void report(const std::vector<Finding>& findings, std::size_t fileCount) const {
    if (format_ == "json") {
      host_.terminal.print(asJson(findings));
    } else if (format_ == "sarif") {
      host_.terminal.print(asSarif(findings));
    } else if (format_ == "github") {
      host_.terminal.print(asGithubCommands(findings));
      host_.terminal.printError(closingCount(findings, fileCount));
    } else {
      reportAsText(findings, fileCount);
    }
  }

  void reportAsText(const std::vector<Finding>& findings, std::size_t fileCount) const {
    const Style style = styleFor(host_.terminal, Stream::Output);
    for (const Finding& finding : findings) {
      host_.terminal.print(asText(finding, style) + '\n');
    }
    if (fixable_ > 0) {
      host_.terminal.print("`aetext check --fix` mends " + std::to_string(fixable_) + " of these.\n");
    }
    host_.terminal.print(closingCount(findings, fileCount));
  }

  bool strict_ = false;
  bool fix_ = false;
  std::size_t fixable_ = 0;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand(const Host& host) {
  return std::make_unique<CheckCommand>(host);
}

} // namespace aetext::cli
