#pragma once

// What the engine does, at play time, to tie a track to a property of a node.

#include "language/clips/track_paths.hpp"
#include "project/index/facts.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/world.hpp"

namespace aetext::project {

class Project;

/// The fields of that component, or of the transform, that a track can drive on that node, as far as we know.
std::vector<ComponentField> animatableFields(const Project& project, const WorldNode& node,
                                             std::string_view component);

enum class BindingFault : std::uint8_t {
  /// It binds, or we cannot tell.
  None,
  /// The prop has no dot, or starts with `node`.
  NoOwner,
  NoComponent,
  NoField,
  NotAnimatable,
  NoLane,
  WrongKind,
  /// Our table lacks the name, and it is no near miss. A newer engine, or Go code, may have it.
  UnlistedComponent,
  UnlistedField,
};

struct Binding {
  BindingFault fault = BindingFault::None;
  /// What kind of track the property takes, if that is known.
  language::TrackKind kind = language::TrackKind::Unknown;
  /// The prop that was likely meant; empty if none is near.
  std::string meant = {};

  bool isSurelyOff() const { return fault != BindingFault::None && fault < BindingFault::UnlistedComponent; }
};

/// What else has a say in the transform that a track drives.
enum class Hold : std::uint8_t {
  None,
  /// The track plays, and teleports the body.
  StaticBody,
  KinematicBody,
  DynamicBody,
  Motion,
};

Hold holdOn(const WorldNode& node, const language::PropertyPath& property, language::Authority authority);

/// What is wrong with a prop on any node at all.
Binding bindAnywhere(const Project& project, const TrackFacts& track, const language::PropertyPath& property);

/// `property` is the track's `prop`, taken apart.
Binding bindTrack(const Project& project, const WorldNode& node, const TrackFacts& track,
                  const language::PropertyPath& property);

} // namespace aetext::project
