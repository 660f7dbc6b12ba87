#pragma once

#include "lsp/host.hpp"

#include <deque>
#include <memory>
#include <utility>
#include <vector>

namespace aetext::testing {

/// Lets a session run without threads: it keeps what is sent, and runs jobs only when told to.
class RecordingHost final : public lsp::Host {
public:
  void send(std::string body) override { sent_.push_back(std::move(body)); }
  lsp::StopFlag makeStopFlag() override {
    const auto flag = std::make_shared<bool>(false);
    return {[flag] { *flag = true; }, [flag]() -> bool { return *flag; }};
  }

  void runInBackground(std::function<void()> work, std::function<void()> done) override {
    steps_.push_back(std::move(work));
    steps_.push_back(std::move(done));
  }
  void runAfterPause(std::function<void()> done) override { afterPause_ = std::move(done); }
  std::size_t mostJobs() const override { return 1; }
  bool logs(lsp::LogLevel /*level*/) const override { return false; }
  void log(lsp::LogLevel /*level*/, std::string_view /*message*/) override {}
  void watchProcess(std::int64_t /*id*/) override {}
  std::string programPath() const override { return {}; }

  /// The messages since the last call.
  std::vector<std::string> takeSent() { return std::exchange(sent_, {}); }

  /// Also those that the jobs start.
  void runJobs() {
    while (!steps_.empty()) {
      const std::function<void()> step = std::move(steps_.front());
      steps_.pop_front();
      step();
    }
  }

  void pause() {
    if (afterPause_) {
      std::exchange(afterPause_, nullptr)();
    }
  }

private:
  std::function<void()> afterPause_;
  std::vector<std::string> sent_;
  std::deque<std::function<void()>> steps_;
};

} // namespace aetext::testing
