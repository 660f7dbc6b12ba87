// Indexing on threads of its own, for a caller that has no event loop.

#include "project/workspace.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace aetext::project {

void Workspace::indexAll(unsigned threads, const std::function<void(IndexProgress)>& report) {
  // A few files are read sooner than threads are started.
  constexpr std::size_t filesWorthThreads = 256;
  const auto mergeAndReport = [&](IndexResult result) {
    merge(std::move(result));
    if (report && indexing()) {
      report(progress());
    }
  };
  while (indexing() && progress().filesFound < filesWorthThreads) {
    mergeAndReport(runJob(disk(), takeJob().value()));
  }
  if (!indexing()) {
    return;
  }

  std::mutex mutex;
  std::condition_variable merged;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (indexing()) {
      std::optional<IndexJob> job = takeJob();
      if (!job) {
        merged.wait(lock);
        continue;
      }
      lock.unlock();
      IndexResult result = runJob(disk(), std::move(*job));
      lock.lock();
      mergeAndReport(std::move(result));
      merged.notify_all();
    }
  };
  std::vector<std::thread> helpers(
      std::max(threads == 0 ? std::thread::hardware_concurrency() : threads, 1U) - 1);
  for (std::thread& helper : helpers) {
    helper = std::thread(work);
  }
  work();
  for (std::thread& helper : helpers) {
    helper.join();
  }
}

} // namespace aetext::project
