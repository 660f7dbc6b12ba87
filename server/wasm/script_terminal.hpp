#pragma once

#include "cli/terminal.hpp"

#include <string>

namespace aetext::wasm {

/// The streams that JavaScript supplies, buffered as C's own are.
class ScriptTerminal final : public cli::Terminal {
public:
  ScriptTerminal();

  bool isInteractive(cli::Stream stream) const override;
  bool wantsColor(cli::Stream stream) const override;

  void print(std::string_view text) override;
  void flushOutput() override;
  void printError(std::string_view text) override;

  /// As `flushOutput`, but a failure is only remembered.
  void writePending();

private:
  std::string readSomeInput() override;

  bool outputIsWatched_;
  std::string pending_;
  std::string outputFault_;
};

} // namespace aetext::wasm
