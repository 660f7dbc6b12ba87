#pragma once

#include "features/navigation.hpp"
#include "features/project/places.hpp"

namespace aetext::features {

struct FileJump {
  /// The file of the jump's `target` and `selection`, as in `Location`. It may be a picture, with empty
  /// spans.
  std::string path;
  Jump jump;
};

std::vector<FileJump> definitions(const Workspace& workspace, const SourceFile& file, Offset offset);

/// Of a state or param, with its uses in scripts; of an asset, a node or an event. On the keyword of a clip
/// or a controller, the users of that file. Complete only once the workspace is indexed.
std::vector<Location> references(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Declarations declarations);

} // namespace aetext::features
