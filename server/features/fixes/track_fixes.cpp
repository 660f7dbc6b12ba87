#include "features/fixes/track_fixes.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/entities/node_paths.hpp"
#include "features/fixes/candidates.hpp"
#include "features/fixes/fixes.hpp"
#include "features/fixes/retargeting.hpp"
#include "features/tree_queries.hpp"
#include "language/findings.hpp"
#include "language/reuse/kept_blocks.hpp"
#include "project/scenes/binding.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

/// A field of a node's component that causes a diagnostic, and the value that does not.
struct SceneRemedy {
  language::Code code;
  std::string_view component;
  std::string_view field;
  /// Empty for any other value, or none.
  std::string_view cause;
  std::string_view value;
};

constexpr SceneRemedy sceneRemedies[] = {
    {language::Code::LostRootMotion, project::animatorName, "rootMotion", "toMotion", "toTransform"},
    {language::Code::DrivenTwice, project::animatorName, "rootMotion", "toTransform", "toMotion"},
    {language::Code::ForbiddenByBody, project::bodyName, "type", "", "kinematic"},
};

void offerSceneRemedies(const SourceFile& scene, syntax::Block node, language::Code code, bool isRootMotion,
                        std::vector<Action>& actions) {
  for (const syntax::Block component : language::nestedBlocks(node, "component", {})) {
    const std::string name = syntax::wordValue(component.label());
    const auto offerValue = [&](std::string_view field, std::string_view value) {
      offer(actions, {fmt::format("Set {}={} on the {} in {}", field, value, schema::shortNameOf(name),
                                  fileNameOf(scene.path())),
                      ActionKind::QuickFix,
                      gate(scene, {setField(scene.document()->tree(), component, field, value)})});
    };
    const auto written = [&](std::string_view field) {
      return syntax::lastPairNamed(component, field).value().text();
    };
    for (const SceneRemedy& remedy : sceneRemedies) {
      const bool isCause = remedy.cause.empty() ? written(remedy.field) != remedy.value
                                                : isRootMotion && written(remedy.field) == remedy.cause;
      if (remedy.code == code && remedy.component == name && isCause) {
        offerValue(remedy.field, remedy.value);
      }
    }
    const schema::BlockSpec* player =
        code == language::Code::Unscaled ? schema::findComponent(name) : nullptr;
    if (const auto* clock = player != nullptr ? player->property("timeDomain") : nullptr;
        clock != nullptr && written(clock->name) == "unscaled") {
      offerValue(clock->name, clock->fallback);
    }
  }
}

/// The edits of the nodes and the other tracks that the diagnostic points to.
void offerEditsElsewhere(const Origin& origin, const language::Diagnostic& diagnostic,
                         std::vector<Action>& actions) {
  const bool isRootMotion = origin.file.facts().as<project::ClipFacts>()->rootSpan == diagnostic.span;
  const bool wantsAuthority =
      diagnostic.code == language::Code::NoEffect || diagnostic.code == language::Code::ForbiddenByBody;
  for (const language::RelatedPlace& place : diagnostic.related) {
    const auto file = place.path.empty() ? nullptr : origin.open(place.path);
    if (!file || file->document() == nullptr || file->document()->tree().hasErrors()) {
      continue;
    }
    const syntax::Block block = surroundingsAt(file->document()->tree(), place.span.start).block;
    if (block.name() == "node") {
      offerSceneRemedies(*file, block, diagnostic.code, isRootMotion, actions);
    } else if (block.name() == "track" && wantsAuthority &&
               syntax::wordValue(block.attribute("authority").value()) != "simulation") {
      offer(actions, {fmt::format("Set authority=simulation in {}", fileNameOf(place.path)),
                      ActionKind::QuickFix, gate(*file, {setAttribute(block, "authority", "simulation")})});
    }
  }
}

class TrackMender {
public:
  TrackMender(const Origin& origin, const project::TrackFacts& track)
      : game_(*origin.game), world_(game_.world()), clip_(*origin.file.facts().as<project::ClipFacts>()),
        track_(track), block_(origin.file.document()->tree().blockAt(track.keywordSpan.start)),
        property_(language::PropertyPath::parse(track.prop)),
        players_(game_.playersOfClip(origin.file.path())) {}

  std::vector<language::Fix> fixes() const {
    for (const project::NodeIndex node : nodesAtPath(world_, players_, track_.target)) {
      const project::Binding binding = project::bindTrack(game_, world_[node], track_, property_);
      if (binding.fault == project::BindingFault::WrongKind) {
        return {
            language::settingAttribute(block_.span(), "kind", std::string(language::wordFor(binding.kind)))};
      }
      if (binding.fault == project::BindingFault::NoComponent || isHeld(node)) {
        return toNodesBelow(node);
      }
      if (binding.fault != project::BindingFault::None) {
        return toOtherFields(node);
      }
    }
    return {};
  }

private:
  bool isHeld(project::NodeIndex node) const {
    return project::holdOn(world_[node], property_, track_.authority) != project::Hold::None;
  }

  bool playsAt(const std::string& path) const {
    const auto plays = [&](project::NodeIndex node) {
      return !world_[node].uncertain && !isHeld(node) &&
             project::bindTrack(game_, world_[node], track_, property_).fault == project::BindingFault::None;
    };
    const auto drivesIt = [&](const project::TrackFacts& other) {
      return language::normalNodePath(other.target) == language::normalNodePath(path) &&
             language::PropertyPath::parse(other.prop).overlaps(property_);
    };
    return std::ranges::all_of(nodesAtPath(world_, players_, path), plays) &&
           std::ranges::none_of(clip_.tracks, drivesIt);
  }

  /// The nearest first.
  std::vector<language::Fix> toNodesBelow(project::NodeIndex node) const {
    constexpr std::size_t mostTried = 100;
    const syntax::Node label = block_.label();
    std::vector<language::Fix> found;
    const std::vector<NodeAtPath> below = nodesBelow(world_, {track_.target, node}, mostTried);
    for (std::size_t index = 1; index < std::min(below.size(), mostTried) && found.size() < maxRetargetings;
         ++index) {
      if (const std::string& path = below[index].path; playsAt(path)) {
        found.push_back({.title = fmt::format("Animate {} instead", inQuotes(path)),
                         .target = label ? label.span() : Span::at(block_.keyword().span().end),
                         .text = fmt::format("{}{}", label ? "" : " ", syntax::quote(path))});
      }
    }
    return found;
  }

  /// Those of the same owner that take the track's kind, if they are few.
  std::vector<language::Fix> toOtherFields(project::NodeIndex node) const {
    std::vector<language::Fix> found;
    for (const project::ComponentField& field : animatableFields(game_, world_[node], property_.component)) {
      if (project::interchangeable(track_.kind, field.kind)) {
        found.push_back(language::settingAttribute(
            block_.span(), "prop", syntax::quote(fmt::format("{}.{}", property_.component, field.name))));
      }
    }
    return found.size() <= maxCandidateFixes ? found : std::vector<language::Fix>();
  }

  const project::Project& game_;
  const project::World& world_;
  const project::ClipFacts& clip_;
  const project::TrackFacts& track_;
  syntax::Block block_;
  language::PropertyPath property_;
  std::vector<project::NodeIndex> players_;
};

} // namespace

std::vector<Action> trackFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  const auto* clip = origin.file.facts().as<project::ClipFacts>();
  if (clip == nullptr || diagnostic.severity == language::Severity::Error) {
    return {};
  }
  const auto track = std::ranges::find_if(clip->tracks, [&](const project::TrackFacts& each) {
    return each.propSpan == diagnostic.span || each.kindSpan == diagnostic.span;
  });
  std::vector<Action> actions;
  if (track != clip->tracks.end() && diagnostic.fixes.empty()) {
    actions = choicesOfFix(origin.file, diagnostic, TrackMender(origin, *track).fixes());
  }
  offerEditsElsewhere(origin, diagnostic, actions);
  return actions;
}

} // namespace aetext::features
