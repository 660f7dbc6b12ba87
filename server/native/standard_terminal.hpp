#pragma once

#include "cli/terminal.hpp"

#include <string>
#include <vector>

namespace aetext::native {

/// The process's own streams. Make it before anything is read or written.
class StandardTerminal final : public cli::Terminal {
public:
  StandardTerminal();

  bool isInteractive(cli::Stream stream) const override;
  /// On a terminal, unless `NO_COLOR` is set.
  bool wantsColor(cli::Stream stream) const override;

  void print(std::string_view text) override;
  void flushOutput() override;
  void printError(std::string_view text) override;

private:
  std::string readSomeInput() override;
};

/// Without the program's name.
std::vector<std::string> utf8Arguments(int count, char** arguments);

} // namespace aetext::native
