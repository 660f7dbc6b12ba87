#include "wasm/script_terminal.hpp"

#include "cli/commands/command.hpp"
#include "wasm/imports.hpp"

#include <algorithm>
#include <utility>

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

bool ScriptTerminal::readMore() {
  std::string bytes;
  std::string fault;
  if (!js::readInput(bytes, fault)) {
    throw cli::Failure("cannot read the input: " + fault);
  }
  unread_ += bytes;
  return !bytes.empty();
}

std::string ScriptTerminal::readAllInput(std::size_t limit) {
  while (unread_.size() < limit && readMore()) {
  }
  unread_.resize(std::min(unread_.size(), limit));
  return std::exchange(unread_, {});
}

std::optional<std::string> ScriptTerminal::readInputLine() {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    const std::size_t searched = unread_.size();
    end = readMore() ? unread_.find('\n', searched) : searched;
  }
  if (unread_.empty()) {
    return std::nullopt;
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  return line;
}

} // namespace aetext::wasm
