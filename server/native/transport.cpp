#include "native/transport.hpp"

#include "native/standard_streams.hpp"

#include <array>
#include <thread>
#include <utility>

namespace aetext::native {
namespace {

/// What a pipe holds.
constexpr std::size_t sliceSize = std::size_t{64} << 10;

} // namespace

void Inbox::start(std::function<void()> wake) {
  std::thread([this, onArrival = std::move(wake)] { readUntilEnd(onArrival); }).detach();
}

Inbox::Delivery Inbox::take() {
  const std::lock_guard lock(mutex_);
  return {std::exchange(arrived_.frames, {}), arrived_.ended};
}

void Inbox::readUntilEnd(const std::function<void()>& wake) {
  lsp::FrameReader reader;
  std::vector<lsp::Frame> frames;
  std::array<char, sliceSize> buffer;
  for (bool ended = false; !ended;) {
    const std::size_t count = readInput(buffer).value_or(0);
    ended = count == 0;
    reader.feed({buffer.data(), count}, frames);
    if (frames.empty() && !ended) {
      continue;
    }
    {
      const std::lock_guard lock(mutex_);
      std::move(frames.begin(), frames.end(), std::back_inserter(arrived_.frames));
      arrived_.ended = ended;
    }
    frames.clear();
    wake();
  }
}

void Outbox::post(std::string body) {
  std::string header = lsp::frameHeader(body.size());
  std::unique_lock lock(mutex_);
  if (broken_) {
    return;
  }
  // Most replies are small, and waking the thread would take longer than writing them.
  if (pieces_.empty() && outputTakesAtOnce(header.size() + body.size())) {
    broken_ = !writeOutput(header.append(body));
    return;
  }
  if (body.size() < sliceSize) {
    pieces_.push_back(std::move(header.append(body)));
  } else {
    pieces_.push_back(std::move(header));
    pieces_.push_back(std::move(body));
  }
  if (!std::exchange(threadStarted_, true)) {
    std::thread([this] { writeUntilBroken(); }).detach();
  }
  lock.unlock();
  posted_.notify_one();
}

void Outbox::flush(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  while (!pieces_.empty() && !broken_) {
    if (progressed_.wait_for(lock, patience) == std::cv_status::timeout) {
      return;
    }
  }
}

void Outbox::writeUntilBroken() {
  std::unique_lock lock(mutex_);
  while (!broken_) {
    posted_.wait(lock, [this] { return !pieces_.empty(); });
    const std::string_view piece = pieces_.front();
    lock.unlock();
    writeInSlices(piece);
    lock.lock();
    pieces_.pop_front();
    progressed_.notify_one();
  }
}

void Outbox::writeInSlices(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size() && !broken_; at += sliceSize) {
    broken_ = !writeOutput(bytes.substr(at, sliceSize));
    progressed_.notify_one();
  }
}

} // namespace aetext::native
