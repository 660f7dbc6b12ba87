#include "base/paths.hpp"
#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/host.hpp"
#include "cli/output/reports.hpp"
#include "cli/selection.hpp"
#include "features/edits/formatting.hpp"

#include <algorithm>
#include <limits>

namespace aetext::cli {
namespace {

constexpr const char* standardInputName = "<stdin>";

/// Empty, after saying why, for a text with a syntax error.
std::optional<std::string> formatted(Terminal& terminal, const std::string& bytes,
                                     const std::string& shownPath) {
  const language::Document document(bytes, schema::fileKindOf(fileNameOf(shownPath)));
  features::Formatting formatting = features::formatDocument(document);
  if (formatting.obstacle) {
    const Finding finding = Finding::from(*formatting.obstacle, shownPath, document.text());
    terminal.printError(asText(finding, styleFor(terminal, Stream::Error)));
    terminal.complain(shownPath + " is left as it is, because of this error.");
    return std::nullopt;
  }
  return applyEdits(bytes, std::move(formatting.edits));
}

/// Beside aetext files, a selection holds the scripts, settings and art that `check` reads.
bool isOnlyForCheck(const std::string& path) {
  const project::FileRole role = project::roleOf(path);
  return role == project::FileRole::Script || role == project::FileRole::Config ||
         role == project::FileRole::Art || role == project::FileRole::Shader;
}

class FmtCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.list("PATH", paths_, "", "Files, or folders to search; - reads stdin and prints");
    arguments.flag("--check", check_, "Change nothing, and list the files that are not formatted");
    arguments.epilogue(
        "Exits with 0 on success, 1 for a syntax error or a file that --check lists, and 2 for a "
        "wrong call\nor a path that cannot be read or written.");
  }

  Exit run() override {
    if (std::find(paths_.begin(), paths_.end(), "-") == paths_.end()) {
      return formatPaths();
    }
    if (paths_.size() > 1) {
      throw Failure("`-` cannot be given along with other paths");
    }
    return formatInput();
  }

private:
  Exit formatInput() const {
    const std::string bytes = host_.terminal.readAllInput(std::numeric_limits<std::int32_t>::max());
    const std::optional<std::string> result = formatted(host_.terminal, bytes, standardInputName);
    if (check_) {
      return result ? compare(bytes, *result, standardInputName) : Exit::Findings;
    }
    // An editor that pipes its buffer through us must get it back, also when it is broken.
    host_.terminal.print(result ? *result : bytes);
    return result ? Exit::Success : Exit::Findings;
  }

  Exit formatPaths() const {
    const Selection selection(host_, paths_);
    for (const std::string& trouble : selection.troubles()) {
      host_.terminal.complain(trouble);
    }
    Exit worst = selection.troubles().empty() ? Exit::Success : Exit::Trouble;
    for (const Selection::File& file : selection.files()) {
      try {
        worst = std::max(worst, isOnlyForCheck(file.realPath) ? Exit::Success : formatFile(file.shownPath));
      } catch (const Failure& failure) {
        host_.terminal.complain(failure.what());
        worst = Exit::Trouble;
      }
    }
    return worst;
  }

  Exit formatFile(const std::string& path) const {
    const std::string bytes = host_.disk.readFile(path);
    const std::optional<std::string> result = formatted(host_.terminal, bytes, path);
    if (!result) {
      return Exit::Findings;
    }
    if (check_) {
      return compare(bytes, *result, path);
    }
    if (*result != bytes) {
      host_.disk.replaceFile(path, *result);
      host_.terminal.print("Formatted " + printable(path) + '\n');
    }
    return Exit::Success;
  }

  Exit compare(const std::string& bytes, const std::string& result, const std::string& shownPath) const {
    if (result == bytes) {
      return Exit::Success;
    }
    host_.terminal.print("Not formatted: " + printable(shownPath) + '\n');
    return Exit::Findings;
  }

  std::vector<std::string> paths_;
  bool check_ = false;
};

} // namespace

std::unique_ptr<Command> makeFmtCommand(const Host& host) {
  return std::make_unique<FmtCommand>(host);
}

} // namespace aetext::cli
