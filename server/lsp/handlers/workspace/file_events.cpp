// Workspace folders, and the client's news of files on disk. The server holds no watcher of its own.

#include "base/uri.hpp"
#include "base/virtual_paths.hpp"
#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "project/project.hpp"

#include <utility>

namespace aetext::lsp {
namespace {

constexpr std::string_view watchMethod = "workspace/didChangeWatchedFiles";

/// A moved folder is a single event, so all is watched and the server filters. Without a `root`, that is all
/// in the workspace's folders.
void watchFiles(Session& session, const std::string& root) {
  session.connection.request("client/registerCapability", [&](JsonWriter& params) {
    params.beginObject().beginArray("registrations").beginObject();
    params.field("id", "files" + root).field("method", watchMethod);
    params.beginObject("registerOptions").beginArray("watchers").beginObject().key("globPattern");
    if (root.empty()) {
      params.value("**/*");
    } else {
      params.beginObject()
          .field("baseUri", isVirtualPath(root) ? uriOfVirtualPath(root) : uriOfPath(root))
          .field("pattern", "**/*")
          .endObject();
    }
    params.endObject().endArray().endObject().endObject().endArray().endObject();
  });
}

void stopWatchingFiles(Session& session, const std::string& root) {
  session.connection.request("client/unregisterCapability", [&](JsonWriter& params) {
    // The protocol spells it so.
    params.beginObject().beginArray("unregisterations").beginObject();
    params.field("id", "files" + root).field("method", watchMethod).endObject().endArray().endObject();
  });
}

void watchOuterProjects(Session& session) {
  WatchedProjects& watched = session.watchedProjects;
  const std::uint64_t revision = session.workspace.revision();
  if (!session.client.watchesAnyFolder || std::exchange(watched.revision, revision) == revision) {
    return;
  }
  std::set<std::string> unwanted = std::exchange(watched.roots, {});
  for (const project::Project* game : session.workspace.projects()) {
    if (session.workspace.includedFolderOf(game->settingsPath()).empty()) {
      watched.roots.insert(game->root());
      if (unwanted.erase(game->root()) == 0) {
        watchFiles(session, game->root());
      }
    }
  }
  for (const std::string& root : unwanted) {
    stopWatchingFiles(session, root);
  }
}

void includeInitialFolders(Session& session, Json /*params*/) {
  // A client that pulls asks for the other files' diagnostics if it wants them.
  session.workspace.readFilesOutsideProjects(!session.client.pullsDiagnostics);
  for (const std::string& folder : session.initialFolders) {
    session.workspace.include(folder);
  }
  if (session.client.registersWatchers) {
    watchFiles(session, {});
  }
}

void onDidChangeFolders(Session& session, Json params) {
  for (const Json folder : params["event"]["removed"].items()) {
    if (const auto path = session.documents.pathOf(folder["uri"].string())) {
      session.workspace.exclude(*path);
    }
  }
  for (const Json folder : params["event"]["added"].items()) {
    if (const auto path = session.documents.pathOf(folder["uri"].string())) {
      session.documents.learnFolder(folder["uri"].string());
      session.workspace.include(*path);
    }
  }
}

/// Of other files the workspace knows only that they exist.
bool contentMatters(const std::string& path) {
  return project::roleOf(path) != project::FileRole::Unrelated || project::isImage(path);
}

void onDidChangeWatchedFiles(Session& session, Json params) {
  for (const Json event : params["changes"].items()) {
    const auto path = session.documents.pathOf(event["uri"].stringOr(""));
    if (path && (!changesOnlyContent(event) || contentMatters(*path))) {
      session.workspace.changed(*path);
    }
  }
}

/// What the user has made, renamed or deleted in the editor.
void onDidOperateOnFiles(Session& session, Json params) {
  for (const Json file : params["files"].items()) {
    for (const char* key : {"uri", "oldUri", "newUri"}) {
      if (const auto path = session.documents.pathOf(file[key].stringOr(""))) {
        session.workspace.changed(*path);
      }
    }
  }
}

/// Without watchers, opening or saving a file is the moment to look at its project again.
void rescanUnwatchedProject(Session& session, Json params) {
  const OpenDocument* document = session.documents.find(params["textDocument"]["uri"].string());
  const project::Project* game = document != nullptr ? session.workspace.projectOf(*document->file) : nullptr;
  if (game != nullptr && game->index().complete() && !session.client.registersWatchers) {
    session.fetcher.expireAll(game->root());
    session.workspace.changed(game->root());
  }
}

} // namespace

bool changesOnlyContent(Json event) {
  constexpr std::int64_t contentChanged = 2;
  return event["type"].isNumber() && event["type"].number() == contentChanged;
}

void addFileEventRoutes(Routes& routes) {
  routes.notifications.emplace("initialized", includeInitialFolders);
  routes.notifications.emplace("workspace/didChangeWorkspaceFolders", onDidChangeFolders);
  routes.notifications.emplace(watchMethod, onDidChangeWatchedFiles);
  for (const char* method :
       {"workspace/didCreateFiles", "workspace/didRenameFiles", "workspace/didDeleteFiles"}) {
    routes.notifications.emplace(method, onDidOperateOnFiles);
  }
  for (const char* method : {"textDocument/didOpen", "textDocument/didSave"}) {
    routes.notifications.emplace(method, rescanUnwatchedProject);
  }
  routes.whenSettled.push_back(watchOuterProjects);
  routes.whenSettled.push_back([](Session& session) { session.indexer.update(); });
}

} // namespace aetext::lsp
