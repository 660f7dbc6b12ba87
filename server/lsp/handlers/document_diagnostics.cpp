// The diagnostics of one document: pulled by a client that can, and pushed to any other.

#include "lsp/diagnostics.hpp"
#include "lsp/handlers.hpp"

#include <utility>

namespace aetext::lsp {
namespace {

struct PushedDocuments {
  struct Entry {
    std::uint64_t stamp = 0;
    std::string resultId;
  };

  /// By URI.
  std::map<std::string, Entry> entries;
  std::uint64_t workspaceRevision = 0;
};

/// A client that cannot be told to ask again must get the full answer the first time.
bool pullAwaitsIndex(Session& session, Json params) {
  return !session.client.refreshesDiagnostics && awaitsIndex(session, params);
}

/// Clients also pull a document as they close it, so a file that is gone is no error.
void onDiagnostic(Session& session, Json params, JsonWriter& result) {
  const std::optional<Target> target = session.findTarget(params["textDocument"]["uri"].string());
  const DiagnosticReport report = target ? reportOn(session, *target) : DiagnosticReport();
  report.writeFields(result.beginObject(), params["previousResultId"].stringOr(""));
  result.endObject();
}

void pushOpenDocuments(Session& session) {
  if (session.client.pullsDiagnostics) {
    return;
  }
  auto& pushed = session.state<PushedDocuments>();
  const std::uint64_t revision = session.workspace.revision();
  const bool othersChanged =
      !session.workspace.indexing() && std::exchange(pushed.workspaceRevision, revision) != revision;
  for (const auto& [key, document] : session.documents.all()) {
    PushedDocuments::Entry& entry = pushed.entries[document.uri];
    const bool edited = std::exchange(entry.stamp, document.stamp) != document.stamp;
    if (!edited && !othersChanged) {
      continue;
    }
    const DiagnosticReport report = reportOn(session, session.targetOf(document));
    const std::string resultId = report.resultId();
    if (std::exchange(entry.resultId, resultId) != resultId || edited) {
      publish(session, document.uri, document.version, report);
    }
  }
}

void clearClosedDocument(Session& session, Json params) {
  if (!session.client.pullsDiagnostics) {
    const std::string& uri = params["textDocument"]["uri"].string();
    session.state<PushedDocuments>().entries.erase(uri);
    publish(session, uri, std::nullopt, {});
  }
}

} // namespace

void addDiagnosticRoutes(Routes& routes) {
  routes.requests["textDocument/diagnostic"] = {onDiagnostic, Pace::WholeFile, pullAwaitsIndex};
  routes.notifications.emplace("textDocument/didClose", clearClosedDocument);
  routes.whenSettled.push_back(pushOpenDocuments);
}

} // namespace aetext::lsp
