#include "project/check_tracks.hpp"

#include "language/suggest.hpp"
#include "language/track_paths.hpp"
#include "language/wording.hpp"
#include "project/binding.hpp"
#include "project/paths.hpp"
#include "project/suggestion.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

using language::inQuotes;

/// How many tracks of one clip, times its players, are bound. Later tracks are passed over in silence.
constexpr std::size_t bindingBudget = 200'000;
/// Whether two tracks meet shows on the first few nodes of a controller as well as on thousands.
constexpr std::size_t maxPlayersCompared = 64;

language::Diagnostic playWarning(language::Code code, Span span, std::string message) {
  language::Diagnostic diagnostic(code, span, std::move(message));
  diagnostic.severity = language::Severity::Warning;
  return diagnostic;
}

std::string describeNode(const WorldNode& node) {
  return "node " + inQuotes(node.name) + " in " + std::string(fileNameOf(*node.path));
}

class TrackCheck {
public:
  TrackCheck(const Project& project, const TrackFacts& track, const std::vector<NodeIndex>& players)
      : project_(project), world_(project.world()), track_(track), players_(players),
        property_(language::PropertyPath::parse(track.prop)) {}

  std::optional<language::Diagnostic> run() const {
    bool mayExist = false;
    for (const NodeIndex player : players_) {
      const PathEnd end = world_.follow(player, track_.target);
      mayExist = mayExist || !end.surelyMissing;
      // A prefab's instances may mend what it lacks, so they speak for it.
      if (end.node == noNode || world_[end.node].isTemplate) {
        continue;
      }
      const WorldNode& node = world_[end.node];
      if (const Binding binding = bindTrack(project_, node, track_, property_);
          binding.fault != BindingFault::None) {
        language::Diagnostic diagnostic = describeFault(node, binding);
        diagnostic.related.push_back({node.span, "The track drives this node.", *node.path});
        return diagnostic;
      }
    }
    return mayExist ? std::nullopt : std::optional(missingNode());
  }

private:
  language::Diagnostic missingNode() const {
    const PathEnd end = world_.follow(players_.front(), track_.target);
    const std::string_view step =
        std::string_view(track_.target).substr(end.failedStep.start, end.failedStep.size());
    language::NearestWord nearest(step);
    for (const NodeIndex child : world_[end.lastFound].children) {
      nearest.consider(world_[child].name);
    }
    auto diagnostic = playWarning(language::Code::MissingNode, track_.targetSpan,
                                  "No node that plays this clip has a node at " + inQuotes(track_.target) +
                                      ", so the track does nothing.");
    if (nearest.best()) {
      const std::string meant =
          std::string(track_.target).replace(end.failedStep.start, step.size(), *nearest.best());
      suggestName(diagnostic, meant);
    }
    for (std::size_t index = 0; index < std::min(players_.size(), language::maxRelatedPlaces); ++index) {
      const WorldNode& player = world_[players_[index]];
      diagnostic.related.push_back({player.span, inQuotes(player.name) + " plays this clip.", *player.path});
    }
    return diagnostic;
  }

  language::Diagnostic describeFault(const WorldNode& node, const Binding& binding) const {
    const auto offWarning = [&](Span span, const std::string& reason, const std::string& advice) {
      return playWarning(language::Code::BadClip, span, reason + ", so the track does nothing." + advice);
    };
    const std::string kind(language::wordFor(binding.kind));
    switch (binding.fault) {
    case BindingFault::NoComponent:
      return offWarning(track_.propSpan, "The " + describeNode(node) + " has no " + property_.component, "");
    case BindingFault::NoField:
      return offWarning(track_.propSpan, "A transform has no " + inQuotes(property_.field),
                        " Write position, rotation or scale.");
    case BindingFault::NoLane:
      return offWarning(track_.propSpan,
                        inQuotes(property_.field) + " is of kind " + kind + " and has no such lane", "");
    case BindingFault::WrongKind:
      return offWarning(track_.kindSpan,
                        track_.prop + " takes kind " + kind + ", not " +
                            std::string(language::wordFor(track_.kind)),
                        " Write kind=" + kind + ", with keys to match.");
    default:
      return forbiddenByBody(node);
    }
  }

  language::Diagnostic forbiddenByBody(const WorldNode& node) const {
    const std::string& type = node.component(bodyName)->bodyType;
    auto diagnostic = playWarning(language::Code::ForbiddenByBody, track_.propSpan,
                                  "The " + describeNode(node) + " has a " + type + " body, ");
    if (type == "dynamic") {
      diagnostic.message += "which physics moves, so the track does nothing. Animate a child node instead.";
    } else if (type == "kinematic") {
      diagnostic.message += "which physics draws, so the track does nothing. Write authority=simulation.";
      diagnostic.fixes.push_back({language::FixKind::SetAttribute, "Set authority=simulation",
                                  track_.keywordSpan, "authority=simulation"});
    } else {
      diagnostic.message += "which this track teleports on every step. Make the body kinematic.";
    }
    return diagnostic;
  }

  const Project& project_;
  const World& world_;
  const TrackFacts& track_;
  const std::vector<NodeIndex>& players_;
  language::PropertyPath property_;
};

/// Binds the clips of one controller in the engine's order, in which the first track to claim a property
/// wins.
class ConflictSearch {
public:
  ConflictSearch(const Project& project, const Asset& controller)
      : project_(project), controller_(controller) {}

  DiagnosticsByPath run(const ControllerFacts& controller) {
    std::set<AssetId> seen;
    for (const StateFacts& state : controller.states) {
      const auto* clip = seen.insert(state.clip).second ? project_.detailsOf<ClipFacts>(state.clip) : nullptr;
      for (std::size_t index = 0; clip != nullptr && index < clip->tracks.size(); ++index) {
        claim(project_.assets().find(state.clip)->path, clip->tracks[index]);
      }
    }
    return std::move(found_);
  }

private:
  struct Claim {
    const std::string* clipPath;
    const TrackFacts* track;
    std::optional<unsigned> lane;
  };

  /// Empty for a track that is off on every node, and so claims nothing.
  std::optional<std::string> claimedProperty(const TrackFacts& track,
                                             const language::PropertyPath& property) const {
    const World& world = project_.world();
    const std::span<const NodeIndex> players = world.playersOf(controller_.id);
    for (const NodeIndex player : players.first(std::min(players.size(), maxPlayersCompared))) {
      const PathEnd end = world.follow(player, track.target);
      if (end.surelyMissing) {
        continue;
      }
      std::string node = "path " + language::normalNodePath(track.target);
      const Component* component = nullptr;
      if (end.node != noNode) {
        const BindingFault fault = bindTrack(project_, world[end.node], track, property).fault;
        if (fault != BindingFault::None && fault != BindingFault::ForbiddenByBody) {
          continue;
        }
        node = std::to_string(end.node);
        component = world[end.node].component(property.component);
      }
      return node + '\n' + (component != nullptr ? component->name : property.component) + '\n' +
             property.field;
    }
    return std::nullopt;
  }

  void claim(const std::string& clipPath, const TrackFacts& track) {
    const auto property = language::PropertyPath::parse(track.prop);
    const auto key = claimedProperty(track, property);
    if (!key) {
      return;
    }
    const Claim mine{&clipPath, &track, property.lane};
    std::vector<Claim>& claims = claims_[*key];
    for (const Claim& earlier : claims) {
      const bool isSame = earlier.lane == mine.lane;
      if (!isSame && earlier.lane && mine.lane) {
        continue;
      }
      // Within one clip, the check of that file alone has said it.
      if (earlier.clipPath != mine.clipPath && (!isSame || earlier.track->kind != track.kind)) {
        report(mine, earlier, "this track does nothing");
        report(earlier, mine, "that track does nothing");
      }
      return;
    }
    claims.push_back(mine);
  }

  void report(const Claim& here, const Claim& there, const std::string& consequence) {
    const bool differInKind = here.lane == there.lane;
    const Span span = differInKind ? here.track->kindSpan : here.track->propSpan;
    if (!reported_.insert({here.track, differInKind}).second) {
      return;
    }
    const std::string other =
        differInKind ? "this property with kind " + std::string(language::wordFor(there.track->kind))
                     : there.track->prop + ", which overlaps " + here.track->prop;
    auto diagnostic = playWarning(differInKind ? language::Code::BadClip : language::Code::DrivenTwice, span,
                                  std::string(fileNameOf(*there.clipPath)) + " drives " + other + ". " +
                                      controller_.name() + " binds both clips together, so " + consequence +
                                      ". Use the same " + (differInKind ? "kind" : "prop") + " in both.");
    diagnostic.related.push_back({there.track->propSpan, "The other track.", *there.clipPath});
    found_[*here.clipPath].push_back(std::move(diagnostic));
  }

  const Project& project_;
  const Asset& controller_;
  DiagnosticsByPath found_;
  /// A track gets one warning of each code, however many clips it is at odds with.
  std::set<std::pair<const TrackFacts*, bool>> reported_;
  std::unordered_map<std::string, std::vector<Claim>> claims_;
};

void addConflicts(const Project& project, const std::string& path,
                  std::vector<language::Diagnostic>& diagnostics) {
  // Several controllers may bind the same two clips.
  std::set<std::pair<Offset, language::Code>> reported;
  for (const AssetId controller : project.controllersOfClip(path)) {
    const DiagnosticsByPath& conflicts = project.clipConflicts(controller);
    if (const auto found = conflicts.find(path); found != conflicts.end()) {
      std::copy_if(found->second.begin(), found->second.end(), std::back_inserter(diagnostics),
                   [&](const language::Diagnostic& each) {
                     return reported.insert({each.span.start, each.code}).second;
                   });
    }
  }
}

} // namespace

void checkTracks(const Project& project, const std::string& path, const ClipFacts& clip,
                 std::vector<language::Diagnostic>& diagnostics) {
  const std::vector<NodeIndex> players =
      clip.tracks.empty() ? std::vector<NodeIndex>() : project.playersOfClip(path);
  if (players.empty()) {
    return;
  }
  const std::size_t limit = diagnostics.size() + language::maxDiagnostics;
  std::optional<Span> lastReported;
  const std::size_t affordable = std::min(clip.tracks.size(), bindingBudget / players.size() + 1);
  for (const TrackFacts& track : std::span(clip.tracks).first(affordable)) {
    // The two tracks of a `frames` block share one mistake.
    if (diagnostics.size() > limit || lastReported == track.keywordSpan) {
      continue;
    }
    if (auto diagnostic = TrackCheck(project, track, players).run()) {
      diagnostics.push_back(std::move(*diagnostic));
      lastReported = track.keywordSpan;
    }
  }
  addConflicts(project, path, diagnostics);
}

DiagnosticsByPath findClipConflicts(const Project& project, AssetId controller) {
  return ConflictSearch(project, *project.assets().find(controller))
      .run(*project.detailsOf<ControllerFacts>(controller));
}

} // namespace aetext::project
