#include "project/scenes/rig_loader.hpp"

#include "project/project.hpp"
#include "project/scenes/scene_values.hpp"
#include "project/tracks/bound_tracks.hpp"

#include <algorithm>
#include <unordered_set>

namespace aetext::project {
namespace {

bool isWellFormedWithKeys(const language::Track& track) {
  return track.wellFormed && std::ranges::all_of(track.keys, &language::Key::wellFormed);
}

class RigLoader {
public:
  RigLoader(const Project& project, BoundTracks bound) : project_(project), bound_(std::move(bound)) {}

  void addClip(AssetId id) {
    const ClipFacts* facts = project_.detailsOf<ClipFacts>(id);
    if (facts == nullptr || !facts->length) {
      return;
    }
    const language::Clip& source = *facts->meaning;
    language::RigClip& clip = rig_.clips[id];
    clip.path = project_.assets().find(id)->path;
    clip.length = *facts->length;
    clip.lengthAssumed = false;
    clip.loop = facts->loop;
    clip.complete = !project_.index().find(clip.path)->facts().damaged &&
                    std::ranges::all_of(source.tracks, isWellFormedWithKeys) &&
                    std::ranges::all_of(source.events, &language::Event::wellFormed);
    std::unordered_set<language::Index> driven;
    for (std::size_t index = 0; index < facts->tracks.size(); ++index) {
      const BoundTrack* bound = bound_.find(id, index);
      const language::Track& keyed = source.tracks[facts->tracks[index].index];
      clip.complete = clip.complete && bound != nullptr;
      if (bound == nullptr || bound->fate != TrackFate::Plays || !isWellFormedWithKeys(keyed) ||
          keyed.keys.empty()) {
        continue;
      }
      if (const language::Index property = propertyOf(*bound, keyed); driven.insert(property).second) {
        clip.tracks.push_back({property, language::Sampler(keyed), bound->track->propSpan});
      }
    }
    addEvents(*facts, clip);
  }

  language::Rig take() { return std::move(rig_); }

private:
  void addEvents(const ClipFacts& facts, language::RigClip& clip) const {
    for (std::size_t index = 0; index < facts.meaning->events.size(); ++index) {
      const language::Event& event = facts.meaning->events[index];
      const bool isInClip = event.time && *event.time >= 0 && *event.time <= clip.length;
      if (isInClip && event.mode != language::EventMode::Preview) {
        auto& list = project_.findEvent(event.name) != nullptr ? clip.events : clip.undeclaredEvents;
        list.push_back({*event.time, event.name, event.payload, facts.eventBlocks[index]});
      }
    }
    std::ranges::stable_sort(clip.events, {}, &language::RigEvent::time);
  }

  language::Index propertyOf(const BoundTrack& bound, const language::Track& keyed) {
    const auto [known, isNew] =
        properties_.try_emplace(bound.first, static_cast<language::Index>(rig_.properties.size()));
    if (isNew) {
      const TrackFacts& first = *bound_.tracks[bound.first].track;
      language::Property property{language::normalNodePath(first.target),
                                  first.prop,
                                  language::PropertyPath::parse(first.prop),
                                  first.kind,
                                  first.authority,
                                  language::showsSprites(keyed)};
      if (bound.node != noNode) {
        property.scene = sceneValueOf(project_, bound.node, property.path, property.kind);
      }
      rig_.properties.push_back(std::move(property));
    }
    return known->second;
  }

  const Project& project_;
  BoundTracks bound_;
  language::Rig rig_;
  /// By `BoundTrack::first`.
  std::unordered_map<std::size_t, language::Index> properties_;
};

} // namespace

language::Rig loadRig(const Project& project, NodeIndex player, std::span<const AssetId> clips) {
  RigLoader loader(project, bindToAnimator(project, clips, player));
  for (const AssetId clip : clips) {
    loader.addClip(clip);
  }
  return loader.take();
}

} // namespace aetext::project
