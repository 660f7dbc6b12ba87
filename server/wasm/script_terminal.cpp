#include "wasm/script_terminal.hpp"

#include "cli/commands/command.hpp"
#include "wasm/imports.hpp"

namespace aetext::wasm {
namespace {

constexpr std::size_t mostPendingOutput = std::size_t{16} << 10;

} // namespace

ScriptTerminal::ScriptTerminal() : outputIsWatched_(js::isTerminal(static_cast<int>(cli::Stream::Output))) {}

bool ScriptTerminal::isInteractive(cli::Stream stream) const {
  return js::isTerminal(static_cast<int>(stream));
}

bool ScriptTerminal::wantsColor(cli::Stream stream) const {
  return js::wantsColor(static_cast<int>(stream));
}

void ScriptTerminal::print(std::string_view text) {
  pending_ += text;
  if (outputIsWatched_ || pending_.size() > mostPendingOutput) {
    writePending();
  }
}

void ScriptTerminal::writePending() {
  if (!pending_.empty()) {
    js::writeStream(static_cast<int>(cli::Stream::Output), pending_, outputFault_);
    pending_.clear();
  }
}

void ScriptTerminal::flushOutput() {
  writePending();
  if (!outputFault_.empty()) {
    throw cli::Failure("cannot write the output: " + outputFault_);
  }
}

void ScriptTerminal::printError(std::string_view text) {
  // Where both streams go to one place, they keep their order.
  writePending();
  std::string ignored;
  js::writeStream(static_cast<int>(cli::Stream::Error), text, ignored);
}

std::string ScriptTerminal::readSomeInput() {
  std::string bytes;
  std::string fault;
  if (!js::readInput(bytes, fault)) {
    throw cli::Failure("cannot read the input: " + fault);
  }
  return bytes;
}

} // namespace aetext::wasm
