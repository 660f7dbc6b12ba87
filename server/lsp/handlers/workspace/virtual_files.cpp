// Virtual folders: what has to be fetched before a message is served, what waits, and a search for
// files.

#include "base/virtual_paths.hpp"
#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "project/project.hpp"

namespace aetext::lsp {
namespace {

std::string pathOrNothing(const Session& session, Json uri) {
  return session.documents.pathOf(uri.stringOr("")).value_or("");
}

void reachInitialFolders(Session& session, Json /*params*/) {
  for (const std::string& folder : session.initialFolders) {
    session.fetcher.reach(folder, project::Fetch::Kind::Folder);
  }
}

void reachAddedFolders(Session& session, Json params) {
  for (const Json folder : params["event"]["added"].items()) {
    session.fetcher.reach(pathOrNothing(session, folder["uri"]), project::Fetch::Kind::Folder);
  }
}

/// Its first bytes tell the encoding that it is saved in.
void reachDocument(Session& session, Json params) {
  session.fetcher.reach(pathOrNothing(session, params["textDocument"]["uri"]), project::Fetch::Kind::File);
}

void expireSavedFile(Session& session, Json params) {
  session.fetcher.expireFile(pathOrNothing(session, params["textDocument"]["uri"]));
  reachDocument(session, params);
}

void expireWatchedFiles(Session& session, Json params) {
  for (const Json event : params["changes"].items()) {
    const std::string path = pathOrNothing(session, event["uri"]);
    if (changesOnlyContent(event)) {
      session.fetcher.expireFile(path);
    } else {
      session.fetcher.expireAll(path);
    }
  }
}

void expireOperatedFiles(Session& session, Json params) {
  for (const Json file : params["files"].items()) {
    for (const char* key : {"uri", "oldUri", "newUri"}) {
      session.fetcher.expireAll(pathOrNothing(session, file[key]));
    }
  }
}

/// The request may come before any other news of them.
void expirePastedFiles(Session& session, Json params) {
  for (const Json uri : params["uris"].items()) {
    session.fetcher.expireAll(pathOrNothing(session, uri));
  }
}

/// A scan may take seconds here, and no answer is drawn from half of it. What shows a whole file need not
/// wait for the first: a project reports nothing as missing until that is over, and the client then asks
/// again.
bool awaitsVirtualIndex(const Session& session, Json params, Pace pace) {
  if (!session.client.hasVirtualFolders || !session.workspace.indexing()) {
    return false;
  }
  if (!params["textDocument"]) {
    return pace != Pace::WholeFile;
  }
  const std::string path = pathOrNothing(session, params["textDocument"]["uri"]);
  const project::Project* game = isVirtualPath(path) ? session.workspace.projectOf(path) : nullptr;
  return game != nullptr && game->index().busy() && (pace != Pace::WholeFile || game->index().complete());
}

/// An editor may have no way to search a virtual folder.
void onFindFiles(Session& session, Json params, JsonWriter& result) {
  const std::string& suffix = params["suffix"].string();
  result.beginArray();
  for (const std::string& path : session.workspace.filesUnder()) {
    if (path.ends_with(suffix)) {
      result.value(session.documents.uriOf(path));
    }
  }
  result.endArray();
}

} // namespace

void addVirtualFileRoutes(Routes& routes) {
  routes.allWaitWhile = awaitsVirtualIndex;
  routes.preparations = {
      {"initialized", reachInitialFolders},
      {"textDocument/didOpen", reachDocument},
      {"textDocument/didSave", expireSavedFile},
      {"workspace/didChangeWorkspaceFolders", reachAddedFolders},
      {"workspace/didChangeWatchedFiles", expireWatchedFiles},
      {"workspace/didCreateFiles", expireOperatedFiles},
      {"workspace/didRenameFiles", expireOperatedFiles},
      {"workspace/didDeleteFiles", expireOperatedFiles},
      {"aetext/pastedFiles", expirePastedFiles},
  };
  routes.requests["aetext/findFiles"] = {onFindFiles, Pace::Ordinary, awaitsWholeIndex,
                                         askForFilesOutsideProjects};
}

} // namespace aetext::lsp
