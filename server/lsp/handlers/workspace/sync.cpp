// Keeps the open documents in step with the client.

#include "base/uri.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/text_changes.hpp"
#include "lsp/session.hpp"
#include "project/project.hpp"

#include <limits>

namespace aetext::lsp {
namespace {

/// A few cursors far apart cost less one by one than the text between them would.
constexpr std::size_t mostChangesParsedApart = 8;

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

TextChange readChange(Json change) {
  const std::string& text = change["text"].string();
  if (const Json range = change["range"]) {
    return {readPosition(range["start"]), readPosition(range["end"]), text};
  }
  return {{}, {std::numeric_limits<std::int32_t>::max(), 0}, text};
}

/// Whether the other files take long to check again, as do the controllers that play a long clip.
bool hasSlowDependents(const project::Workspace& workspace, const project::SourceFile& file) {
  constexpr Offset longestShortClip = 64 << 10;
  const bool isLongClip = file.role() == project::FileRole::Clip && file.text().size() > longestShortClip;
  const project::Project* game = workspace.projectOf(file);
  return game != nullptr && (game->isLarge() || isLongClip);
}

void onDidChange(Session& session, Json params) {
  OpenDocument& document = openDocumentOf(session, params);
  // All are read first, so that a batch with a malformed change is refused as a whole.
  std::vector<TextChange> changes;
  for (const Json change : params["contentChanges"].items()) {
    changes.push_back(readChange(change));
  }
  document.version = versionOr(params["textDocument"]["version"], document.version);
  session.documents.touch(document);

  const Text& text = document.file->text();
  const ColumnUnit unit = session.client.columnUnit;
  if (changes.size() > mostChangesParsedApart) {
    const TextEdit merged = mergeChanges(text, changes, unit);
    session.workspace.edit(*document.file, merged.span, merged.text);
  } else {
    for (const TextChange& change : changes) {
      session.workspace.edit(*document.file, spanBetween(text, change.start, change.end, unit), change.text);
    }
  }
  dropRequestsAbout(session, document.uri);
  if (hasSlowDependents(session.workspace, *document.file)) {
    session.awaitPause();
  }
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
    session.publisher.askForPull();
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
