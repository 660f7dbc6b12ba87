#pragma once

#include "features/change.hpp"
#include "features/display/outline.hpp"

namespace aetext::features {

inline constexpr std::size_t maxWorkspaceSymbols = 256;

struct WorkspaceSymbol {
  std::string name;
  /// `Root` for a clip or a controller as a whole.
  OutlineKind kind = OutlineKind::State;
  /// The file's name.
  std::string container;
  Location location;
};

/// States, params, declared events, clips and controllers whose name holds the letters of `query` in order,
/// in any case. The best first.
std::vector<WorkspaceSymbol> workspaceSymbols(const Workspace& workspace, std::string_view query);

} // namespace aetext::features
