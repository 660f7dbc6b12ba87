#include "cli/commands.hpp"

namespace aetext::cli {

std::vector<NamedCommand> allCommands() {
  return {
      {"check", "Report the errors and likely mistakes in files and folders", makeCheckCommand},
      {"fmt", "Lay files out as the engine does", makeFmtCommand},
      {"lsp", "Serve an editor over stdin and stdout", makeLspCommand},
  };
}

} // namespace aetext::cli
