#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace aetext::lsp {

class Session;

/// Runs the workspace's index jobs in the background, and shows their progress.
class Indexer {
public:
  explicit Indexer(Session& session) : session_(session) {}

  /// Starts the jobs that are due, and tells the client how they stand.
  void update();

  /// Files outside projects are read only once a request about the whole workspace shows that they are
  /// wanted.
  void readFilesOutsideProjects();
  /// For the first time. Later scans hold no request up.
  bool hasReadFilesOutsideProjects() const { return outside_ == Outside::Read; }

private:
  enum class Outside : std::uint8_t { Unwanted, Reading, Read };
  enum class Progress : std::uint8_t { Hidden, Requested, Shown };

  void startJobs();
  void noteFilesOutsideProjects();
  void showProgress();
  void askToShowProgress();
  void sendProgress(std::string_view kind, const std::string& message);

  Session& session_;
  std::size_t runningJobs_ = 0;
  /// Jobs have changed the workspace since the client last heard of it.
  bool learntMore_ = false;
  Outside outside_ = Outside::Unwanted;

  Progress progress_ = Progress::Hidden;
  std::int64_t progressCount_ = 0;
  std::size_t shownFiles_ = 0;
};

} // namespace aetext::lsp
