#pragma once

#include "cli/host.hpp"

namespace aetext::cli {

/// The files that the paths of a command line stand for, indexed along with their projects.
class Selection {
public:
  struct File {
    std::string realPath;
    /// Starts as the user typed it.
    std::string shownPath;
  };

  /// Shows progress on a terminal when the reading takes long.
  Selection(const Host& host, const std::vector<std::string>& paths);

  project::Workspace& workspace() { return workspace_; }
  /// Each once, in the order of the paths. A controller or clip that is named outright counts whatever its
  /// extension.
  const std::vector<File>& files() const { return files_; }
  /// One message for each path that cannot be read, or holds something else.
  const std::vector<std::string>& troubles() const { return troubles_; }

  /// How to show any file: from the path that leads to it, or else from the current folder.
  std::string shownPathOf(const std::string& realPath) const;

private:
  void include(const std::string& path);
  void index();
  void collect();
  void admit(File file);

  const Host& host_;
  project::Workspace workspace_;
  /// One for each readable path given.
  std::vector<File> roots_;
  std::vector<File> files_;
  std::vector<std::string> troubles_;
};

} // namespace aetext::cli
