#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace aetext::lsp {

/// What a session needs from the process around it. Tests and fuzzers supply one without threads.
/// Every call comes from the session's own thread.
class Host {
public:
  virtual ~Host() = default;

  /// Takes one message for the client, without its header. Never blocks.
  virtual void send(std::string body) = 0;
  /// Runs `work` on another thread, and later `done` on the session's. `work` must touch only what it owns.
  /// `done` runs even if `work` throws, but never before this call has returned.
  virtual void runInBackground(std::function<void()> work, std::function<void()> done) = 0;
  /// Ends the server once that process is gone.
  virtual void watchProcess(std::int64_t id) = 0;
  /// Of the running program; empty if it is unknown.
  virtual std::string programPath() const = 0;
};

} // namespace aetext::lsp
