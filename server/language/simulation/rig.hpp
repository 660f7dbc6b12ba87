#pragma once

// All that a simulation needs besides the controller: its clips, and what the scene gives the properties that
// they drive. It is gathered once, by `project/scenes/rig_loader`, so that a tick reads no file.

#include "language/clips/sampler.hpp"
#include "language/clips/track_paths.hpp"
#include "language/controllers/controller.hpp"

#include <map>
#include <unordered_map>

namespace aetext::language {

/// The seconds that stand in for the length of a clip that cannot be found.
inline constexpr float assumedClipLength = 1;

struct SceneValue {
  KeyValue value;
  /// A scene's colour is sRGB and a key's is linear. This is what a key with the scene's hex holds.
  std::optional<KeyValue> sameHex = {};
};

/// What one or more tracks drive. It is spelt as in the first of them.
struct Property {
  /// From the animated node, in normal form.
  std::string node;
  std::string prop;
  PropertyPath path;
  TrackKind kind = TrackKind::Unknown;
  Authority authority = Authority::Presentation;
  bool isSprite = false;
  /// Empty if no scene tells.
  std::optional<SceneValue> scene = {};
};

struct RigTrack {
  Index property = noIndex;
  Sampler sampler;
  /// Of its `prop`, in the clip's file.
  Span span;
};

struct RigEvent {
  float time = 0;
  std::string name;
  std::optional<double> payload;
  /// Of its block, in the clip's file.
  Span span;
};

struct RigClip {
  /// Empty for a clip that has no text.
  std::string path;
  float length = assumedClipLength;
  bool lengthAssumed = true;
  /// Its whole text was read, so it writes and fires nothing but what is listed here.
  bool complete = false;
  LoopMode loop = LoopMode::Once;
  /// Those that bind, at most one for each property.
  std::vector<RigTrack> tracks;
  /// Those that a game can hear, in the order of time.
  std::vector<RigEvent> events;
  /// Those that never fire, since the project does not declare them.
  std::vector<RigEvent> undeclaredEvents;

  /// Null if it does not write that property.
  const RigTrack* trackOf(Index property) const;
};

struct Rig {
  std::vector<Property> properties;
  std::unordered_map<AssetId, RigClip> clips;
  /// By state: seconds that count instead of its clip's length.
  std::map<Index, float> givenLengths;

  /// Null for a state without a clip. A clip that is not known is empty, and of the assumed length.
  const RigClip* clipOf(const State& state) const;
  /// 0 for a state without a clip.
  float lengthOf(const Controller& controller, Index state) const;
  /// The state's own mode, or else its clip's.
  LoopMode loopOf(const State& state) const;
  /// `node` and `prop` may be spelt in any way that a track may. `noIndex` if no clip drives it.
  Index findProperty(std::string_view node, std::string_view prop) const;
};

} // namespace aetext::language
