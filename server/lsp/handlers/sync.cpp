#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "lsp/uri.hpp"

namespace aetext::lsp {
namespace {

/// A position in a request that waits for the index means nothing once the text has changed.
void dropRequestsAbout(Session& session, const std::string& uri) {
  if (session.connection.hasWaiting()) {
    session.connection.dropWaiting([key = uriKey(uri)](Json params) {
      return params["position"] && uriKey(params["textDocument"]["uri"].stringOr("")) == key;
    });
  }
}

OpenDocument& openDocumentOf(Session& session, Json params) {
  const std::string& uri = params["textDocument"]["uri"].string();
  OpenDocument* document = session.documents.find(uri);
  if (document == nullptr) {
    throw RequestError(ErrorCode::InvalidParams, uri + " is not open.");
  }
  return *document;
}

std::int64_t versionOr(Json version, std::int64_t fallback) {
  return version.isNumber() ? version.integer() : fallback;
}

void onDidOpen(Session& session, Json params) {
  const Json item = params["textDocument"];
  session.documents.open(item["uri"].string(), versionOr(item["version"], 0), item["text"].string());
}

void onDidChange(Session& session, Json params) {
  OpenDocument& document = openDocumentOf(session, params);
  const Text& text = document.file->text();
  const Positions positions(text, session.client.columnUnit);
  const auto spanOf = [&](Json change) {
    return change["range"] ? positions.span(change["range"]) : Span{0, text.size()};
  };

  // A batch with a malformed change is refused as a whole.
  const std::vector<Json> changes = params["contentChanges"].items();
  for (const Json change : changes) {
    spanOf(change);
    change["text"].string();
  }
  document.version = versionOr(params["textDocument"]["version"], document.version);
  for (const Json change : changes) {
    session.documents.edit(document, spanOf(change), change["text"].string());
  }
  dropRequestsAbout(session, document.uri);
}

/// The editor may have saved it in another encoding, which the buffer does not show.
void onDidSave(Session& session, Json params) {
  OpenDocument& document = openDocumentOf(session, params);
  const language::Document* content = document.file->document();
  const auto savedEncoding = [&] { return content != nullptr ? content->savedEncoding() : Encoding::Utf8; };
  const Encoding before = savedEncoding();
  session.workspace.saved(*document.file);
  if (savedEncoding() != before) {
    session.documents.touch(document);
    session.refreshDiagnostics();
  }
}

void onDidClose(Session& session, Json params) {
  const std::string& uri = params["textDocument"]["uri"].string();
  dropRequestsAbout(session, uri);
  session.documents.close(uri);
}

} // namespace

void addSyncRoutes(Routes& routes) {
  routes.notifications.emplace("textDocument/didOpen", onDidOpen);
  routes.notifications.emplace("textDocument/didChange", onDidChange);
  routes.notifications.emplace("textDocument/didSave", onDidSave);
  routes.notifications.emplace("textDocument/didClose", onDidClose);
}

} // namespace aetext::lsp
