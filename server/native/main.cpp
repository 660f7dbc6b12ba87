#include "cli/command_line.hpp"
#include "native/all_cores.hpp"
#include "native/programs.hpp"
#include "native/real_disk.hpp"
#include "native/server.hpp"
#include "native/standard_terminal.hpp"
#include "native/threaded_index.hpp"

int main(int count, char** arguments) {
  using namespace aetext;
  native::StandardTerminal terminal;
  native::RealDisk disk;
  const cli::Host host{terminal,
                       disk,
                       native::indexOnAllCores,
                       native::runOnAllCores,
                       native::serveStandardStreams,
                       native::runProgram,
                       native::ownCommand};
  return static_cast<int>(cli::runCommandLine(host, native::utf8Arguments(count, arguments)));
}
