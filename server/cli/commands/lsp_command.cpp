#include "cli/commands.hpp"
#include "cli/host.hpp"

#include <algorithm>
#include <charconv>

namespace aetext::cli {
namespace {

class LspCommand final : public Command {
public:
  using Command::Command;

  void declare(Arguments& arguments) override {
    arguments.flag("--stdio", stdio_, "Accepted for editors that pass it; there is no other transport");
    arguments.value("--clientProcessId", clientProcessId_, "PID", "Exit once this process is gone");
    arguments.choice("--log-level", logLevel_, levelNames_, "What to log; debug shows each message's time");
    arguments.value("--log-file", logFile_, "FILE", "Append the log to this file instead of stderr");
  }

  Exit run() override {
    const auto level = std::find(levelNames_.begin(), levelNames_.end(), logLevel_) - levelNames_.begin();
    host_.serve(host_.disk, {static_cast<lsp::LogLevel>(level), logFile_, clientProcess()});
    return Exit::Success;
  }

private:
  std::optional<std::int64_t> clientProcess() const {
    if (clientProcessId_.empty()) {
      return std::nullopt;
    }
    std::int64_t id = 0;
    const char* end = clientProcessId_.data() + clientProcessId_.size();
    if (std::from_chars(clientProcessId_.data(), end, id).ptr != end) {
      throw Failure("--clientProcessId takes a number, not `" + clientProcessId_ + "`");
    }
    return id;
  }

  /// In the order of `LogLevel`.
  const std::vector<std::string> levelNames_ = {"debug", "info", "warning", "error", "off"};
  bool stdio_ = false;
  std::string clientProcessId_;
  std::string logLevel_ = "warning";
  std::string logFile_;
};

} // namespace

std::unique_ptr<Command> makeLspCommand(const Host& host) {
  return std::make_unique<LspCommand>(host);
}

} // namespace aetext::cli
