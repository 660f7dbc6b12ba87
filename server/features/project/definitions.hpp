#pragma once

#include "features/change.hpp"
#include "features/navigation.hpp"

namespace aetext::features {

struct FileJump {
  /// The file of the jump's `target` and `selection`, as in `Location`. It may be a picture, with empty
  /// spans.
  std::string path;
  Jump jump;
};

std::vector<FileJump> definitions(const Workspace& workspace, const SourceFile& file, Offset offset);

} // namespace aetext::features
