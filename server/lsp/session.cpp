#include "lsp/session.hpp"

#include "base/paths.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"

namespace aetext::lsp {

Session::Session(Host& itsHost, const Routes& routes, const project::Disk& disk)
    : host(itsHost), fetcher(*this, disk), connection(itsHost, *this, fetcher, routes),
      workspace(fetcher.disk()), documents(workspace, fetcher.disk()), routes_(routes) {}

bool Session::serveNext() {
  if (!connection.serveNext()) {
    return false;
  }
  if (!connection.inBurst()) {
    settle();
  }
  return true;
}

void Session::doSpareWork() {
  if (hasSpareWork()) {
    isolateFaults(host, "Checking closed files", [&] { publisher.checkClosedFiles(); });
    fetcher.fetchMisses(Fetcher::Due::Later);
    connection.resumeWaiting();
  }
}

void Session::settle() {
  // After a shutdown, the jobs that a request waits for must still go on.
  if (!connection.running() && !connection.hasWaiting()) {
    return;
  }
  for (const auto hook : routes_.whenSettled) {
    isolateFaults(host, "Work between messages", [&] { hook(*this); });
  }
  fetcher.fetchMisses(Fetcher::Due::Later);
  connection.resumeWaiting();
}

Target Session::target(Json params) const {
  return targetAt(params["textDocument"]["uri"].string());
}

Target Session::targetAt(const std::string& uri) const {
  std::optional<Target> found = findTarget(uri);
  if (!found) {
    throw RequestError(ErrorCode::InvalidParams, uri + " is not open and cannot be read.");
  }
  return std::move(*found);
}

std::optional<Target> Session::findTarget(const std::string& uri) const {
  if (const OpenDocument* document = documents.find(uri)) {
    return targetOf(*document);
  }
  const std::optional<std::string> path = documents.pathOf(uri);
  const auto file = path ? workspace.file(workspace.disk().realPath(*path)) : nullptr;
  if (!file) {
    return std::nullopt;
  }
  return Target{uri, std::nullopt, file, Positions(file->text(), client.columnUnit)};
}

Target Session::targetOf(const OpenDocument& document) const {
  return {document.uri, document.version, document.file, Positions(document.file->text(), client.columnUnit)};
}

void Session::runInBackground(std::function<void()> work, std::function<void()> done) {
  ++runningJobs_;
  host.runInBackground(std::move(work), [this, finish = std::move(done)] {
    --runningJobs_;
    isolateFaults(host, "A background job", finish);
    settle();
  });
}

void Session::awaitPause() {
  workspace.setTyping(true);
  host.runAfterPause([this] {
    workspace.setTyping(false);
    publisher.askForPull();
    settle();
  });
}

bool Session::owesReplies() const {
  // A client that has left sends no more files.
  if (fetcher.busy()) {
    return false;
  }
  const bool isWorkUnderWay = runningJobs_ > 0 || awaitsPause() || hasSpareWork();
  return pictures.busy() || (connection.hasWaiting() && isWorkUnderWay);
}

void Session::showWarning(std::string_view text) {
  constexpr int warning = 2;
  connection.notify("window/showMessage", [&](JsonWriter& params) {
    params.beginObject().field("type", warning).field("message", text).endObject();
  });
}

void Session::refreshHintsAndLenses() {
  if (client.refreshesInlayHints) {
    connection.request("workspace/inlayHint/refresh");
  }
  if (client.refreshesLenses) {
    connection.request("workspace/codeLens/refresh");
  }
}

void rescanProjects(Session& session, Json params) {
  // A check comes with each letter of a name, which is too often to read a whole project.
  if (params["checkOnly"].isTrue()) {
    return;
  }
  std::vector<std::string> roots;
  for (const project::Project* game : session.workspace.projects()) {
    roots.push_back(game->root());
  }
  for (const std::string& root : roots) {
    session.fetcher.expireAll(root);
    session.workspace.changed(joinPath(root, project::configFileName));
    session.workspace.changed(root);
  }
}

bool awaitsIndex(const Session& session, Json params) {
  if (!session.workspace.indexing()) {
    return false;
  }
  const std::string& uri = params["textDocument"]["uri"].string();
  if (const OpenDocument* document = session.documents.find(uri)) {
    return session.workspace.projectOf(*document->file) != nullptr;
  }
  return session.documents.pathOf(uri).has_value();
}

bool awaitsWholeIndex(const Session& session, Json /*params*/) {
  return session.workspace.indexing();
}

void askForFilesOutsideProjects(Session& session, Json /*params*/) {
  session.indexer.readFilesOutsideProjects();
}

bool awaitsFilesOutsideProjects(const Session& session, Json /*params*/) {
  return !session.indexer.hasReadFilesOutsideProjects();
}

} // namespace aetext::lsp
