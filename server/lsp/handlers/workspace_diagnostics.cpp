// The diagnostics of files that are not open: pulled by a client that can, and pushed to any other.

#include "lsp/diagnostics.hpp"
#include "lsp/handlers.hpp"
#include "lsp/uri.hpp"

#include <set>
#include <utility>

namespace aetext::lsp {
namespace {

/// With more files than this, checking them all would be felt in each keystroke, so it waits for a pause.
constexpr std::size_t maxFilesCheckedAtOnce = 300;
constexpr std::chrono::milliseconds typingPause{300};

struct ClosedFiles {
  /// Of the files that have diagnostics, by URI.
  std::map<std::string, DiagnosticReport> reports;
  std::optional<std::uint64_t> revision;
  std::size_t fileCount = 0;
  /// The URIs that the client was last given diagnostics for.
  std::set<std::string> told;
  bool isWaitingForPause = false;
};

struct FilesOutsideProjects {
  bool wanted = false;
  bool read = false;
};

const std::map<std::string, DiagnosticReport>& closedFileReports(Session& session) {
  auto& closed = session.state<ClosedFiles>();
  if (closed.revision == session.workspace.revision()) {
    return closed.reports;
  }
  const std::vector<std::string> paths = session.workspace.filesUnder();
  closed.revision = session.workspace.revision();
  closed.fileCount = paths.size();
  closed.reports.clear();
  for (const std::string& path : paths) {
    DiagnosticReport report = session.workspace.isOpen(path) ? DiagnosticReport() : reportOn(session, path);
    if (!report.empty()) {
      closed.reports.emplace(session.documents.uriOf(path), std::move(report));
    }
  }
  return closed.reports;
}

void pushClosedFilesNow(Session& session) {
  const auto& reports = closedFileReports(session);
  auto& told = session.state<ClosedFiles>().told;
  for (const std::string& uri : std::exchange(told, {})) {
    if (!reports.contains(uri) && session.documents.find(uri) == nullptr) {
      publish(session, uri, std::nullopt, {});
    }
  }
  for (const auto& [uri, report] : reports) {
    publish(session, uri, std::nullopt, report);
    told.insert(uri);
  }
}

void pushClosedFiles(Session& session) {
  auto& closed = session.state<ClosedFiles>();
  const std::uint64_t revision = session.workspace.revision();
  if (session.client.pullsDiagnostics || closed.isWaitingForPause || closed.revision == revision ||
      session.workspace.indexing()) {
    return;
  }
  if (closed.fileCount <= maxFilesCheckedAtOnce) {
    pushClosedFilesNow(session);
    return;
  }
  closed.isWaitingForPause = true;
  session.host.runLater(typingPause, [&session, &closed, revision] {
    closed.isWaitingForPause = false;
    if (session.connection.running()) {
      const auto push = session.workspace.revision() == revision ? pushClosedFilesNow : pushClosedFiles;
      push(session);
    }
  });
}

bool workspacePullAwaitsIndex(Session& session, Json params) {
  return awaitsFilesOutsideProjects(session, params) ||
         (!session.client.refreshesDiagnostics && session.workspace.indexing());
}

/// Writes the items of one answer to `workspace/diagnostic`.
class WorkspaceReport {
public:
  WorkspaceReport(Json previousResultIds, JsonWriter& out) : out_(out) {
    for (const Json previous :
         previousResultIds.isArray() ? previousResultIds.items() : std::vector<Json>()) {
      known_[uriKey(previous["uri"].string())] = {previous["uri"].string(), previous["value"].string()};
    }
  }

  /// Notes a file that the client has diagnostics for, even if it does not say so.
  void assumeKnown(const std::string& uri) { known_.try_emplace(uriKey(uri), Known{uri}); }

  void add(const std::string& uri, std::optional<std::int64_t> version, const DiagnosticReport& report) {
    const auto known = known_.extract(uriKey(uri));
    const std::string previousId = known ? known.mapped().resultId : "";
    if (report.empty() && (!known || previousId == report.resultId())) {
      return;
    }
    out_.beginObject().field("uri", uri).key("version");
    report.writeFields(version ? out_.value(*version) : out_.null(), previousId);
    out_.endObject();
  }

  /// Those that are left were mended or deleted.
  void clearTheRest() {
    while (!known_.empty()) {
      add(std::string(known_.begin()->second.uri), std::nullopt, {});
    }
  }

private:
  struct Known {
    std::string uri;
    std::string resultId = {};
  };

  JsonWriter& out_;
  std::map<std::string, Known> known_;
};

void onWorkspaceDiagnostic(Session& session, Json params, JsonWriter& result) {
  WorkspaceReport answer(params["previousResultIds"], result.beginObject().beginArray("items"));
  auto& told = session.state<ClosedFiles>().told;
  for (const std::string& uri : std::exchange(told, {})) {
    answer.assumeKnown(uri);
  }
  const auto add = [&](const std::string& uri, std::optional<std::int64_t> version,
                       const DiagnosticReport& report) {
    answer.add(uri, version, report);
    if (!report.empty()) {
      told.insert(uri);
    }
  };
  for (const auto& [uri, report] : closedFileReports(session)) {
    add(uri, std::nullopt, report);
  }
  // A client pulls only what it shows, and a rename opens files without showing them.
  for (const auto& [key, document] : session.documents.all()) {
    if (!document.file->path().empty()) {
      add(document.uri, document.version, reportOn(session, session.targetOf(document)));
    }
  }
  answer.clearTheRest();
  result.endArray().endObject();
}

/// Outside a project, opening a file changes nothing but which list it belongs on.
void forgetClosedReports(Session& session, Json /*params*/) {
  session.state<ClosedFiles>().revision.reset();
}

} // namespace

bool awaitsFilesOutsideProjects(Session& session, Json /*params*/) {
  auto& files = session.state<FilesOutsideProjects>();
  if (!std::exchange(files.wanted, true)) {
    session.workspace.readFilesOutsideProjects(true);
  }
  files.read = files.read || !session.workspace.indexingOutsideProjects();
  return !files.read;
}

void addWorkspaceDiagnosticRoutes(Routes& routes) {
  routes.requests["workspace/diagnostic"] = {onWorkspaceDiagnostic, Pace::WholeFile,
                                             workspacePullAwaitsIndex};
  routes.notifications.emplace("textDocument/didOpen", forgetClosedReports);
  routes.whenSettled.push_back(pushClosedFiles);
}

} // namespace aetext::lsp
