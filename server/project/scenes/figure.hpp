#pragma once

// What can be seen of a node and of those below it, as its scene has them.

#include "language/clips/clip.hpp"
#include "language/clips/track_paths.hpp"
#include "project/scenes/world.hpp"

namespace aetext::project {

class Project;

/// Each value is as a track would give it. They start at the engine's defaults.
struct FigureNode {
  /// From the figure's root, in normal form.
  std::string path;
  /// Its place in the figure; 0 for the root too.
  std::size_t parent = 0;

  language::KeyValue position = {};
  language::KeyValue rotation = {};
  language::KeyValue scale = {{1, 1}};

  language::KeyValue sprite = {};
  language::KeyValue layer = {};
  language::KeyValue order = {};
  language::KeyValue tint = {{1, 1, 1, 1}};
  language::KeyValue origin = {{0.5F, 0.5F}};
  language::KeyValue size = {};
  language::KeyValue flipX = {};
  language::KeyValue flipY = {};
  language::KeyValue blend = {};

  /// Of its hitbox. Without one, the area is empty.
  language::KeyValue area = {};
  language::KeyValue active = {};

  /// Null for a property that cannot be seen.
  language::KeyValue* valueOf(const language::PropertyPath& property);
};

/// The root comes first, and each parent before its children.
using Figure = std::vector<FigureNode>;

inline constexpr std::size_t mostFigureNodes = 256;

/// The enabled 2d nodes, those nearest to the root first. Empty if the root is not known.
/// `Project::figureOf` keeps the result.
Figure loadFigure(const Project& project, NodeIndex root);

} // namespace aetext::project
