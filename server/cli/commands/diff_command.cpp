#include "base/paths.hpp"
#include "cli/commands.hpp"
#include "cli/host.hpp"
#include "cli/output/diff_reports.hpp"
#include "features/review/changed_graph.hpp"
#include "features/views/graph_export.hpp"

#include <fmt/format.h>

namespace aetext::cli {
namespace {

/// Git's name for the side of a file that is added or deleted, on every system.
constexpr std::string_view absentSide = "/dev/null";
/// More could not be read, and GitHub draws no more than a few times as many.
constexpr std::size_t mostPartsInPicture = 150;

struct DiffSide {
  /// Where the text is.
  std::string file;
  /// What the user calls it.
  std::string path;
  /// As git writes it; empty outside git.
  std::string mode = {};

  bool isAbsent() const { return file == absentSide; }
};

language::Document parsedVersion(std::string bytes, std::optional<schema::FileKind> kind) {
  DecodedText decoded = decodeText(std::move(bytes));
  language::Document document(std::move(decoded.text), kind);
  document.setSavedEncoding(decoded.encoding);
  return document;
}

std::uint32_t lineNumberIn(const language::Document& document, std::optional<Offset> offset) {
  return offset ? document.text().lineOf(*offset) + 1 : 0;
}

std::string pictureOfChanges(const language::Document& before, const language::Document& after,
                             const features::Review& review) {
  const features::Graph part = features::markedPartOf(features::changedGraphOf(before, after, review).graph);
  if (part.nodes.empty()) {
    return {};
  }
  if (part.nodes.size() + part.edges.size() <= mostPartsInPicture) {
    return features::toMermaid(part);
  }
  features::Graph notice;
  notice.nodes.emplace_back().name =
      fmt::format("Too much to draw - {} states and {} transitions", part.nodes.size(), part.edges.size());
  return features::toMermaid(notice);
}

class DiffCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.list("FILES", words_, "", "OLD and NEW, or the arguments that git gives to an external diff");
    arguments.choice("--format", format_, {"text", "markdown", "json"}, "How to print the changes");
    arguments.epilogue(
        "Exits with 0 if the two mean the same, with 1 if they differ, and with 2 on trouble.\n"
        "With git's arguments it exits with 0.\n\n"
        "Example:\n  aetext diff --format markdown old/hero.aectrl hero.aectrl");
  }

  Exit run() override {
    const std::size_t count = words_.size();
    if (count == 2) {
      const FileDiff diff = compare({words_[0], words_[0]}, {words_[1], words_[1]});
      if (diff.status != DiffStatus::Same || format_ != "text") {
        print(diff);
      }
      return diff.status == DiffStatus::Same ? Exit::Success : Exit::Findings;
    }
    // One word is git's only if git says so. Otherwise the user has forgotten a file.
    if (count == 1 && isUnmerged(words_[0])) {
      print({words_[0], words_[0], DiffStatus::Unmerged});
    } else if (count >= 7 && count <= 9) {
      print(compareForGit({words_[1], words_[0], words_[3]},
                          {words_[4], words_[count > 7 ? 7 : 0], words_[6]}));
    } else {
      throw Failure("diff takes two files, OLD and NEW. See `aetext diff --help`.");
    }
    return Exit::Success;
  }

private:
  void print(const FileDiff& diff) const {
    if (format_ == "text") {
      host_.terminal.print(diffAsText(diff, styleFor(host_.terminal, Stream::Output)));
    } else {
      host_.terminal.print(format_ == "json" ? diffAsJson(diff) : diffAsMarkdown(diff));
    }
  }

  /// Empty if git is not there.
  std::string outputOfGit(const std::vector<std::string>& words) const {
    try {
      return host_.runProgram(words).output;
    } catch (const Failure&) {
      return {};
    }
  }

  bool isUnmerged(const std::string& path) const {
    return !outputOfGit({"git", "--literal-pathspecs", "ls-files", "--unmerged", "--", path}).empty();
  }

  /// A failure would stop git before the files that follow.
  FileDiff compareForGit(const DiffSide& before, const DiffSide& after) {
    FileDiff diff{before.path, after.path, DiffStatus::Changed};
    try {
      diff = compare(before, after);
    } catch (const Failure& failure) {
      diff.whyNotCompared = std::string("aetext ") + failure.what();
    }
    if (before.mode != after.mode && !before.isAbsent() && !after.isAbsent()) {
      diff.status = DiffStatus::Changed;
      diff.entries.push_back({.text = fmt::format("the file's mode {} is now {}", before.mode, after.mode)});
    }
    return diff;
  }

  FileDiff compare(const DiffSide& before, const DiffSide& after) {
    std::string oldBytes = before.isAbsent() ? "" : host_.disk.readFile(before.file);
    std::string newBytes = after.isAbsent() ? "" : host_.disk.readFile(after.file);
    FileDiff diff{before.path, after.path, DiffStatus::Changed};
    if (before.isAbsent() != after.isAbsent()) {
      diff.status = before.isAbsent() ? DiffStatus::Added : DiffStatus::Deleted;
    } else if (oldBytes == newBytes && newBytes.size() <= syntax::maxFileSize) {
      return {before.path, after.path, DiffStatus::Same};
    }

    const auto kind = schema::fileKindOf(schema::fileKindOf(after.path) ? after.path : before.path);
    language::Document oldVersion = parsedVersion(std::move(oldBytes), kind);
    language::Document newVersion = parsedVersion(std::move(newBytes), kind);
    if (before.isAbsent()) {
      oldVersion = features::emptyVersionOf(newVersion);
    } else if (after.isAbsent()) {
      newVersion = features::emptyVersionOf(oldVersion);
      newVersion.setSavedEncoding(oldVersion.savedEncoding());
    }
    diff.whyNotCompared = features::whyNotComparable(oldVersion, newVersion);
    if (diff.whyNotCompared.empty()) {
      addReview(diff, oldVersion, newVersion);
    } else {
      diff.lines = hunksBetween(before.file, after.file);
    }
    return diff;
  }

  void addReview(FileDiff& diff, const language::Document& before, const language::Document& after) {
    const features::Review review = features::reviewOf(before, after, [&] { return projectFor(diff); });
    for (const features::Difference& each : review.differences) {
      diff.entries.push_back({each.kind, each.text,
                              diff.status == DiffStatus::Added ? 0 : lineNumberIn(before, each.oldStart),
                              diff.status == DiffStatus::Deleted ? 0 : lineNumberIn(after, each.newStart)});
    }
    if (diff.status == DiffStatus::Changed) {
      diff.movedBoxes = review.movedBoxes;
      diff.status = review.isEmpty() ? DiffStatus::Same : DiffStatus::Changed;
    }
    if (format_ == "markdown" && after.controller() != nullptr) {
      diff.picture = pictureOfChanges(before, after, review);
    }
  }

  /// The one around the new path, or else around the old. It is read when first needed.
  const project::Project* projectFor(const FileDiff& diff) {
    if (workspace_) {
      return project_;
    }
    workspace_.emplace(host_.disk);
    for (const std::string& path : {diff.newPath, diff.oldPath}) {
      const std::string real = host_.disk.realPath(path);
      if (const auto root = project::findProjectRoot(host_.disk, parentOf(real))) {
        workspace_->include(*root);
        host_.indexAll(*workspace_, {});
        project_ = workspace_->projectOf(*root);
        break;
      }
    }
    return project_;
  }

  /// Without the head, which names git's temporary files.
  std::string hunksBetween(const std::string& oldFile, const std::string& newFile) const {
    const std::string patch = outputOfGit({"git", "diff", "--no-index", "--no-ext-diff", "--no-textconv",
                                           "--no-color", "--", oldFile, newFile});
    const std::size_t start = patch.find("\n@@ ");
    return start == std::string::npos ? "" : patch.substr(start + 1);
  }

  std::vector<std::string> words_;
  std::string format_ = "text";
  std::optional<project::Workspace> workspace_;
  const project::Project* project_ = nullptr;
};

} // namespace

std::unique_ptr<Command> makeDiffCommand(const Host& host) {
  return std::make_unique<DiffCommand>(host);
}

} // namespace aetext::cli
