#pragma once

#include "features/change.hpp"

#include <span>

namespace aetext::features {

/// Of a file or a folder, by real paths.
struct PathMove {
  std::string from;
  std::string to;
};

/// Keeps each `.aetest` that names its controller by a path pointing at it. The edits are for before the
/// moves.
Change followMovesInTests(const Workspace& workspace, std::span<const PathMove> moves);

} // namespace aetext::features
