#include "base/printable.hpp"
#include "cli/commands.hpp"
#include "cli/commands/error_free_file.hpp"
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
    arguments.epilogue("Example:\n  aetext graph player.aectrl | dot -Tsvg > player.svg");
  }

  Exit run() override {
    project::Workspace workspace(host_.disk);
    const auto file = openErrorFreeFile(host_, workspace, path_, schema::FileKind::Controller);
    const features::Graph graph = features::graphOf(*file->document());
    host_.terminal.print(
        printableLines(format_ == "dot" ? features::toDot(graph) : features::toMermaid(graph)));
    return Exit::Success;
  }

private:
  std::string path_;
  std::string format_ = "dot";
};

} // namespace

std::unique_ptr<Command> makeGraphCommand(const Host& host) {
  return std::make_unique<GraphCommand>(host);
}

} // namespace aetext::cli
