#pragma once

// What the engine does, at play time, to tie a track to a property of a node.

#include "language/clips/track_paths.hpp"
#include "project/project.hpp"
#include "project/scenes/components.hpp"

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

/// A track that does not bind is only off at play time, even where its code is otherwise an error.
language::Diagnostic playWarning(language::Code code, Span span, std::string message);

/// `property` is the track's `prop`, taken apart.
Binding bindTrack(const Project& project, const WorldNode& node, const TrackFacts& track,
                  const language::PropertyPath& property);

} // namespace aetext::project
