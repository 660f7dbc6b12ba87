#include "cli/command_line.hpp"
#include "cli/terminal.hpp"

int main(int count, char** arguments) {
  aetext::cli::prepareTerminal();
  return static_cast<int>(aetext::cli::runCommandLine(aetext::cli::utf8Arguments(count, arguments)));
}
