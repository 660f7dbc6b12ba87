#include "project/tracks/bound_tracks.hpp"

#include "project/project.hpp"
#include "project/scenes/path_finder.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

class TrackBinder {
public:
  TrackBinder(const Project& project, std::span<const NodeIndex> players, bool allUnscaled,
              std::vector<BoundTrack> earlier = {})
      : project_(project), world_(project.world()), players_(players), finder_(world_, players),
        allUnscaled_(allUnscaled), earlier_(std::move(earlier)) {}

  BoundTracks run(std::span<const AssetId> clips) && {
    result_.tracks.reserve(earlier_.size() + 1);
    for (const AssetId id : clips) {
      const ClipFacts* clip = project_.findClip(id);
      const Asset* asset = project_.assets().find(id);
      result_.starts.emplace(id, result_.tracks.size());
      for (std::size_t index = 0; clip != nullptr && index < clip->tracks.size() && !result_.gaveUp;
           ++index) {
        const TrackFacts& track = clip->tracks[index];
        result_.gaveUp = !finder_.payFor(track.target);
        if (!result_.gaveUp) {
          result_.tracks.push_back({reachOf(track), asset, &track, result_.tracks.size()});
        }
      }
    }
    claims_.reserve(result_.tracks.size());
    for (BoundTrack& bound : result_.tracks) {
      if (!bound.claim.empty() &&
          !(allUnscaled_ && bound.track->authority == language::Authority::Simulation)) {
        claim(bound);
        findHold(bound);
      }
    }
    return std::move(result_);
  }

private:
  TrackReach reachOf(const TrackFacts& track) {
    // A keystroke changes, adds or drops one track, or the two of a `frames` block.
    for (std::size_t place = nextEarlier_; place < std::min(nextEarlier_ + 3, earlier_.size()); ++place) {
      if (TrackReach& known = earlier_[place];
          known.target == track.target && known.prop == track.prop && known.kind == track.kind) {
        nextEarlier_ = place + 1;
        return std::move(known);
      }
    }
    TrackReach reach{track.target, track.prop, track.kind, language::PropertyPath::parse(track.prop),
                     players_.empty() ? std::vector<PathEnd>(1) : finder_.follow(track.target)};
    if (const PathEnd* end = tryEnds(reach, track)) {
      reach.node = end->node;
      if (const Component* owner =
              end->node != noNode ? world_[end->node].component(reach.property.component) : nullptr) {
        reach.property.component = owner->name;
      }
      reach.claim = claimOf(reach);
    }
    return reach;
  }

  /// Gives the first end at which the track may bind, or null, and notes what is wrong at any of them.
  const PathEnd* tryEnds(TrackReach& reach, const TrackFacts& track) const {
    const PathEnd* first = nullptr;
    for (const PathEnd& end : reach.ends) {
      const Binding binding =
          end.node != noNode ? bindTrack(project_, world_[end.node], track, reach.property) : Binding();
      if (first == nullptr && !end.surelyMissing && !binding.isSurelyOff()) {
        first = &end;
      }
      const bool isMisfit =
          binding.isSurelyOff() || (binding.fault != BindingFault::None && !project_.settings().native);
      // A prefab's instances may mend what it lacks, so they speak for it.
      if (isMisfit && !end.isTemplate && reach.misfitNode == noNode) {
        reach.misfitNode = end.node;
        reach.misfit = binding;
      }
      if (reach.doubtfulNode == noNode && !end.surelyMissing) {
        reach.doubtfulNode = doubtAt(end);
      }
    }
    return first;
  }

  NodeIndex doubtAt(const PathEnd& end) const {
    const NodeIndex node = end.node != noNode ? end.node : end.lastFound;
    // What lies around a prefab is for its instances to show.
    if (node == noNode || world_.parentsOf(node).empty()) {
      return noNode;
    }
    if (world_[node].uncertain || end.node != noNode) {
      return world_[node].uncertain ? node : noNode;
    }
    const std::vector<WorldChild>& children = world_[node].children;
    const auto child =
        std::ranges::find_if(children, [&](const WorldChild& each) { return world_[each.node].uncertain; });
    return child != children.end() ? child->node : noNode;
  }

  std::string claimOf(const TrackReach& reach) const {
    const std::string node = reach.node == noNode ? "path " + language::normalNodePath(reach.target)
                                                  : std::to_string(world_.likenessOf(reach.node)) + ' ' +
                                                        world_.placeOf(players_.front(), reach.target);
    return node + '\n' + reach.property.component + '\n' + reach.property.field;
  }

  void claim(BoundTrack& bound) {
    const std::size_t place = bound.first;
    bound.fate = TrackFate::Plays;
    for (auto [rival, end] = claims_.equal_range(bound.claim); rival != end; ++rival) {
      if (result_.tracks[rival->second].property.overlaps(bound.property)) {
        bound.first = std::min(bound.first, rival->second);
      }
    }
    if (bound.first == place) {
      claims_.emplace(bound.claim, place);
      return;
    }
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

  void findHold(BoundTrack& bound) const {
    if (bound.fate != TrackFate::Plays) {
      return;
    }
    const language::Authority authority = result_.tracks[bound.first].track->authority;
    for (const PathEnd& end : bound.ends) {
      // A prefab's instances speak for it, unless it is the very node that was asked about.
      if (end.node == noNode || (end.isTemplate && bound.ends.size() > 1)) {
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
  std::vector<BoundTrack> earlier_;
  std::size_t nextEarlier_ = 0;
  BoundTracks result_;
  /// The places of the tracks that keep a property, or a lane of it.
  std::unordered_multimap<std::string_view, std::size_t> claims_;
};

} // namespace

const BoundTrack* BoundTracks::find(AssetId clip, std::size_t index) const {
  const auto start = starts.find(clip);
  if (start == starts.end() || start->second + index >= tracks.size()) {
    return nullptr;
  }
  const BoundTrack& bound = tracks[start->second + index];
  return bound.clip->id == clip ? &bound : nullptr;
}

std::vector<AssetId> clipsOfPlayed(const Project& project, AssetId played) {
  const ControllerFacts* controller = project.findController(played);
  return controller != nullptr ? clipsOf(controller->states) : std::vector{played};
}

const Component& playerOn(const WorldNode& node, AssetId played) {
  return *std::ranges::find(node.components, played, &Component::plays);
}

BoundTracks bindTracks(const Project& project, AssetId played, std::span<const NodeIndex> players,
                       BoundTracks earlier) {
  const bool allUnscaled = std::ranges::all_of(
      players, [&](NodeIndex player) { return playerOn(project.world()[player], played).isUnscaled; });
  return TrackBinder(project, players, allUnscaled, std::move(earlier.tracks))
      .run(clipsOfPlayed(project, played));
}

BoundTracks bindToAnimator(const Project& project, std::span<const AssetId> clips, NodeIndex player) {
  if (player == noNode) {
    return TrackBinder(project, {}, false).run(clips);
  }
  const Component* animator = project.world()[player].component(animatorName);
  return TrackBinder(project, std::span(&player, 1), animator != nullptr && animator->isUnscaled).run(clips);
}

} // namespace aetext::project
