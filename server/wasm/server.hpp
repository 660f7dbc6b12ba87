#pragma once

#include "lsp/log_filter.hpp"
#include "lsp/session.hpp"

#include <chrono>
#include <deque>

namespace aetext::wasm {

/// A session without threads. JavaScript hands it messages, and calls `step` for as long as there is work.
class Server final : public lsp::Host {
public:
  /// Also known to js/server.ts.
  enum class Next : std::uint8_t { Wait, Step, Exit };

  Server(const project::Disk& disk, lsp::LogFilter logFilter);

  // These only queue, so they may also be called while a job polls for input.
  void receive(lsp::Frame frame);
  void receiveStream(std::string_view bytes);
  void endInput() { inputEnded_ = true; }

  /// Serves one message, or else runs one job and a slice of the spare work.
  Next step();
  void endPause();
  int exitCode() const { return session_.connection.exitCode(); }

  void send(std::string body) override;
  void runInBackground(std::function<void()> work, std::function<void()> done) override;
  lsp::StopFlag makeStopFlag() override;
  void runAfterPause(std::function<void()> done) override;
  std::size_t mostJobs() const override { return 1; }
  bool logs(lsp::LogLevel level) const override { return logFilter_.takes(level); }
  void log(lsp::LogLevel level, std::string_view message) override;
  void watchProcess(std::int64_t id) override;
  std::string programPath() const override;

private:
  struct Job {
    std::function<void()> work;
    std::function<void()> done;
  };

  void runNextJob();
  void serveDuringJob();

  lsp::LogFilter logFilter_;
  lsp::FrameReader frameReader_;
  std::deque<Job> jobs_;
  std::chrono::steady_clock::time_point nextPoll_;
  unsigned stopQuestions_ = 0;
  std::function<void()> afterPause_;
  bool inputEnded_ = false;
  lsp::Session session_;
};

} // namespace aetext::wasm
