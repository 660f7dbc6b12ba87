#include "project/scenes/rig_loader.hpp"

#include "project/scenes/binding.hpp"
#include "project/scenes/scene_values.hpp"

#include <algorithm>
#include <unordered_set>

namespace aetext::project {
namespace {

class RigLoader {
public:
  RigLoader(const Project& project, NodeIndex player) : project_(project), player_(player) {}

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
                    std::ranges::all_of(source.tracks, &language::Track::wellFormed) &&
                    std::ranges::all_of(source.events, &language::Event::wellFormed);
    std::unordered_set<language::Index> driven;
    for (const TrackFacts& track : facts->tracks) {
      const language::Track& keyed = source.tracks[track.index];
      const language::Index property = keyed.keys.empty() ? language::noIndex : bind(track, keyed);
      if (property != language::noIndex && driven.insert(property).second) {
        clip.tracks.push_back({property, language::Sampler(keyed), track.propSpan});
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
      if (isInClip && event.mode != language::EventMode::Preview &&
          project_.findEvent(event.name) != nullptr) {
        clip.events.push_back({*event.time, event.name, event.payload, facts.eventBlocks[index]});
      }
    }
    std::ranges::stable_sort(clip.events, {}, &language::RigEvent::time);
  }

  /// `noIndex` for a track that is off. Most clips repeat the tracks of the others, so each is bound once.
  language::Index bind(const TrackFacts& track, const language::Track& keyed) {
    const auto [known, isNew] =
        bound_.try_emplace({track.target, track.prop, track.kind, track.authority}, language::noIndex);
    if (!isNew) {
      return known->second;
    }
    const PathEnd end =
        player_ == noNode ? PathEnd() : project_.world().follow(std::span(&player_, 1), track.target).front();
    const auto path = language::PropertyPath::parse(track.prop);
    const bool isOff =
        end.surelyMissing ||
        (end.node != noNode &&
         bindTrack(project_, project_.world()[end.node], track, path).fault != BindingFault::None);
    if (!isOff) {
      known->second = claim({language::normalNodePath(track.target), track.prop, path, track.kind,
                             track.authority, language::showsSprites(keyed)},
                            end.node);
    }
    return known->second;
  }

  /// The first track to claim a property decides its kind, and whether it is driven whole or by lanes.
  language::Index claim(language::Property property, NodeIndex node) {
    const std::string place =
        node == noNode ? property.node : project_.world().placeOf(player_, property.node);
    std::vector<language::Index>& claims = claims_[{place, property.path.field}];
    for (const language::Index index : claims) {
      const language::Property& earlier = rig_.properties[index];
      if (earlier.path.overlaps(property.path)) {
        const bool isSame = earlier.path.lane == property.path.lane && earlier.kind == property.kind;
        return isSame ? index : language::noIndex;
      }
    }
    if (node != noNode) {
      property.scene = sceneValueOf(project_, node, property.path, property.kind);
    }
    claims.push_back(static_cast<language::Index>(rig_.properties.size()));
    rig_.properties.push_back(std::move(property));
    return claims.back();
  }

  using TrackHead = std::tuple<std::string_view, std::string_view, language::TrackKind, language::Authority>;

  const Project& project_;
  NodeIndex player_;
  language::Rig rig_;
  std::map<TrackHead, language::Index> bound_;
  /// By node and field.
  std::map<std::pair<std::string, std::string>, std::vector<language::Index>> claims_;
};

} // namespace

std::vector<AssetId> clipsPlayedBy(const language::Controller& controller) {
  std::vector<AssetId> clips;
  std::unordered_set<AssetId> seen;
  for (const language::State& state : controller.states) {
    if (!state.clip.isNone() && seen.insert(state.clip).second) {
      clips.push_back(state.clip);
    }
  }
  return clips;
}

language::Rig loadRig(const Project& project, NodeIndex player, std::span<const AssetId> clips) {
  RigLoader loader(project, player);
  for (const AssetId clip : clips) {
    loader.addClip(clip);
  }
  return loader.take();
}

} // namespace aetext::project
