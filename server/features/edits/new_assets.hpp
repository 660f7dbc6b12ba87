#pragma once

// A clip has no id until the engine next scans its project, so we write its `.meta` ourselves.

#include "features/change.hpp"

namespace aetext::features {

/// Creates the `.meta` of the clip or controller at `path`. Empty if there is one, or the engine would not
/// look for an asset there.
std::optional<FileEdit> newMetaFor(const Workspace& workspace, const std::string& path, project::AssetId id);

/// An empty clip at `path`, with its `.meta` inside a project. It never replaces a file.
Change newClip(const Workspace& workspace, const std::string& path);

/// The same for a controller, from a starter. `path` gets the extension if it has none.
Change newController(const Workspace& workspace, std::string path, std::string_view starterName);

/// Adds a state for each clip of the controller's project among `paths`, and the `.meta` files that they
/// lack.
Change addStatesForClips(const Workspace& workspace, const SourceFile& controller,
                         const std::vector<std::string>& paths);

} // namespace aetext::features
