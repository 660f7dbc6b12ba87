// Runs the workspace's index jobs in the background, and tells the client when to ask again.

#include "lsp/diagnostics.hpp"
#include "lsp/handlers.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace aetext::lsp {
namespace {

struct Indexing {
  struct SeenReport {
    std::uint64_t stamp = 0;
    /// Empty if it was not worked out.
    std::string resultId;
  };

  std::size_t runningJobs = 0;
  /// Jobs have changed the workspace since the client last heard of it.
  bool learntMore = false;
  std::uint64_t announcedRevision = 0;
  /// For each open document, by URI.
  std::map<std::string, SeenReport> seenReports;
};

void startJobs(Session& session) {
  static const std::size_t maxJobs = std::max(std::thread::hardware_concurrency(), 2U) * 2;
  auto& state = session.state<Indexing>();
  while (state.runningJobs < maxJobs) {
    std::optional<project::IndexJob> job = session.workspace.takeJob();
    if (!job) {
      return;
    }
    ++state.runningJobs;
    // If the job should throw, this empty result still ends it.
    const auto result = std::make_shared<project::IndexResult>(project::IndexResult{.owner = job->owner});
    const auto work = [result, task = std::make_shared<project::IndexJob>(std::move(*job)),
                       disk = &session.workspace.disk()] {
      *result = project::runJob(*disk, std::move(*task));
    };
    session.runInBackground(work, [result, &session, &state] {
      --state.runningJobs;
      const std::uint64_t before = session.workspace.revision();
      session.workspace.merge(std::move(*result));
      state.learntMore = state.learntMore || session.workspace.revision() != before;
    });
  }
}

/// Whether the diagnostics may have changed of an open document that was not itself edited.
bool editsAffectedOthers(Session& session) {
  auto& seen = session.state<Indexing>().seenReports;
  std::map<std::string, Indexing::SeenReport> now;
  bool affected = false;
  for (const auto& [key, document] : session.documents.all()) {
    Indexing::SeenReport& report = now[key] = {document.stamp};
    if (const auto before = seen.find(key); before != seen.end() && before->second.stamp == document.stamp) {
      report.resultId = reportOn(session, session.targetOf(document)).resultId();
      affected = affected || report.resultId != before->second.resultId;
    }
  }
  seen = std::move(now);
  return affected;
}

void askClientToRefresh(Session& session) {
  auto& state = session.state<Indexing>();
  const std::uint64_t revision = session.workspace.revision();
  if (session.workspace.indexing() || std::exchange(state.announcedRevision, revision) == revision) {
    return;
  }
  const bool learntMore = std::exchange(state.learntMore, false);
  const bool canRefresh = session.client.pullsDiagnostics && session.client.refreshesDiagnostics;
  if (canRefresh && (editsAffectedOthers(session) || learntMore)) {
    session.refreshDiagnostics();
  }
  if (learntMore) {
    session.refreshHintsAndLenses();
  }
}

void keepIndexing(Session& session) {
  startJobs(session);
  askClientToRefresh(session);
}

} // namespace

void addIndexingRoutes(Routes& routes) {
  routes.whenSettled.push_back(keepIndexing);
}

} // namespace aetext::lsp
