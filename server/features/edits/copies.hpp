#pragma once

// A file that is copied with its `.meta` has the ids of the original, and the engine lets only one keep them.

#include "features/change.hpp"

#include <string>
#include <vector>

namespace aetext::features {

/// For a `.meta` whose ids another has too: new ids for all the project's copies, then for this file alone.
std::vector<Action> renewalsOfIds(const Workspace& workspace, const SourceFile& meta);

/// Gives ids of their own to the assets in the files and folders that the user has just pasted. An asset that
/// came without a `.meta` gets one with the settings and cells of its original.
Change idsForPasted(const Workspace& workspace, const std::vector<std::string>& paths);

} // namespace aetext::features
