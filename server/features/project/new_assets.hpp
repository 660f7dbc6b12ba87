#pragma once

// A clip has no id until the engine next scans its project, so we write its `.meta` ourselves.

#include "features/change.hpp"

namespace aetext::features {

struct NewFiles {
  std::vector<FileEdit> files;
  /// Why there are none, in a sentence; empty on success.
  std::string refusal;
};

/// Creates the `.meta` of the clip or controller at `path`. Empty if there is one, or the engine would not
/// look for an asset there.
std::optional<FileEdit> newMetaFor(const Workspace& workspace, const std::string& path, project::AssetId id);

/// An empty clip at `path`, with its `.meta` inside a project. It never replaces a file.
NewFiles newClip(const Workspace& workspace, const std::string& path);

/// Adds a state for each clip of the controller's project among `paths`, and the `.meta` files that they
/// lack. The edit of the controller comes last.
NewFiles addStatesForClips(const Workspace& workspace, const SourceFile& controller,
                           const std::vector<std::string>& paths);

} // namespace aetext::features
