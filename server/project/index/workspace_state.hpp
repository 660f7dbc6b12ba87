#pragma once

// Shared by the source files of `Workspace` alone.

#include "project/config/config.hpp"
#include "project/project.hpp"
#include "project/workspace.hpp"

namespace aetext::project {

struct Workspace::State {
  explicit State(const Disk& itsDisk) : disk(itsDisk) {}

  /// A project, and the number by which its jobs find it again. A number is never used twice.
  struct Member {
    std::unique_ptr<Project> project;
    std::uint64_t serial = 0;
  };

  /// Queues its first scan if it is new.
  Project& ensureProject(const std::string& root);
  /// The nearest project above `path`, or one that links to it, or else `loose`.
  Project& ownerOf(std::string_view path);
  std::vector<const FileIndex*> indexes() const;
  std::string_view includedAbove(std::string_view path) const;
  /// Whether the project at `root` holds an included path, or a walk from one finds it.
  bool isIncluded(std::string_view root) const;
  /// Whether an included folder or an open buffer gives a reason to index it.
  bool isNeeded(const Project& project) const;
  void dropProjects(const std::function<bool(const Project&)>& isGone);
  void rescan(const std::string& path);

  /// Puts a buffer into the index of the project that it now belongs to.
  void lay(SourceFile& buffer);
  void layBuffersWithin(std::string_view folder);
  void lift(SourceFile& buffer);
  const SourceFile* bufferAt(const std::string& path) const;
  void forgetConfigs();

  const Disk& disk;
  Project loose{""};
  std::map<std::string, Member, std::less<>> projects;
  bool readsLooseFiles = true;
  std::uint64_t lastSerial = 0;
  std::set<std::string, std::less<>> included;
  std::vector<std::shared_ptr<SourceFile>> buffers;
  /// For each folder asked about, the nearest `aetext.json`, or null.
  std::map<std::string, std::shared_ptr<const Config>, std::less<>> configs;
  std::uint64_t revision = 0;
  /// How much of `revision` is due to typing.
  std::uint64_t edits = 0;
  IndexProgress progress;
};

} // namespace aetext::project
