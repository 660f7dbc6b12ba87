#include "cli/commands.hpp"

namespace aetext::cli {

std::vector<NamedCommand> allCommands() {
  return {
      {"check", "Report the errors and likely mistakes in files and folders", makeCheckCommand},
      {"test", "Run the tests of controllers, in .aetest files", makeTestCommand},
      {"fmt", "Lay files out as the engine does", makeFmtCommand},
      {"graph", "Print a controller's graph for Graphviz or Mermaid", makeGraphCommand},
      {"run", "Play a controller tick by tick, from JSON lines", makeRunCommand},
      {"sample", "Print a clip's values at given times", makeSampleCommand},
      {"new", "Write a controller to start from", makeNewCommand},
      {"merge", "Merge two sides' changes to a file by meaning, as a git merge driver", makeMergeCommand},
      {"diff", "Tell what changed between two versions of a file", makeDiffCommand},
      {"git-setup", "Make git merge and show this repository's files by meaning", makeGitSetupCommand},
      {"lsp", "Serve an editor over stdin and stdout", makeLspCommand},
  };
}

} // namespace aetext::cli
