#pragma once

#include "project/disk.hpp"

#include <memory>

namespace aetext::project {

struct FileFacts;

/// A file to read.
struct FileTask {
  /// Real.
  std::string path;
  /// For a `.meta`: the real path of the file beside it, if there is one.
  std::string source = {};
  /// It lies where the engine looks for assets.
  bool scanned = false;
};

/// A file or folder to look at.
struct PlaceTask {
  std::string path;
  bool scanned = false;
  /// Otherwise its last name may be a link.
  bool isReal = false;
};

/// A few milliseconds of reading. It shares nothing with the workspace, so any thread may run it.
struct IndexJob {
  /// Tells the workspace whose job it is.
  std::uint64_t owner = 0;
  /// Empty outside a project.
  std::string projectRoot;
  std::vector<PlaceTask> places;
  std::vector<FileTask> files;
};

/// A link that has the name of one of our files, or lies among the assets.
struct Link {
  std::string path;
  /// Real. For a link that leads nowhere, its own path.
  std::string target;
  bool toFolder = false;
  /// Its target is read for this project, on its account.
  bool followed = false;
};

struct FileReading {
  FileTask task;
  std::shared_ptr<const FileFacts> facts;
};

struct IndexResult {
  std::uint64_t owner = 0;
  std::size_t filesTried = 0;
  std::vector<FileReading> read;
  /// What is left for further jobs.
  std::vector<PlaceTask> places;
  std::vector<FileTask> files;
  std::vector<Link> links;
  /// Folders that hold a `project.aego` of their own.
  std::vector<std::string> projects;
  std::vector<std::string> unreadableFolders;
};

/// Never throws: a file that cannot be read or understood is noted as such.
IndexResult runJob(const Disk& disk, IndexJob job);

} // namespace aetext::project
