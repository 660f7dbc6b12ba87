#include "project/checks/check_tracks.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "language/track_paths.hpp"
#include "project/checks/suggestion.hpp"
#include "project/scenes/binding.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// How many tracks of one clip, times its players, are bound. Later tracks are passed over in silence.
constexpr std::size_t bindingBudget = 200'000;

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
      diagnostic.fixes.push_back(language::settingAttribute(track_.keywordSpan, "authority", "simulation"));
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

} // namespace aetext::project
