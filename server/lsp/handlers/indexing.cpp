// Runs the workspace's index jobs in the background, shows their progress, and tells the client when to ask
// again.

#include "lsp/diagnostics.hpp"
#include "lsp/handlers.hpp"
#include "project/project.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace aetext::lsp {
namespace {

/// A rescan of fewer files is over before anyone could read about it.
constexpr std::size_t filesWorthProgress = 1000;

enum class ProgressPhase : std::uint8_t { Hidden, Requested, Shown };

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

  ProgressPhase phase = ProgressPhase::Hidden;
  std::int64_t progressCount = 0;
  std::size_t shownFiles = 0;

  std::string token() const { return "aetext/indexing/" + std::to_string(progressCount); }
};

void sendProgress(Session& session, std::string_view kind, const std::string& message) {
  session.connection.notify("$/progress", [&](JsonWriter& params) {
    params.beginObject()
        .field("token", session.state<Indexing>().token())
        .beginObject("value")
        .field("kind", kind);
    if (kind == "begin") {
      params.field("title", "Indexing");
    }
    if (!message.empty()) {
      params.field("message", message);
    }
    params.endObject().endObject();
  });
}

bool isLongScan(const project::Workspace& workspace) {
  const std::vector<const project::Project*> projects = workspace.projects();
  return workspace.progress().filesFound >= filesWorthProgress ||
         std::any_of(projects.begin(), projects.end(),
                     [](const project::Project* each) { return !each->index().complete(); });
}

void showProgress(Session& session) {
  auto& state = session.state<Indexing>();
  const project::IndexProgress progress = session.workspace.progress();
  if (state.phase == ProgressPhase::Shown && !session.workspace.indexing()) {
    sendProgress(session, "end", {});
    state.phase = ProgressPhase::Hidden;
  } else if (state.phase == ProgressPhase::Shown &&
             progress.filesRead >= state.shownFiles + filesWorthProgress) {
    state.shownFiles = progress.filesRead;
    sendProgress(session, "report", std::to_string(progress.filesRead) + " files");
  } else if (state.phase == ProgressPhase::Hidden && session.client.showsProgress &&
             session.workspace.indexing() && isLongScan(session.workspace)) {
    state.phase = ProgressPhase::Requested;
    state.shownFiles = 0;
    ++state.progressCount;
    const auto writeToken = [&](JsonWriter& params) {
      params.beginObject().field("token", state.token()).endObject();
    };
    // A client that refuses is not asked again.
    session.connection.request("window/workDoneProgress/create", writeToken, [&session, &state](Json result) {
      if (result.exists()) {
        state.phase = ProgressPhase::Shown;
        sendProgress(session, "begin", {});
        showProgress(session);
      }
    });
  }
}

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
  showProgress(session);
  startJobs(session);
  askClientToRefresh(session);
}

} // namespace

void addIndexingRoutes(Routes& routes) {
  routes.whenSettled.push_back(keepIndexing);
}

} // namespace aetext::lsp
