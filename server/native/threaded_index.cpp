#include "native/threaded_index.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace aetext::native {

void indexOnAllCores(project::Workspace& workspace, const cli::ProgressReport& report) {
  // A few files are read sooner than threads are started.
  constexpr std::size_t filesWorthThreads = 256;
  const auto mergeAndReport = [&](project::IndexResult result) {
    workspace.merge(std::move(result));
    if (report && workspace.indexing()) {
      report(workspace.progress());
    }
  };
  while (workspace.indexing() && workspace.progress().filesFound < filesWorthThreads) {
    mergeAndReport(project::runJob(workspace.disk(), workspace.takeJob().value()));
  }
  if (!workspace.indexing()) {
    return;
  }

  std::mutex mutex;
  std::condition_variable merged;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (workspace.indexing()) {
      std::optional<project::IndexJob> job = workspace.takeJob();
      if (!job) {
        merged.wait(lock);
        continue;
      }
      lock.unlock();
      project::IndexResult result = project::runJob(workspace.disk(), std::move(*job));
      lock.lock();
      mergeAndReport(std::move(result));
      merged.notify_all();
    }
  };
  std::vector<std::thread> helpers(std::max(std::thread::hardware_concurrency(), 1U) - 1);
  for (std::thread& helper : helpers) {
    helper = std::thread(work);
  }
  work();
  for (std::thread& helper : helpers) {
    helper.join();
  }
}

} // namespace aetext::native
