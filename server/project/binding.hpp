#pragma once

// What the engine does, at play time, to tie a track to a property of a node.

#include "language/track_paths.hpp"
#include "project/components.hpp"
#include "project/project.hpp"

namespace aetext::project {

/// The fields of that component, or of the transform, that a track can drive on that node, as far as we know.
std::vector<ComponentField> animatableFields(const Project& project, const WorldNode& node,
                                             std::string_view component);

enum class BindingFault : std::uint8_t {
  /// It binds, or we cannot tell.
  None,
  NoComponent,
  NoField,
  NoLane,
  WrongKind,
  ForbiddenByBody,
};

struct Binding {
  BindingFault fault = BindingFault::None;
  /// What kind of track the property takes, if that is known.
  language::TrackKind kind = language::TrackKind::Unknown;
};

/// `property` is the track's `prop`, taken apart.
Binding bindTrack(const Project& project, const WorldNode& node, const TrackFacts& track,
                  const language::PropertyPath& property);

} // namespace aetext::project
