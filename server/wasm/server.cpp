#include "wasm/server.hpp"

#include "lsp/handlers.hpp"
#include "wasm/imports.hpp"

#include <memory>
#include <utility>

namespace aetext::wasm {
namespace {

/// How long a job may keep a keystroke waiting, where JavaScript can poll.
constexpr std::chrono::milliseconds pollInterval{5};
/// The clock is JavaScript's, and costs more than a step of a job.
constexpr unsigned questionsPerClockReading = 64;

} // namespace

Server::Server(const project::Disk& disk, lsp::LogFilter logFilter)
    : logFilter_(logFilter), session_(*this, lsp::serverRoutes(), disk) {}

void Server::receive(lsp::Frame frame) {
  lsp::isolateFaults(*this, "Reading a message", [&] { session_.connection.receive(std::move(frame)); });
}

void Server::receiveStream(std::string_view bytes) {
  std::vector<lsp::Frame> frames;
  frameReader_.feed(bytes, frames);
  for (lsp::Frame& frame : frames) {
    receive(std::move(frame));
  }
}

Server::Next Server::step() {
  if (session_.serveNext()) {
    return Next::Step;
  }
  if ((inputEnded_ || session_.connection.exitRequested()) && !session_.owesReplies()) {
    log(lsp::LogLevel::Info, session_.connection.exitRequested() ? "Asked to exit." : "The input has ended.");
    return Next::Exit;
  }
  if (jobs_.empty() && !session_.hasSpareWork()) {
    return Next::Wait;
  }
  if (!jobs_.empty()) {
    runNextJob();
  }
  session_.doSpareWork();
  return Next::Step;
}

void Server::runNextJob() {
  const Job job = std::move(jobs_.front());
  jobs_.pop_front();
  nextPoll_ = std::chrono::steady_clock::now() + pollInterval;
  lsp::isolateFaults(*this, "A background job", job.work);
  job.done();
}

/// A job touches only what it owns, so the session may go on in the middle of it, as it would beside a
/// thread.
void Server::serveDuringJob() {
  if (++stopQuestions_ % questionsPerClockReading != 0 || std::chrono::steady_clock::now() < nextPoll_) {
    return;
  }
  do {
    js::pollInput();
  } while (session_.serveNext());
  nextPoll_ = std::chrono::steady_clock::now() + pollInterval;
}

void Server::endPause() {
  std::exchange(afterPause_, nullptr)();
}

void Server::send(std::string body) {
  js::send(body);
}

void Server::runInBackground(std::function<void()> work, std::function<void()> done) {
  jobs_.push_back({std::move(work), std::move(done)});
}

lsp::StopFlag Server::makeStopFlag() {
  const auto flag = std::make_shared<bool>(false);
  const auto isRaised = [this, flag] {
    serveDuringJob();
    return *flag;
  };
  return {[flag] { *flag = true; }, isRaised};
}

void Server::runAfterPause(std::function<void()> done) {
  afterPause_ = std::move(done);
  js::startPause(lsp::pauseMilliseconds);
}

void Server::log(lsp::LogLevel level, std::string_view message) {
  if (logFilter_.takes(level)) {
    js::log(static_cast<int>(level), logFilter_.lineFor(message));
  }
}

void Server::watchProcess(std::int64_t id) {
  js::watchProcess(static_cast<double>(id));
}

std::string Server::programPath() const {
  std::string path;
  js::programPath(path);
  return path;
}

} // namespace aetext::wasm
