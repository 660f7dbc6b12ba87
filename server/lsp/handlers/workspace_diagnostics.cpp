// The diagnostics of files that are not open: pulled by a client that can, and pushed to any other.

#include "base/uri.hpp"
#include "lsp/diagnostics.hpp"
#include "lsp/handlers.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace aetext::lsp {
namespace {

/// About a millisecond of work. Between two slices the server looks at its messages.
constexpr std::size_t filesPerSlice = 256;

struct ClosedFiles {
  std::vector<std::string> paths;
  std::optional<std::uint64_t> listingRevision;

  /// Of the first `checked` paths, those that have diagnostics, by URI.
  std::map<std::string, DiagnosticReport> reports;
  std::size_t checked = 0;
  std::optional<std::uint64_t> revision;
  bool isBetweenSlices = false;

  /// The URIs that the client was last given diagnostics for.
  std::set<std::string> told;
  bool isPushed = false;
};

struct FilesOutsideProjects {
  bool wanted = false;
  bool read = false;
};

void restartIfOutdated(const project::Workspace& workspace, ClosedFiles& closed) {
  if (std::exchange(closed.listingRevision, workspace.listingRevision()) != workspace.listingRevision()) {
    closed.paths = workspace.filesUnder();
  }
  if (std::exchange(closed.revision, workspace.revision()) != workspace.revision()) {
    closed.reports.clear();
    closed.checked = 0;
    closed.isPushed = false;
  }
}

/// Checks one more slice, and says whether `ClosedFiles::reports` is now complete. If it is not, the session
/// will settle again.
bool checkClosedFiles(Session& session) {
  auto& closed = session.state<ClosedFiles>();
  if (closed.isBetweenSlices) {
    return false;
  }
  restartIfOutdated(session.workspace, closed);
  const std::size_t end = std::min(closed.checked + filesPerSlice, closed.paths.size());
  while (closed.checked < end) {
    const std::string& path = closed.paths[closed.checked++];
    DiagnosticReport report = session.workspace.isOpen(path) ? DiagnosticReport() : reportOn(session, path);
    if (!report.empty()) {
      closed.reports.emplace(session.documents.uriOf(path), std::move(report));
    }
  }
  closed.isBetweenSlices = closed.checked < closed.paths.size();
  if (closed.isBetweenSlices) {
    session.runInBackground([] {}, [&closed] { closed.isBetweenSlices = false; });
  }
  return !closed.isBetweenSlices;
}

void pushClosedFiles(Session& session) {
  auto& closed = session.state<ClosedFiles>();
  if (session.client.pullsDiagnostics || session.workspace.indexing() || !checkClosedFiles(session) ||
      std::exchange(closed.isPushed, true)) {
    return;
  }
  for (const std::string& uri : std::exchange(closed.told, {})) {
    if (!closed.reports.contains(uri) && session.documents.find(uri) == nullptr) {
      publish(session, uri, std::nullopt, {});
    }
  }
  for (const auto& [uri, report] : closed.reports) {
    publish(session, uri, std::nullopt, report);
    closed.told.insert(uri);
  }
}

bool workspacePullWaits(Session& session, Json params) {
  if (awaitsFilesOutsideProjects(session, params)) {
    return true;
  }
  return session.workspace.indexing() ? !session.client.refreshesDiagnostics : !checkClosedFiles(session);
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
  if (session.workspace.indexing()) {
    // No news yet, so the client keeps what it has. A refresh follows.
    result.beginObject().beginArray("items").endArray().endObject();
    return;
  }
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
  for (const auto& [uri, report] : session.state<ClosedFiles>().reports) {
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
  routes.requests["workspace/diagnostic"] = {onWorkspaceDiagnostic, Pace::WholeFile, workspacePullWaits};
  routes.notifications.emplace("textDocument/didOpen", forgetClosedReports);
  routes.whenSettled.push_back(pushClosedFiles);
}

} // namespace aetext::lsp
