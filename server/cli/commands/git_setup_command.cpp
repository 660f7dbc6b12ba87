#include "base/paths.hpp"
#include "base/printable.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/git/attributes_file.hpp"
#include "cli/git/drivers.hpp"
#include "cli/host.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/encoding.hpp>

namespace aetext::cli {
namespace {

/// With `sharesMetas`, only the `.meta` files of the engine's own formats are claimed.
std::vector<std::string> patternsToClaim(bool sharesMetas) {
  std::vector<std::string> patterns;
  for (const schema::Format& format : schema::formats()) {
    if (!format.isAetext() || (sharesMetas && format.kind == schema::FileKind::Meta)) {
      continue;
    }
    patterns.push_back(std::string(format.suffix.starts_with('.') ? "*" : "").append(format.suffix));
    if (sharesMetas && !format.importer.empty()) {
      patterns.push_back(patterns.back() + ".meta");
    }
  }
  return patterns;
}

class GitSetupCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.epilogue("It writes to .gitattributes and to the config of the repository around the current\n"
                       "folder. Run it once in each clone. Running it again does no harm.");
  }

  Exit run() override {
    root_ = findRoot();
    const std::string path = joinPath(root_, ".gitattributes");
    const std::optional<std::string> text = readAttributes(path);
    const std::string foreignMeta = findForeignMeta();
    const std::vector<std::string> patterns = patternsToClaim(!foreignMeta.empty());

    writeSettings();
    writeAttributes(path, text, patternsMissingFrom(text.value_or(""), patterns));
    if (!foreignMeta.empty()) {
      say(inQuotes(foreignMeta) + " is another tool's, so there is no line for all .meta files.");
    }
    reportOverruled(patterns);
    return Exit::Success;
  }

private:
  void say(const std::string& line) const { host_.terminal.print(printable(line) + '\n'); }

  ProgramResult git(std::vector<std::string> words) const {
    words.insert(words.begin(), {"git", "-C", root_});
    return host_.runProgram(words);
  }

  std::string findRoot() const {
    const ProgramResult found = git({"rev-parse", "--show-toplevel"});
    if (found.status != 0 || found.output.size() < 2) {
      throw Failure("run git-setup among the files of a git repository. Git says: " + found.firstErrorLine());
    }
    return host_.disk.realPath(found.output.substr(0, found.output.size() - 1));
  }

  std::optional<std::string> readAttributes(const std::string& path) const {
    if (host_.disk.kindOf(path) == project::EntryKind::Missing) {
      return std::nullopt;
    }
    if (host_.disk.realPath(path) != path) {
      throw Failure(path + " is a link, which git does not follow. Nothing was changed.");
    }
    std::string text = host_.disk.readFile(path);
    const Encoding encoding = detectEncoding(text);
    if (encoding != Encoding::Utf8 && encoding != Encoding::Utf8WithMark) {
      throw Failure(path + " is in UTF-16, which git cannot read. Save it as UTF-8. Nothing was changed.");
    }
    return text;
  }

  /// Such as one of Unity's. Empty if there is none.
  std::string findForeignMeta() const {
    const std::string paths =
        git({"grep", "--untracked", "--no-color", "-zLE", "^[^a-zA-Z]*meta([^a-zA-Z:]|$)", "--", "*.meta"})
            .output;
    return paths.substr(0, paths.find('\0'));
  }

  void writeSettings() const {
    std::vector<std::string> written;
    for (const GitSetting& setting : driverSettings(host_.ownCommand())) {
      if (git({"config", "--local", "--get-all", setting.key}).output == setting.value + '\n') {
        continue;
      }
      const ProgramResult result = git({"config", "--local", "--replace-all", setting.key, setting.value});
      if (result.status != 0) {
        throw Failure("cannot set " + setting.key + ". Git says: " + result.firstErrorLine());
      }
      written.push_back(setting.key);
    }
    say(written.empty() ? "The repository's config is already set up."
                        : "Set " + listOf(written, "and") + " in the repository's config.");
  }

  void writeAttributes(const std::string& path, const std::optional<std::string>& text,
                       const std::vector<std::string>& missing) const {
    if (missing.empty()) {
      say(path + " already has its lines.");
      return;
    }
    const std::string result = withAttributesLines(text.value_or(""), missing);
    if (text) {
      host_.disk.replaceFile(path, result);
    } else {
      host_.disk.createFile(path, result);
    }
    say("Added to " + path + ":");
    for (const std::string& pattern : missing) {
      say("  " + attributesLine(pattern));
    }
    say("Commit that file. Git does not share its config, so run `aetext git-setup` in each clone.");
  }

  /// Git itself knows best which line wins. Each pattern serves as the name of a file that it matches.
  void reportOverruled(const std::vector<std::string>& patterns) const {
    std::vector<std::string> words = {"check-attr", "merge", "diff", "--"};
    words.insert(words.end(), patterns.begin(), patterns.end());
    const std::string answer = '\n' + git(std::move(words)).output;
    for (const char* attribute : {"merge", "diff"}) {
      std::vector<std::string> overruled = patterns;
      std::erase_if(overruled, [&](const std::string& pattern) {
        return answer.find('\n' + pattern + ": " + attribute + ": aetext\n") != std::string::npos;
      });
      if (!overruled.empty()) {
        say("Your own attributes still decide how to " + std::string(attribute) + " " +
            listOf(overruled, "and") + ".");
      }
    }
  }

  std::string root_ = ".";
};

} // namespace

std::unique_ptr<Command> makeGitSetupCommand(const Host& host) {
  return std::make_unique<GitSetupCommand>(host);
}

} // namespace aetext::cli
