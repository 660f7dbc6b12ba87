#include "project/checks/check_tracks.hpp"

#include "base/strings.hpp"
#include "language/clips/track_paths.hpp"
#include "language/controllers/logic/work_budget.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "project/assets/built_ins.hpp"
#include "project/checks/scene_doubts.hpp"
#include "project/checks/suggestion.hpp"
#include "project/tracks/check_player.hpp"
#include "project/tracks/track_warnings.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace aetext::project {
namespace {

/// The nodes that play one controller, or the clip itself in an AnimationPlayer.
struct PlayerGroup {
  AssetId played;
  std::span<const NodeIndex> players;
  const BoundTracks* bound;
};

PlayerGroup allPlayersOf(const Project& project, AssetId played) {
  return {played, project.world().playersOf(played), &project.boundTracks(played)};
}

std::vector<NodeIndex> playersIn(const std::vector<PlayerGroup>& groups) {
  std::vector<NodeIndex> players;
  for (const PlayerGroup& group : groups) {
    players.insert(players.end(), group.players.begin(), group.players.end());
  }
  return players;
}

class PlayedClipCheck {
public:
  PlayedClipCheck(const Project& project, AssetId id, const ClipFacts& clip, std::vector<PlayerGroup> groups)
      : project_(project), world_(project.world()), id_(id), clip_(clip), groups_(std::move(groups)),
        players_(playersIn(groups_)) {}

  std::vector<language::Diagnostic> run() && {
    checkBindings();
    for (const PlayerGroup& group : groups_) {
      checkAmongOtherTracks(group);
      checkPlayers(group);
    }
    checkOnEnd();
    checkAllIsKnown();
    return std::move(found_);
  }

private:
  /// Several players may find the same, and the two tracks of a `frames` block share their mistakes.
  void add(language::Diagnostic diagnostic) {
    if (found_.size() <= language::maxDiagnostics &&
        reported_.emplace(diagnostic.span.start, diagnostic.code).second) {
      found_.push_back(std::move(diagnostic));
    }
  }

  /// Null past the budget, and for a rival buffer's track that differs from the one in the index.
  const BoundTrack* boundIn(const PlayerGroup& group, std::size_t index) {
    const TrackFacts& track = clip_.tracks[index];
    const BoundTrack* bound = group.bound->find(id_, index);
    if (bound == nullptr && group.bound->gaveUp && !std::exchange(gaveUp_, true)) {
      add({language::Code::Unchecked, track.keywordSpan,
           language::uncheckedMessage(language::Code::MissingNode,
                                      "there are too many tracks, on too many different nodes, to hold "
                                      "this track and the later ones against the scenes")});
    }
    return bound != nullptr && (bound->track == &track || bound->track->bindsLike(track)) ? bound : nullptr;
  }

  void checkBindings() {
    std::optional<Span> lastReported;
    for (std::size_t index = 0; index < clip_.tracks.size() && found_.size() <= language::maxDiagnostics;
         ++index) {
      const Span keyword = clip_.tracks[index].keywordSpan;
      if (auto diagnostic = lastReported != keyword ? checkBinding(index) : std::nullopt) {
        add(std::move(*diagnostic));
        lastReported = keyword;
      }
    }
  }

  std::optional<language::Diagnostic> checkBinding(std::size_t index) {
    const TrackFacts& track = clip_.tracks[index];
    bool mayExist = groups_.empty();
    for (const PlayerGroup& group : groups_) {
      const BoundTrack* bound = boundIn(group, index);
      mayExist = mayExist || bound == nullptr || !std::ranges::all_of(bound->ends, &PathEnd::surelyMissing);
      if (bound != nullptr && doubtful_ == noNode) {
        doubtful_ = bound->doubtfulNode;
      }
      if (bound != nullptr && bound->misfitNode != noNode) {
        return unboundWarning(track, &world_[bound->misfitNode], bound->misfit);
      }
    }
    if (!mayExist) {
      return missingNode(track, boundIn(groups_.front(), index)->ends.front());
    }
    const Binding binding = bindAnywhere(project_, track, language::PropertyPath::parse(track.prop));
    return binding.isSurelyOff() ? std::optional(unboundWarning(track, nullptr, binding)) : std::nullopt;
  }

  language::Diagnostic missingNode(const TrackFacts& track, const PathEnd& end) {
    const std::string_view step =
        std::string_view(track.target).substr(end.failedStep.start, end.failedStep.size());
    language::NearestWord nearest(step);
    for (const WorldChild& child : world_[end.lastFound].children) {
      if (!comparisons_.spend(1)) {
        break;
      }
      nearest.consider(child.name);
    }
    auto diagnostic = playWarning(language::Code::MissingNode, track.targetSpan,
                                  "No node that plays this clip has a node at " + inQuotes(track.target) +
                                      ", so the track does nothing.");
    if (nearest.best()) {
      const std::string meant =
          std::string(track.target).replace(end.failedStep.start, step.size(), *nearest.best());
      suggestName(diagnostic, meant);
    }
    for (std::size_t index = 0; index < std::min(players_.size(), language::maxRelatedPlaces); ++index) {
      const WorldNode& player = world_[players_[index]];
      diagnostic.related.push_back(
          {player.span(), inQuotes(player.name) + " plays this clip.", *player.path});
    }
    return diagnostic;
  }

  void checkAmongOtherTracks(const PlayerGroup& group) {
    const auto& clashes = project_.playerClashes().byTrack;
    for (std::size_t index = 0; index < clip_.tracks.size() && found_.size() <= language::maxDiagnostics;
         ++index) {
      const BoundTrack* bound = boundIn(group, index);
      if (bound == nullptr) {
        continue;
      }
      checkClaim(*bound, group);
      const auto clash = clashes.find({group.played, id_, index});
      if (clash != clashes.end() && std::ranges::count(group.players, clash->second.own.player) > 0) {
        add(clashWarning(world_, clash->second));
      }
    }
  }

  void checkClaim(const BoundTrack& bound, const PlayerGroup& group) {
    const Asset& played = *project_.assets().find(group.played);
    const BoundTrack& first = group.bound->tracks[bound.first];
    const bool isDisplaced = bound.fate == TrackFate::OtherKind || bound.fate == TrackFate::Overlapped;
    const bool isOverruled = bound.track->authority == language::Authority::Simulation &&
                             first.track->authority == language::Authority::Presentation &&
                             bound.property.component == transformName;
    // Within one clip, the check of that file alone has said it.
    if (isDisplaced && first.clip != bound.clip) {
      add(displacedWarning(bound, first, bound, played));
    } else if (bound.heldNode != noNode) {
      add(heldWarning(world_, bound, first));
    } else if (isOverruled && bound.fate == TrackFate::Plays) {
      add(overruledWarning(bound, first, played));
    }
    for (const std::size_t place : bound.displaced) {
      const BoundTrack& other = group.bound->tracks[place];
      add(displacedWarning(bound, other, other, played));
    }
  }

  void checkPlayers(const PlayerGroup& group) {
    std::set<std::tuple<bool, RootMotion, Hold>> seen;
    const language::PropertyPath position{std::string(transformName), "position"};
    for (const NodeIndex player : group.players) {
      const WorldNode& node = world_[player];
      const Component& settings = playerOn(node, group.played);
      if ((!settings.isUnscaled && !clip_.rootSpan) || node.uncertain || world_.isTemplate(player)) {
        continue;
      }
      const Hold hold = holdOn(node, position, language::Authority::Simulation);
      if (seen.emplace(settings.isUnscaled, settings.rootMotion, hold).second) {
        std::vector<language::Diagnostic> diagnostics;
        checkPlayerSettings(node, group.played, clip_, diagnostics);
        for (language::Diagnostic& diagnostic : diagnostics) {
          add(std::move(diagnostic));
        }
      }
    }
  }

  void checkOnEnd() {
    if (groups_.empty() || !world_.playersOf(id_).empty()) {
      return;
    }
    for (const TrackFacts& track : clip_.tracks) {
      if (track.restoreSpan) {
        auto diagnostic =
            playWarning(language::Code::NoEffect, *track.restoreSpan,
                        "Only an AnimationPlayer reads onEnd. Under " +
                            project_.assets().find(groups_.front().played)->name() +
                            " the property keeps its last value, unless the next clip drives it.");
        diagnostic.fixes.push_back(language::removal(*track.restoreSpan, "onEnd", language::Intent::Guessed));
        add(std::move(diagnostic));
      }
    }
  }

  void checkAllIsKnown() {
    if (clip_.tracks.empty() && !clip_.rootSpan) {
      return;
    }
    const Span span = clip_.tracks.empty() ? *clip_.rootSpan : clip_.tracks.front().keywordSpan;
    const auto nodes = doubtful_ != noNode ? std::span<const NodeIndex>(&doubtful_, 1)
                                           : std::span<const NodeIndex>(players_);
    if (auto unchecked = uncheckedForScenes(project_, nodes, language::Code::MissingNode, span)) {
      add(std::move(*unchecked));
    } else if (groups_.empty()) {
      checkControllersAreKnown(span);
    } else if (!gaveUp_ && project_.playerClashes().gaveUp) {
      add({language::Code::Unchecked, span,
           language::uncheckedMessage(language::Code::DrivenTwice,
                                      "there are too many players to hold against each other")});
    }
  }

  /// For a clip that nothing seems to play.
  void checkControllersAreKnown(Span span) {
    for (const AssetId id : world_.controllers()) {
      const Asset* controller = project_.assets().find(id);
      const IndexedFile* file = controller != nullptr ? project_.index().find(controller->path) : nullptr;
      if (file != nullptr && !obstacleIn(file->facts()).empty() && !isBeingTyped(*file)) {
        return add({language::Code::Unchecked, span,
                    language::uncheckedMessage(language::Code::MissingNode,
                                               controller->name().append(obstacleIn(file->facts())))});
      }
    }
  }

  const Project& project_;
  const World& world_;
  AssetId id_;
  const ClipFacts& clip_;
  std::vector<PlayerGroup> groups_;
  std::vector<NodeIndex> players_;
  /// For "did you mean".
  language::WorkBudget comparisons_{2'000'000};
  /// The first uncertain node that a track's path met.
  NodeIndex doubtful_ = noNode;
  bool gaveUp_ = false;
  std::vector<language::Diagnostic> found_;
  std::set<std::pair<Offset, language::Code>> reported_;
};

/// Says at `span` what is wrong with the clip's tracks, which have no text to mark or to mend.
void checkTextless(const Project& project, const Asset& clip, const PlayerGroup& group, Span span,
                   std::vector<language::Diagnostic>& diagnostics) {
  const ClipFacts& facts = *textlessClip(clip);
  for (language::Diagnostic& each : PlayedClipCheck(project, clip.id, facts, {group}).run()) {
    each.span = span;
    each.fixes.clear();
    each.message = clip.name() + " drives " + facts.tracks.front().prop + ". " + each.message;
    diagnostics.push_back(std::move(each));
  }
}

/// The players of what `uses` name, for each of the uses. A player goes with the first use after its own
/// start; one in a prefab that does not name it got it from an override, and goes with the first of all.
std::map<const AssetUse*, std::vector<NodeIndex>>
playersByUse(const Project& project, const std::string& path, const std::vector<const AssetUse*>& uses) {
  std::map<const AssetUse*, std::vector<NodeIndex>> players;
  const AssetId id = uses.front()->id;
  std::map<const std::string*, bool> namesIt;
  for (const NodeIndex player : project.world().playersOf(id)) {
    const WorldNode& node = project.world()[player];
    if (*node.path == path) {
      const auto use = std::ranges::lower_bound(uses, node.span().start, {}, &AssetUse::start);
      players[use != uses.end() ? *use : uses.front()].push_back(player);
      continue;
    }
    const auto [known, isNew] = namesIt.try_emplace(node.path);
    if (isNew) {
      known->second =
          std::ranges::count(project.index().find(*node.path)->facts().assetUses, id, &AssetUse::id) > 0;
    }
    if (!known->second) {
      players[uses.front()].push_back(player);
    }
  }
  return players;
}

/// The findings for each of the uses.
std::vector<std::vector<language::Diagnostic>> findTextlessInScene(const Project& project,
                                                                   const std::string& path,
                                                                   const std::vector<const AssetUse*>& uses) {
  const AssetId played = uses.front()->id;
  std::vector<std::vector<language::Diagnostic>> found(uses.size());
  std::size_t count = 0;
  for (const auto& [use, players] : playersByUse(project, path, uses)) {
    auto& own = found[static_cast<std::size_t>(std::ranges::lower_bound(uses, use) - uses.begin())];
    const BoundTracks bound = bindTracks(project, played, players);
    for (const AssetId clip : clipsOfPlayed(project, played)) {
      checkTextless(project, *project.assets().find(clip), {played, players, &bound}, use->span, own);
    }
    count += own.size();
    if (count > language::maxDiagnostics) {
      break;
    }
  }
  return found;
}

void checkTextlessInScene(const Project& project, const std::string& path,
                          const std::vector<const AssetUse*>& uses, bool isTyping,
                          std::vector<language::Diagnostic>& diagnostics) {
  auto& found = project.textlessFindings()[{path, uses.front()->id}];
  const bool isPutOff = isTyping && !project.hasCurrentWorld() && found.size() == uses.size();
  if (!isPutOff) {
    found = findTextlessInScene(project, path, uses);
  }
  for (std::size_t index = 0; index < uses.size(); ++index) {
    for (language::Diagnostic each : found[index]) {
      each.span = uses[index]->span;
      each.related.resize(isPutOff ? 0 : each.related.size());
      diagnostics.push_back(std::move(each));
    }
  }
}

} // namespace

void checkTracks(const Project& project, const std::string& path, const ClipFacts& clip,
                 std::vector<language::Diagnostic>& diagnostics) {
  if (clip.tracks.empty() && clip.events.empty() && !clip.rootSpan) {
    return;
  }
  const AssetId id = project.idOfFile(path);
  std::vector<PlayerGroup> groups;
  if (!project.world().playersOf(id).empty()) {
    groups.push_back(allPlayersOf(project, id));
  }
  for (const AssetId controller : project.controllersOfClip(path)) {
    groups.push_back(allPlayersOf(project, controller));
  }
  std::ranges::move(PlayedClipCheck(project, id, clip, std::move(groups)).run(),
                    std::back_inserter(diagnostics));
}

void checkTextlessClips(const Project& project, const std::string& path, const FileFacts& facts,
                        bool isTyping, std::vector<language::Diagnostic>& diagnostics) {
  if (facts.damaged || (facts.role != FileRole::Controller && facts.role != FileRole::Scene)) {
    return;
  }
  std::map<AssetId, std::vector<const AssetUse*>> usesById;
  AssetId lastPassed;
  for (const AssetUse& use : facts.assetUses) {
    const Asset* asset = use.id == lastPassed ? nullptr : project.assets().find(use.id);
    if (asset != nullptr && (textlessClip(*asset) != nullptr || builtInController(use.id) != nullptr)) {
      usesById[use.id].push_back(&use);
    } else {
      lastPassed = use.id;
    }
  }
  for (const auto& [id, uses] : usesById) {
    const AssetId own = project.idOfFile(path);
    if (facts.role == FileRole::Scene) {
      checkTextlessInScene(project, path, uses, isTyping, diagnostics);
    } else if (builtInController(id) == nullptr && !project.world().playersOf(own).empty()) {
      checkTextless(project, *project.assets().find(id), allPlayersOf(project, own), uses.front()->span,
                    diagnostics);
    }
  }
}

} // namespace aetext::project
