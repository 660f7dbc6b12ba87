// Diagnostics: pulled by a client that can, and pushed to any other. The `Publisher` does the work.

#include "lsp/handlers.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

/// A client that cannot be told to ask again must get the full answer the first time.
bool documentPullWaits(const Session& session, Json params) {
  return !session.client.refreshesDiagnostics && awaitsIndex(session, params);
}

bool workspacePullWaits(const Session& session, Json params) {
  if (awaitsFilesOutsideProjects(session, params)) {
    return true;
  }
  return session.workspace.indexing() ? !session.client.refreshesDiagnostics
                                      : !session.publisher.knowsClosedFiles();
}

void onDocumentPull(Session& session, Json params, JsonWriter& result) {
  session.publisher.writeDocumentReport(result, params["textDocument"]["uri"].string(),
                                        params["previousResultId"].stringOr(""));
}

void onWorkspacePull(Session& session, Json params, JsonWriter& result) {
  session.publisher.writeWorkspaceReport(result, params["previousResultIds"]);
}

void tellPublisherOfOpening(Session& session, Json /*params*/) {
  session.publisher.documentOpened();
}

void tellPublisherOfClosing(Session& session, Json params) {
  session.publisher.documentClosed(params["textDocument"]["uri"].string());
}

} // namespace

void addDiagnosticRoutes(Routes& routes) {
  routes.requests["textDocument/diagnostic"] = {onDocumentPull, Pace::WholeFile, documentPullWaits};
  routes.requests[Publisher::workspacePull] = {onWorkspacePull, Pace::WholeFile, workspacePullWaits,
                                               askForFilesOutsideProjects};
  routes.notifications.emplace("textDocument/didOpen", tellPublisherOfOpening);
  routes.notifications.emplace("textDocument/didClose", tellPublisherOfClosing);
  routes.whenSettled.push_back([](Session& session) { session.publisher.announceChanges(); });
}

} // namespace aetext::lsp
