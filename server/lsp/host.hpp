#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace aetext::lsp {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error, Off };

/// The moment of `Host::runAfterPause`: longer than the time between two letters of a word.
inline constexpr int pauseMilliseconds = 200;

/// Tells a background job to stop. The session raises it, and any thread may ask.
struct StopFlag {
  std::function<void()> raise;
  std::function<bool()> isRaised;
};

/// What a session needs from the process around it. Tests and fuzzers supply one without threads.
/// Every call comes from the session's own thread.
class Host {
public:
  virtual ~Host() = default;

  /// Takes one message for the client, without its header. Never blocks.
  virtual void send(std::string body) = 0;

  /// Runs `work`, on another thread if there is one, and later `done` on the session's. `work` must touch
  /// only what it owns. `done` runs even if `work` throws, but never before this call has returned.
  virtual void runInBackground(std::function<void()> work, std::function<void()> done) = 0;
  virtual StopFlag makeStopFlag() = 0;
  /// Runs `done` once this has not been called for a moment. Each call replaces the one before it.
  virtual void runAfterPause(std::function<void()> done) = 0;
  /// How many jobs at a time keep the machine busy. At least 1.
  virtual std::size_t mostJobs() const = 0;

  /// Ask first where the message costs time to build.
  virtual bool logs(LogLevel level) const = 0;
  virtual void log(LogLevel level, std::string_view message) = 0;

  /// Ends the server once that process is gone.
  virtual void watchProcess(std::int64_t id) = 0;
  /// Of the running program; empty if it is unknown.
  virtual std::string programPath() const = 0;
};

} // namespace aetext::lsp
