#pragma once

#include "project/workspace.hpp"

#include <functional>

namespace aetext::features {

enum class OutlineKind : std::uint8_t {
  Root,
  Param,
  Trigger,
  State,
  Transition,
  Cond,
  Track,
  Key,
  Event,
  /// A block that the schema does not know, as in a scene.
  Other,
};

struct OutlineEntry {
  /// Never blank. Both views are valid during the visit only.
  std::string_view name;
  std::string_view detail;
  OutlineKind kind = OutlineKind::Other;
  Span span;
  /// Inside `span`.
  Span selection;
  /// 0 for the root. An entry's parent is the last one before it that is one less deep.
  unsigned depth = 0;
};

/// Visits each block, in the order of the text. A large file has too many for a string each.
/// Instances and their entries go by the names of their nodes.
void visitOutline(const project::Workspace& workspace, const project::SourceFile& file,
                  const std::function<void(const OutlineEntry&)>& visit);

} // namespace aetext::features
