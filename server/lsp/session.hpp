#pragma once

#include "lsp/client.hpp"
#include "lsp/connection.hpp"
#include "lsp/documents.hpp"
#include "lsp/fetcher.hpp"
#include "lsp/indexer.hpp"
#include "lsp/picture_queue.hpp"
#include "lsp/protocol/positions.hpp"
#include "lsp/publisher.hpp"
#include "lsp/settings.hpp"

#include <set>

namespace aetext::lsp {

/// The file that a request is about.
struct Target {
  std::string uri;
  /// Absent for a file that is not open, and was read from the disk.
  std::optional<std::int64_t> version;
  std::shared_ptr<const project::SourceFile> file;
  Positions positions;

  /// Null for a script and for `aetext.json`.
  const language::Document* document() const { return file->document(); }
};

/// The roots of the projects that reach outside the workspace's folders, and are watched on their own.
struct WatchedProjects {
  std::set<std::string> roots;
  std::uint64_t revision = 0;
};

/// All that the server knows while it serves one client. One thread owns it, and it starts none.
class Session {
public:
  Session(Host& itsHost, const Routes& routes, const project::Disk& disk);

  /// Serves one queued message. False if there was none.
  bool serveNext();
  /// Whether there is work that can wait for messages and jobs. While there is, the host must not sleep.
  bool hasSpareWork() const { return publisher.hasClosedFilesToCheck(); }
  /// Does about a millisecond of it, if there is any.
  void doSpareWork();

  /// By the `textDocument.uri` of a request's params. Throws if the file is not open and cannot be read.
  Target target(Json params) const;
  Target targetAt(const std::string& uri) const;
  std::optional<Target> findTarget(const std::string& uri) const;
  Target targetOf(const OpenDocument& document) const;

  /// As `Host::runInBackground`. After `done`, the requests that wait are tried again.
  void runInBackground(std::function<void()> work, std::function<void()> done);
  /// Puts off the checks of the files that were not edited, until the user stops typing.
  void awaitPause();
  bool awaitsPause() const { return workspace.isTyping(); }
  /// Whether a request waits, and work is under way that may let it go on.
  bool owesReplies() const;

  void showWarning(std::string_view text);
  /// Asks the client to request these again, if it can be asked.
  void refreshHintsAndLenses();

  Host& host;
  Fetcher fetcher;
  Connection connection;
  project::Workspace workspace;
  Documents documents;
  Indexer indexer{*this};
  Publisher publisher{*this};
  PictureQueue pictures{*this};
  WatchedProjects watchedProjects;

  // Set by `initialize`.
  Client client;
  Settings settings;
  /// The paths of the workspace's folders at the start.
  std::vector<std::string> initialFolders;
  /// The URI of the page that explains each code; empty if there is none.
  std::string diagnosticsPage;

private:
  void settle();

  const Routes& routes_;
  std::size_t runningJobs_ = 0;
};

/// Makes a handler of a feature that only aetext has: for a script or `aetext.json` the result is null.
template <void (*handle)(Session& session, const Target& target, Json params, JsonWriter& result)>
void forDocument(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  if (target.document() != nullptr) {
    handle(session, target, params, result);
  }
}

/// For `RequestRoute::prepare`, of a request that edits other files. File events come late or never, and a
/// use that the index lacks would be left behind without a word.
void rescanProjects(Session& session, Json params);

/// For `RequestRoute::waitsWhile`: whether the request's file lies in a project while the index is being
/// built.
bool awaitsIndex(const Session& session, Json params);
bool awaitsWholeIndex(const Session& session, Json params);

/// For `RequestRoute::prepare` and `waitsWhile`, of a request about the whole workspace.
void askForFilesOutsideProjects(Session& session, Json params);
bool awaitsFilesOutsideProjects(const Session& session, Json params);

} // namespace aetext::lsp
