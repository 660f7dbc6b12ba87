#pragma once

#include "base/json.hpp"
#include "project/fetched_disk.hpp"

#include <deque>
#include <functional>

namespace aetext::lsp {

class Session;

/// Gets the files of virtual folders from the client. `Disk` cannot wait, so work that misses a file is
/// dropped and done again: a request by `Connection`, a check of closed files by `Publisher`, and a job here.
/// A notification cannot be served twice, so what it will read is fetched before its turn.
class Fetcher {
public:
  /// While a file is due `BeforeMessages`, only responses are served, as if the disk had been slow.
  enum class Due : std::uint8_t { Later, BeforeMessages };

  Fetcher(Session& session, const project::Disk& real) : session_(session), disk_(real) {}

  /// For the session's thread alone.
  const project::FetchedDisk& disk() const { return disk_; }
  void addFolder(std::string path) { disk_.addFolder(std::move(path)); }

  /// Asks for all that `disk()` has missed.
  void fetchMisses(Due due);
  /// Adds a file that a later job will read to the next ones asked for.
  void expect(const std::string& path);
  /// As `Session::runInBackground`, but runs `work` again and again until it has missed nothing.
  void runInBackground(std::function<void(const project::Disk&)> work, std::function<void()> done);

  // These hold the messages until the listings are up to date, and do nothing for a path on a real disk.

  /// Fetches the listings above the path, which tell its project, and the file or folder itself.
  void reach(const std::string& path, project::Fetch::Kind kind);
  /// A file was written.
  void expireFile(const std::string& path);
  /// A file or a folder has come or gone, or anything in it may have changed.
  void expireAll(const std::string& path);

  bool holdsMessages() const { return !holding_.empty(); }
  bool busy() const { return !pending_.empty(); }

private:
  struct Job {
    project::FetchedDisk disk;
    std::function<void(const project::Disk&)> work;
    std::function<void()> done;
    std::size_t filesAwaited = 0;
  };
  struct Pending {
    bool isSent = false;
    /// The file changed after the request was sent, so the answer may be the older one.
    bool isOutdated = false;
    std::vector<std::shared_ptr<Job>> jobs;
  };

  void run(const std::shared_ptr<Job>& job);
  void finishOrSupply(const std::shared_ptr<Job>& job);
  void expire(const project::Fetch& fetch);
  void want(const project::Fetch& fetch, Due due);
  void sendRequests();
  void receive(const project::Fetch& fetch, Json result);

  Session& session_;
  project::FetchedDisk disk_;
  std::map<project::Fetch, Pending> pending_;
  /// In the order of sending. It may repeat a fetch, or have one that is over.
  std::deque<project::Fetch> unsent_;
  std::set<project::Fetch> holding_;
  std::size_t openRequests_ = 0;
};

} // namespace aetext::lsp
