#pragma once

// Stdin and stdout each have a blocking thread of their own: on libuv's shared pool a read would wait behind
// the index. Neither thread can be interrupted, so both objects must live until the process ends.

#include "lsp/protocol/framing.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace aetext::native {

class Inbox {
public:
  struct Delivery {
    std::vector<lsp::Frame> frames;
    /// Nothing will follow these frames.
    bool ended = false;
  };

  /// Starts reading stdin. `wake` is called on the reading thread when there is something to take.
  void start(std::function<void()> wake);
  Delivery take();

private:
  void readUntilEnd(const std::function<void()>& wake);

  std::mutex mutex_;
  Delivery arrived_;
};

class Outbox {
public:
  /// Frames a message and sends it to stdout, without ever waiting for the client.
  void post(std::string body);
  /// Waits until all is written, or until the client has read nothing for `patience`.
  void flush(std::chrono::milliseconds patience);
  bool broken() const { return broken_; }

private:
  void writeUntilBroken();
  void writeInSlices(std::string_view bytes);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable progressed_;
  /// The front one stays here while it is being written.
  std::deque<std::string> pieces_;
  bool threadStarted_ = false;
  std::atomic<bool> broken_ = false;
};

} // namespace aetext::native
