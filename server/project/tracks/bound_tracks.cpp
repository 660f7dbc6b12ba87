#include "project/tracks/bound_tracks.hpp"

#include "project/scenes/binding.hpp"
#include "project/scenes/path_finder.hpp"

#include <algorithm>
#include <set>

namespace aetext::project {
namespace {

class TrackBinder {
public:
  TrackBinder(const Project& project, std::span<const NodeIndex> players, bool allUnscaled)
      : project_(project), world_(project.world()), players_(players), finder_(world_, players),
        allUnscaled_(allUnscaled) {}

  BoundTracks run(std::span<const AssetId> clips) && {
    for (const AssetId id : clips) {
      const ClipFacts* clip = project_.findClip(id);
      result_.starts.emplace(id, result_.tracks.size());
      for (std::size_t index = 0; clip != nullptr && index < clip->tracks.size(); ++index) {
        add(*project_.assets().find(id), clip->tracks[index]);
      }
    }
    return std::move(result_);
  }

private:
  void add(const Asset& clip, const TrackFacts& track) {
    const std::size_t place = result_.tracks.size();
    BoundTrack& bound =
        result_.tracks.emplace_back(BoundTrack{.clip = &clip,
                                               .track = &track,
                                               .property = language::PropertyPath::parse(track.prop),
                                               .first = place});
    const std::vector<PathEnd> ends =
        players_.empty() ? std::vector<PathEnd>(1) : finder_.follow(track.target);
    if (finder_.budget().exhausted()) {
      result_.gaveUpAt = result_.gaveUpAt.value_or(place);
      return;
    }
    const auto end = std::ranges::find_if(ends, [&](const PathEnd& each) { return mayBind(each, bound); });
    if (end == ends.end() || (allUnscaled_ && track.authority == language::Authority::Simulation)) {
      return;
    }
    bound.node = end->node;
    if (const Component* owner =
            end->node != noNode ? world_[end->node].component(bound.property.component) : nullptr) {
      bound.property.component = owner->name;
    }
    claim(bound, place);
    if (bound.fate == TrackFate::Plays) {
      findHold(bound, ends);
    }
  }

  bool mayBind(const PathEnd& end, const BoundTrack& bound) const {
    return end.node == noNode
               ? !end.surelyMissing
               : !bindTrack(project_, world_[end.node], *bound.track, bound.property).isSurelyOff();
  }

  std::string keyOf(const BoundTrack& bound) const {
    const std::string& target = bound.track->target;
    const std::string node = bound.node == noNode ? "path " + language::normalNodePath(target)
                                                  : std::to_string(world_.likenessOf(bound.node)) + ' ' +
                                                        world_.placeOf(players_.front(), target);
    return node + '\n' + bound.property.component + '\n' + bound.property.field;
  }

  void claim(BoundTrack& bound, std::size_t place) {
    bound.fate = TrackFate::Plays;
    std::vector<std::size_t>& claims = claims_[keyOf(bound)];
    const auto overlapping = std::ranges::find_if(claims, [&](std::size_t earlier) {
      return result_.tracks[earlier].property.overlaps(bound.property);
    });
    if (overlapping == claims.end()) {
      claims.push_back(place);
      return;
    }
    bound.first = *overlapping;
    BoundTrack& first = result_.tracks[bound.first];
    if (first.clip == bound.clip || first.property.lane != bound.property.lane) {
      bound.fate = TrackFate::Overlapped;
    } else if (first.track->kind != bound.track->kind) {
      bound.fate = TrackFate::OtherKind;
    }
    const auto hasSameFate = [&](std::size_t other) { return result_.tracks[other].fate == bound.fate; };
    if (bound.fate != TrackFate::Plays && first.clip != bound.clip &&
        std::ranges::none_of(first.displaced, hasSameFate)) {
      first.displaced.push_back(place);
    }
  }

  void findHold(BoundTrack& bound, const std::vector<PathEnd>& ends) const {
    const language::Authority authority = result_.tracks[bound.first].track->authority;
    for (const PathEnd& end : ends) {
      // A prefab's instances speak for it, unless it is the very node that was asked about.
      if (end.node == noNode || (end.isTemplate && ends.size() > 1)) {
        continue;
      }
      if (const Hold hold = holdOn(world_[end.node], bound.property, authority); hold != Hold::None) {
        bound.heldNode = end.isTemplate ? noNode : end.node;
        bound.fate = hold == Hold::StaticBody ? TrackFate::Plays : TrackFate::Held;
        return;
      }
    }
  }

  const Project& project_;
  const World& world_;
  std::span<const NodeIndex> players_;
  PathFinder finder_;
  bool allUnscaled_;
  BoundTracks result_;
  std::unordered_map<std::string, std::vector<std::size_t>> claims_;
};

} // namespace

const BoundTrack* BoundTracks::find(AssetId clip, std::size_t index) const {
  const auto start = starts.find(clip);
  if (start == starts.end() || start->second + index >= gaveUpAt.value_or(tracks.size())) {
    return nullptr;
  }
  const BoundTrack& bound = tracks[start->second + index];
  return bound.clip->id == clip ? &bound : nullptr;
}

std::vector<AssetId> clipsOfPlayed(const Project& project, AssetId played) {
  const ControllerFacts* controller = project.findController(played);
  if (controller == nullptr) {
    return project.findClip(played) != nullptr ? std::vector{played} : std::vector<AssetId>();
  }
  std::vector<AssetId> clips;
  std::set<AssetId> seen;
  for (const StateFacts& state : controller->states) {
    if (seen.insert(state.clip).second && project.findClip(state.clip) != nullptr) {
      clips.push_back(state.clip);
    }
  }
  return clips;
}

const Component& playerOn(const WorldNode& node, AssetId played) {
  return *std::ranges::find(node.components, played, &Component::plays);
}

BoundTracks bindTracks(const Project& project, AssetId played, std::span<const NodeIndex> players) {
  const bool allUnscaled = std::ranges::all_of(
      players, [&](NodeIndex player) { return playerOn(project.world()[player], played).isUnscaled; });
  return TrackBinder(project, players, allUnscaled).run(clipsOfPlayed(project, played));
}

BoundTracks bindToAnimator(const Project& project, std::span<const AssetId> clips, NodeIndex player) {
  if (player == noNode) {
    return TrackBinder(project, {}, false).run(clips);
  }
  const Component* animator = project.world()[player].component(animatorName);
  return TrackBinder(project, std::span(&player, 1), animator != nullptr && animator->isUnscaled).run(clips);
}

} // namespace aetext::project
