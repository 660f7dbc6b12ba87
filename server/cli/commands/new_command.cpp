#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/host.hpp"
#include "features/edits/new_assets.hpp"
#include "features/views/starters.hpp"

namespace aetext::cli {
namespace {

class NewCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    std::vector<std::string> names;
    std::string summaries = "Starters:\n";
    for (const features::Starter& starter : features::starters()) {
      names.emplace_back(starter.name);
      summaries += "  " + names.back() + ": " + std::string(starter.summary) + '\n';
    }
    arguments.value("FILE", path_, "", "The controller to write, such as assets/hero.aectrl");
    arguments.choice("--starter", starter_, names, "What to start from");
    arguments.epilogue(summaries +
                       "\nAmong a project's assets it also writes the .meta. It never replaces a file.");
  }

  Exit run() override {
    const project::Disk& disk = host_.disk;
    const std::string realPath = disk.realPath(path_);
    const features::Change made = features::newController(project::Workspace(disk), realPath, starter_);
    if (made.isRefused()) {
      throw Failure(made.refusal);
    }
    createAllOrNone(made.files);
    for (const features::FileEdit& file : made.files) {
      host_.terminal.print("Wrote " + printable(path_ + file.path.substr(realPath.size())) + '\n');
    }
    return Exit::Success;
  }

private:
  void createAllOrNone(const std::vector<features::FileEdit>& files) const {
    for (std::size_t count = 0; count < files.size(); ++count) {
      try {
        host_.disk.createFile(files[count].path, files[count].edits.front().text);
      } catch (const Failure&) {
        while (count > 0) {
          host_.disk.removeFile(files[--count].path);
        }
        throw;
      }
    }
  }

  std::string path_;
  std::string starter_ = "basic";
};

} // namespace

std::unique_ptr<Command> makeNewCommand(const Host& host) {
  return std::make_unique<NewCommand>(host);
}

} // namespace aetext::cli
