#pragma once

#include "lsp/client.hpp"
#include "lsp/connection.hpp"
#include "lsp/documents.hpp"
#include "lsp/positions.hpp"
#include "lsp/settings.hpp"

#include <typeindex>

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

enum class MessageType : std::uint8_t { Error = 1, Warning = 2, Info = 3 };

/// All that the server knows while it serves one client. One thread owns it, and it starts none.
class Session {
public:
  Session(Host& itsHost, const Routes& routes, const project::Disk& disk = project::realDisk());

  /// Serves one queued message. False if there was none.
  bool serveNext();

  /// By the `textDocument.uri` of a request's params. Throws if the file is not open and cannot be read.
  Target target(Json params);
  Target targetAt(const std::string& uri);
  std::optional<Target> findTarget(const std::string& uri);
  Target targetOf(const OpenDocument& document) const;

  /// As `Host::runInBackground`. After `done`, the requests that wait are tried again.
  void runInBackground(std::function<void()> work, std::function<void()> done);
  /// Whether a request waits, and a job is running that may let it go on.
  bool owesReplies() const { return connection.hasWaiting() && runningJobs_ > 0; }

  void showMessage(MessageType type, std::string_view text);
  /// Each asks the client to request these again, if it can be asked.
  void refreshDiagnostics();
  void refreshHintsAndLenses();

  /// What a group of handlers keeps between messages: one `State` for each session, made at first use.
  template <typename State>
  State& state() {
    std::shared_ptr<void>& slot = states_[typeid(State)];
    if (!slot) {
      slot = std::make_shared<State>();
    }
    return *static_cast<State*>(slot.get());
  }

  Host& host;
  Connection connection;
  project::Workspace workspace;
  Documents documents;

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
  std::map<std::type_index, std::shared_ptr<void>> states_;
};

/// Makes a handler of a feature that only aetext has: for a script or `aetext.json` the result is null.
template <void (*handle)(Session& session, const Target& target, Json params, JsonWriter& result)>
void forDocument(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  if (target.document() != nullptr) {
    handle(session, target, params, result);
  }
}

/// For `RequestRoute::waitsWhile`: whether the request's file lies in a project while the index is being
/// built.
bool awaitsIndex(Session& session, Json params);

} // namespace aetext::lsp
