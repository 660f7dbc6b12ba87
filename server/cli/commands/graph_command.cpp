#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/commands/error_free_file.hpp"
#include "cli/commands/no_such_name.hpp"
#include "cli/host.hpp"
#include "features/views/graph_export.hpp"

namespace aetext::cli {
namespace {

class GraphCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.value("FILE", path_, "", "A controller");
    arguments.choice("--format", format_, {"dot", "mermaid"}, "The language to print it in");
    arguments.value("--focus", focus_, "STATE", "Label only this state's ways in and out, and fade the rest");
    arguments.epilogue("Example:\n  aetext graph player.aectrl | dot -Tsvg > player.svg");
  }

  Exit run() override {
    project::Workspace workspace(host_.disk);
    const auto file = openErrorFreeFile(host_, workspace, path_, schema::FileKind::Controller);
    const features::Graph graph = features::graphOf(*file->document());
    const language::Index focus = focusIn(*file->document()->controller());
    host_.terminal.print(
        printableLines(format_ == "dot" ? features::toDot(graph, focus) : features::toMermaid(graph, focus)));
    return Exit::Success;
  }

private:
  language::Index focusIn(const language::Controller& controller) const {
    if (focus_.empty()) {
      return language::noIndex;
    }
    const language::Index state = controller.findState(focus_);
    if (state == language::noIndex) {
      throw Failure("--focus: " + noSuchName("state", focus_, controller, controller.states));
    }
    return state;
  }

  std::string path_;
  std::string focus_;
  std::string format_ = "dot";
};

} // namespace

std::unique_ptr<Command> makeGraphCommand(const Host& host) {
  return std::make_unique<GraphCommand>(host);
}

} // namespace aetext::cli
