#include "features/fixes/retargeting.hpp"

#include "base/strings.hpp"
#include "features/edits/respelling.hpp"
#include "features/entities/node_paths.hpp"
#include "features/entities/resolve.hpp"
#include "language/suggest.hpp"
#include "project/scenes/binding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace aetext::features {
namespace {

constexpr std::size_t maxNodesTriedAsTarget = 2000;

/// Where the start of a wrong path may have been meant to lead.
struct PathGuess {
  std::string path;
  project::NodeIndex node = project::noNode;
  /// Below the node at which the wrong path fails, as a renamed node would be.
  bool isInPlace = false;
  bool hasTheName = false;
  bool isNearMiss = false;
  /// The track would bind to its property there.
  bool binds = false;

  auto rank() const { return std::tuple(binds, hasTheName, isNearMiss, isInPlace); }
};

std::string joinedNodePath(std::string_view start, std::string_view rest) {
  const bool needsSlash = !start.empty() && !rest.empty() && !start.ends_with('/');
  return fmt::format("{}{}{}", start, needsSlash ? "/" : "", rest);
}

/// What follows `start` in `path`. Empty if the path starts otherwise.
std::optional<std::string_view> restAfter(std::string_view start, std::string_view path) {
  if (!path.starts_with(start) || (path.size() > start.size() && path[start.size()] != '/')) {
    return std::nullopt;
  }
  return path.substr(std::min(start.size() + 1, path.size()));
}

class Retargeter {
public:
  Retargeter(const Origin& origin, const project::TrackFacts& track, project::NodeIndex player,
             const project::PathEnd& failure)
      : origin_(origin), world_(origin.game->world()), track_(track), player_(player), failure_(failure),
        wrong_(track.target.substr(0, failure.failedStep.end)) {}

  std::vector<Action> actions() const {
    std::vector<PathGuess> guesses = nodesAround();
    std::erase_if(guesses, [&](PathGuess& guess) { return !judge(guess); });
    std::ranges::stable_sort(guesses, std::greater(), &PathGuess::rank);
    std::vector<Action> offered;
    for (std::size_t index = 0; index < std::min(guesses.size(), maxRetargetings); ++index) {
      offer(offered, actionFor(guesses[index].path));
    }
    return offered;
  }

private:
  /// The children of the node at which the path fails, and then the player and all below it.
  std::vector<PathGuess> nodesAround() const {
    std::vector<NodeAtPath> below = nodesBelow(world_, {"", player_}, maxNodesTriedAsTarget);
    const std::string_view lead = std::string_view(wrong_).substr(0, failure_.failedStep.start);
    const std::string_view step = std::string_view(wrong_).substr(lead.size());
    const std::vector<project::WorldChild>& children = world_[failure_.lastFound].children;
    language::NearestWord nearest(step);
    for (const project::WorldChild& child : children) {
      nearest.consider(child.name);
    }
    std::vector<PathGuess> guesses;
    guesses.reserve(children.size() + below.size());
    for (const project::WorldChild& child : children) {
      guesses.push_back({.path = joinedNodePath(lead, child.name),
                         .node = child.node,
                         .isInPlace = true,
                         .isNearMiss = nearest.best() == child.name});
    }
    for (auto& [path, node] : below) {
      if (std::ranges::count(world_.parentsOf(node), failure_.lastFound) == 0) {
        guesses.push_back({.path = std::move(path), .node = node, .hasTheName = world_[node].name == step});
      }
    }
    return guesses;
  }

  /// Whether it is likely enough to be offered.
  bool judge(PathGuess& guess) const {
    const std::string_view rest = *restAfter(wrong_, track_.target);
    const std::vector<project::NodeIndex> ends = nodesAtPath(world_, std::span(&guess.node, 1), rest);
    if (ends.empty() || (guess.path.empty() && rest.empty())) {
      return false;
    }
    const auto property = language::PropertyPath::parse(track_.prop);
    guess.binds = project::bindTrack(*origin_.game, world_[ends.front()], track_, property).fault ==
                  project::BindingFault::None;
    return guess.binds || guess.hasTheName || guess.isNearMiss;
  }

  /// The tracks of one clip that lead nowhere now, and would lead somewhere from `right`.
  void addTracks(const KnownFile& file, const std::string& right, std::vector<Mention>& mentions) const {
    const std::vector<project::NodeIndex> players = origin_.game->playersOfClip(file.path);
    std::map<std::string_view, bool> isMended;
    for (const project::NamedSpan& path : file.facts.as<project::ClipFacts>()->paths) {
      const std::optional<std::string_view> rest = restAfter(wrong_, path.name);
      const std::string mended = rest ? joinedNodePath(right, *rest) : "";
      if (mended.empty()) {
        continue;
      }
      const auto [known, isNew] = isMended.try_emplace(path.name);
      if (isNew) {
        known->second =
            std::ranges::all_of(world_.follow(players, path.name), &project::PathEnd::surelyMissing) &&
            !nodesAtPath(world_, players, mended).empty();
      }
      if (known->second) {
        mentions.push_back({.place = {file.path, path.span}, .replacement = escapedName(mended)});
      }
    }
  }

  Action actionFor(const std::string& right) const {
    std::vector<Mention> mentions;
    for (const KnownFile& file : origin_.filesWithin(Reach::Workspace)) {
      if (file.facts.as<project::ClipFacts>() != nullptr) {
        addTracks(file, right, mentions);
      }
    }
    const std::string where = countOf(mentions.size(), "track");
    Change change = respellAll(origin_, inOrder(std::move(mentions), origin_.file), {});
    return {fmt::format("Retarget {} to {} in {} of {}", inQuotes(wrong_),
                        right.empty() ? "the player" : inQuotes(right), where,
                        countOf(change.files.size(), "clip")),
            ActionKind::QuickFix, std::move(change)};
  }

  const Origin& origin_;
  const project::World& world_;
  const project::TrackFacts& track_;
  project::NodeIndex player_;
  project::PathEnd failure_;
  /// The path as far as the name that fails.
  std::string wrong_;
};

} // namespace

std::vector<NodeAtPath> nodesBelow(const project::World& world, NodeAtPath start, std::size_t enough) {
  std::vector<NodeAtPath> below = {std::move(start)};
  for (std::size_t next = 0; next < below.size() && below.size() < enough; ++next) {
    for (const project::WorldChild& child : world[below[next].node].children) {
      below.push_back({joinedNodePath(below[next].path, child.name), child.node});
    }
  }
  return below;
}

std::vector<Action> retargetings(const Origin& origin, Span label) {
  const auto* clip = origin.file.facts().as<project::ClipFacts>();
  const std::vector<project::NodeIndex> players = origin.game->playersOfClip(origin.file.path());
  if (clip == nullptr || players.empty()) {
    return {};
  }
  const auto track = std::ranges::find(clip->tracks, label, &project::TrackFacts::targetSpan);
  if (track == clip->tracks.end()) {
    return {};
  }
  const project::PathEnd failure =
      origin.game->world().follow(std::span(players).first(1), track->target).front();
  if (failure.lastFound == project::noNode) {
    return {};
  }
  return Retargeter(origin, *track, players.front(), failure).actions();
}

} // namespace aetext::features
