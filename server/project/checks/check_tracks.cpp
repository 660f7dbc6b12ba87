#include "project/checks/check_tracks.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/clips/track_paths.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "project/checks/suggestion.hpp"
#include "project/scenes/binding.hpp"
#include "project/scenes/path_finder.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

std::string describeNode(const WorldNode& node) {
  return "node " + inQuotes(node.name) + " in " + std::string(fileNameOf(*node.path));
}

class TrackCheck {
public:
  TrackCheck(const Project& project, const TrackFacts& track, const std::vector<NodeIndex>& players,
             PathFinder& finder)
      : project_(project), world_(project.world()), track_(track), players_(players), finder_(finder),
        property_(language::PropertyPath::parse(track.prop)) {}

  std::optional<language::Diagnostic> run() const {
    const std::vector<PathEnd> ends = finder_.follow(track_.target);
    bool mayExist = ends.empty();
    for (const PathEnd& end : ends) {
      mayExist = mayExist || !end.surelyMissing;
      // A prefab's instances may mend what it lacks, so they speak for it.
      if (end.node == noNode || end.isTemplate) {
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
    return mayExist ? std::nullopt : std::optional(missingNode(ends.front()));
  }

private:
  language::Diagnostic missingNode(const PathEnd& end) const {
    const std::string_view step =
        std::string_view(track_.target).substr(end.failedStep.start, end.failedStep.size());
    language::NearestWord nearest(step);
    finder_.budget().spend(world_[end.lastFound].children.size());
    for (const WorldChild& child : world_[end.lastFound].children) {
      nearest.consider(child.name);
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
  PathFinder& finder_;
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

/// The instances that were not expanded may hold players of any clip.
language::Diagnostic instancesUnchecked(const WorldNode& instance, const TrackFacts& track) {
  language::Diagnostic diagnostic(
      language::Code::Unchecked, track.keywordSpan,
      language::uncheckedMessage(language::Code::MissingNode,
                                 "the project's prefab instances change too many nodes to expand them all"));
  diagnostic.related.push_back({instance.span, "The first instance that was left out.", *instance.path});
  return diagnostic;
}

} // namespace

void checkTracks(const Project& project, const std::string& path, const ClipFacts& clip,
                 std::vector<language::Diagnostic>& diagnostics) {
  if (clip.tracks.empty()) {
    return;
  }
  const World& world = project.world();
  if (world.gaveUpAt() != noNode) {
    diagnostics.push_back(instancesUnchecked(world[world.gaveUpAt()], clip.tracks.front()));
  }
  const std::vector<NodeIndex> players = project.playersOfClip(path);
  if (players.empty()) {
    return;
  }
  const std::size_t limit = diagnostics.size() + language::maxDiagnostics;
  std::optional<Span> lastReported;
  PathFinder finder(world, players);
  for (const TrackFacts& track : clip.tracks) {
    // The two tracks of a `frames` block share one mistake.
    if (diagnostics.size() > limit || lastReported == track.keywordSpan) {
      continue;
    }
    if (auto diagnostic = TrackCheck(project, track, players, finder).run()) {
      diagnostics.push_back(std::move(*diagnostic));
      lastReported = track.keywordSpan;
    } else if (finder.budget().exhausted()) {
      diagnostics.push_back(tracksUnchecked(language::Code::MissingNode, track.keywordSpan));
      break;
    }
  }
  addConflicts(project, path, diagnostics);
}

} // namespace aetext::project
