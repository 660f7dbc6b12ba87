#include "base/paths.hpp"
#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/host.hpp"
#include "language/merge/merge.hpp"

#include <fmt/format.h>

#include <charconv>

namespace aetext::cli {
namespace {

class MergeCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.value("BASE", base_, "",
                    "The version that both sides started from; empty if both added the file");
    arguments.value("OURS", ours_, "", "Our version, which the result replaces");
    arguments.value("THEIRS", theirs_, "", "Their version");
    arguments.value("--path", path_, "PATH",
                    "The file's own name, for messages and to tell its format (git's %P)");
    arguments.value("--marker-size", markerSize_, "N", "The length of conflict markers (git's %L)");
    arguments.epilogue(
        "Exits with 0 for a clean merge, 1 if the result has conflicts, and 2 if OURS is left as it "
        "was.\n`aetext git-setup` makes git call this command.");
  }

  Exit run() override {
    const language::MergeOptions options = {schema::fileKindOf(fileNameOf(path_)), markerSize()};
    const std::string base = host_.disk.readFile(base_);
    const std::string ours = host_.disk.readFile(ours_);
    const language::Merged merged = language::merge(base, ours, host_.disk.readFile(theirs_), options);
    if (!merged.refusal.empty()) {
      return mergeLines(merged.refusal);
    }
    if (merged.text != ours) {
      host_.disk.replaceFile(ours_, merged.text);
    }
    for (const language::MergeConflict& conflict : merged.conflicts) {
      host_.terminal.printError(fmt::format("{}:{}: conflict: {}\n", printable(shownPath()), conflict.line,
                                            printable(conflict.reason)));
    }
    return merged.conflicts.empty() ? Exit::Success : Exit::Findings;
  }

private:
  const std::string& shownPath() const { return path_.empty() ? ours_ : path_; }

  std::size_t markerSize() const {
    constexpr std::size_t longest = 1000;
    std::size_t size = 0;
    const char* end = markerSize_.data() + markerSize_.size();
    if (std::from_chars(markerSize_.data(), end, size).ptr != end || size == 0 || size > longest) {
      throw Failure(fmt::format("--marker-size takes a whole number from 1 to {}", longest));
    }
    return size;
  }

  /// Git does not fall back by itself when a driver fails: it would keep ours, without markers.
  Exit mergeLines(const std::string& why) const {
    host_.terminal.complain(fmt::format("{}: {}, so git merges it line by line", shownPath(), why));
    const ProgramResult result =
        host_.runProgram({"git", "merge-file", "--stdout", fmt::format("--marker-size={}", markerSize()),
                          "-L", "ours", "-L", "base", "-L", "theirs", "--", ours_, base_, theirs_});
    // Up to this, its status counts the conflicts.
    constexpr int mostConflicts = 127;
    if (result.status < 0 || result.status > mostConflicts || (result.status != 0 && result.output.empty())) {
      throw Failure("git could not merge it either: " + result.firstErrorLine());
    }
    host_.disk.replaceFile(ours_, result.output);
    return result.status == 0 ? Exit::Success : Exit::Findings;
  }

  std::string base_;
  std::string ours_;
  std::string theirs_;
  std::string path_;
  std::string markerSize_ = "7";
};

} // namespace

std::unique_ptr<Command> makeMergeCommand(const Host& host) {
  return std::make_unique<MergeCommand>(host);
}

} // namespace aetext::cli
