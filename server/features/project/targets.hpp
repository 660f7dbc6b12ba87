#pragma once

// What a place in a file names elsewhere in its project.

#include "features/change.hpp"
#include "project/project.hpp"

namespace aetext::features {

template <typename Target>
struct Named {
  Target target;
  /// Where it is named, without quotes.
  Span span;
};

/// In an `asset("…")`, or where a `.meta` declares it.
std::optional<Named<project::AssetId>> assetIdAt(const SourceFile& file, Offset offset);
/// In a `node("…")`, or where a node is given it. In lower case.
std::optional<Named<std::string>> nodeIdAt(const SourceFile& file, Offset offset);
/// In a clip, a script or `project.aego`.
std::optional<Named<std::string>> eventNameAt(const SourceFile& file, Offset offset);
/// The label of a `track` or a `frames` block.
std::optional<Named<std::string>> nodePathAt(const SourceFile& file, Offset offset);

/// Where `project.aego` declares it. Empty for the engine's own events too.
std::optional<Location> eventDeclaration(const project::Project& game, std::string_view name);
/// Where `file` gives a node that id.
std::optional<Span> nodeDeclarationOf(const SourceFile& file, const std::string& id);

/// What `path` leads to from the nodes that play the clip in `file`.
std::vector<project::NodeIndex> nodesAtPath(const project::Project& game, const SourceFile& file,
                                            std::string_view path);

} // namespace aetext::features
