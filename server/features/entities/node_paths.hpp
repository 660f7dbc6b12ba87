#pragma once

// The paths by which clips and scripts reach nodes, one name at a time.

#include "features/entities/entity.hpp"

#include <map>
#include <set>

namespace aetext::features {

/// One name in a path.
struct PathStep {
  std::string_view name;
  /// The path up to it, which leads to its parent.
  std::string_view lead;
  Span span;
};

/// `written` is the text at `span`, which differs from `path` if it has escapes. There are no steps if a `/`
/// is among these.
std::vector<PathStep> stepsOfPath(std::string_view path, std::string_view written, Span span);

/// What `path` leads to from those nodes, each once.
std::vector<project::NodeIndex>
nodesAtPath(const project::World& world, std::span<const project::NodeIndex> starts, std::string_view path);

/// What paths are to call some nodes from now on: by what they call each now, and then by its parent.
using NewSteps = std::map<std::string_view, std::map<project::NodeIndex, std::string>>;

struct PathMentions {
  /// Each has its `replacement`.
  std::vector<Mention> mentions;
  /// The files with a path that `stepsOfPath` cannot take apart.
  std::set<std::string> obscure;
};

/// The steps that lead to those nodes, or may: in tracks, in scripts, and in scenes' strings for scripts.
PathMentions mentionsInPaths(const Origin& origin, Reach reach, const NewSteps& newSteps);

} // namespace aetext::features
