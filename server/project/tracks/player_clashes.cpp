#include "project/tracks/player_clashes.hpp"

#include "language/controllers/logic/work_budget.hpp"
#include "project/project.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

bool leavesItsPlayer(std::string_view path) {
  return path.starts_with('/') || path.find("..") != std::string_view::npos;
}

bool climbs(const std::string& shortest) {
  return shortest.starts_with('/') || shortest == ".." || shortest.starts_with("../");
}

/// Instances share nodes, so a node does not tell a place. Each claim is instead carried up to the highest
/// node that its path passes, and compared by its path from there with the claims that it meets on the way
/// down.
class ClashSearch {
public:
  explicit ClashSearch(const Project& project) : project_(project), world_(project.world()) {}

  PlayerClashes run() && {
    std::vector<NodeIndex> starts;
    for (const Asset& asset : project_.assets().all()) {
      const bool isPlayable =
          asset.kind == schema::AssetKind::Clip || asset.kind == schema::AssetKind::Controller;
      if (const auto players = isPlayable ? world_.playersOf(asset.id) : std::span<const NodeIndex>();
          !players.empty()) {
        starts.insert(starts.end(), players.begin(), players.end());
        anyClimbs_ = anyClimbs_ || hasClimbingTrack(asset.id);
      }
    }
    for (const NodeIndex start : anyClimbs_ ? world_.roots() : starts) {
      if (anyClimbs_ || playersWithin(start) > 1) {
        claimsAt(start);
      }
    }
    result_.gaveUp = budget_.exhausted();
    return std::move(result_);
  }

private:
  struct Claim {
    PlayerTrack source;
    std::optional<unsigned> lane;
    /// Tells players apart: the way down to one, and its component.
    std::string who;
  };
  /// By the path from one node, and the component with its field.
  using Claims = std::map<std::pair<std::string, std::string>, std::vector<Claim>>;

  bool hasClimbingTrack(AssetId played) const {
    return std::ranges::any_of(clipsOfPlayed(project_, played), [&](AssetId clip) {
      const ClipFacts* facts = project_.findClip(clip);
      return facts != nullptr && std::ranges::any_of(facts->tracks, leavesItsPlayer, &TrackFacts::target);
    });
  }

  /// Counts no further than two.
  std::size_t playersWithin(NodeIndex node) {
    const std::size_t likeness = world_.likenessOf(node);
    if (const auto known = playersWithin_.find(likeness); known != playersWithin_.end()) {
      return known->second;
    }
    auto count = static_cast<std::size_t>(std::ranges::count_if(
        world_[node].components, [](const Component& each) { return !each.plays.isNone(); }));
    for (std::size_t child = 0; count < 2 && child < world_[node].children.size(); ++child) {
      count += playersWithin(world_[node].children[child].node);
    }
    return playersWithin_[likeness] = count;
  }

  /// Those of the node's own players, and those that climb up to it. Their clashes are noted on the way.
  const Claims& claimsAt(NodeIndex node) {
    // A prefab that is placed is judged by its instances.
    const bool isTemplate = world_.isTemplate(node);
    const auto [entry, isNew] = claims_.try_emplace({world_.likenessOf(node), isTemplate});
    Claims& claims = entry->second;
    if (!isNew || budget_.exhausted()) {
      return claims;
    }
    addOwnClaims(node, claims);
    for (const WorldChild& child : world_[node].children) {
      if (anyClimbs_ && playersWithin(child.node) > 0) {
        addClimbers(child, world_.parentsOf(node).empty(), claims);
      }
    }
    for (auto each = claims.begin(); !isTemplate && each != claims.end(); ++each) {
      compare(each->second, each->second, "");
      compareOnTheWayDown(node, *each);
    }
    return claims;
  }

  void addOwnClaims(NodeIndex node, Claims& claims) {
    for (const Component& component : world_[node].components) {
      if (component.plays.isNone()) {
        continue;
      }
      const BoundTracks bound = bindTracks(project_, component.plays, std::span(&node, 1));
      budget_.spend(bound.tracks.size());
      for (std::size_t place = 0; place < bound.tracks.size(); ++place) {
        const BoundTrack& each = bound.tracks[place];
        if (each.fate == TrackFate::Plays && each.first == place && each.node != noNode &&
            !world_[each.node].uncertain) {
          claims[{language::shortestNodePath(each.track->target),
                  each.property.component + '.' + each.property.field}]
              .push_back(
                  {{node, component.plays, each.clip, each.track}, each.property.lane, component.name});
        }
      }
    }
  }

  void addClimbers(const WorldChild& child, bool toRoot, Claims& claims) {
    for (const auto& [key, climbers] : claimsAt(child.node)) {
      const std::string& path = key.first;
      if (!climbs(path) || !budget_.spend(climbers.size())) {
        continue;
      }
      const std::string fromHere = path.starts_with('/')
                                       ? path.substr(toRoot ? 1 : 0)
                                       : language::shortestNodePath(child.name + '/' + path);
      for (const Claim& claim : climbers) {
        claims[{fromHere, key.second}].push_back({claim.source, claim.lane, child.name + '/' + claim.who});
      }
    }
  }

  void compareOnTheWayDown(NodeIndex node, const Claims::value_type& claims) {
    const auto& [path, property] = claims.first;
    for (std::size_t start = 0; !climbs(path) && start < path.size();) {
      const std::size_t end = std::min(path.find('/', start), path.size());
      node = world_.childOf(node, std::string_view(path).substr(start, end - start));
      if (node == noNode || playersWithin(node) == 0) {
        return;
      }
      start = std::min(end + 1, path.size());
      const Claims& below = claimsAt(node);
      if (const auto found = below.find({path.substr(start), property}); found != below.end()) {
        compare(claims.second, found->second, path.substr(0, end) + '/');
      }
    }
  }

  /// `wayDown` leads from the node of `upper` to that of `lower`.
  void compare(const std::vector<Claim>& upper, const std::vector<Claim>& lower, const std::string& wayDown) {
    for (const Claim& claim : upper) {
      const auto rival = std::ranges::find_if(lower, [&](const Claim& other) {
        const bool overlaps = !claim.lane || !other.lane || claim.lane == other.lane;
        return !budget_.spend(1) || (overlaps && claim.who != wayDown + other.who);
      });
      if (rival != lower.end() && !budget_.exhausted()) {
        note(claim.source, rival->source);
        note(rival->source, claim.source);
      }
    }
  }

  void note(const PlayerTrack& own, const PlayerTrack& rival) {
    const auto index = static_cast<std::size_t>(own.track - project_.findClip(own.clip->id)->tracks.data());
    result_.byTrack.try_emplace({own.played, own.clip->id, index}, PlayerClash{own, rival});
  }

  const Project& project_;
  const World& world_;
  /// Then players anywhere may meet, and whole scenes are searched.
  bool anyClimbs_ = false;
  /// By the node's likeness.
  std::unordered_map<std::size_t, std::size_t> playersWithin_;
  /// By the node's likeness, and whether it is a template.
  std::map<std::pair<std::size_t, bool>, Claims> claims_;
  language::WorkBudget budget_{2'000'000};
  PlayerClashes result_;
};

} // namespace

PlayerClashes findPlayerClashes(const Project& project) {
  return ClashSearch(project).run();
}

} // namespace aetext::project
