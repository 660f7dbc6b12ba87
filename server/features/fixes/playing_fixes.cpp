#include "features/fixes/playing_fixes.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "language/clips/key_text.hpp"
#include "project/checks/check_playing.hpp"

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::features {
namespace {

/// Null unless the file can be read and has no errors.
std::shared_ptr<const SourceFile> editableClip(const Workspace& workspace, const std::string& path) {
  auto clip = workspace.file(path);
  return clip && clip->document() != nullptr && !clip->document()->hasErrors() ? clip : nullptr;
}

language::NewBlock restTrack(const language::Property& property, const language::KeyValue& rest) {
  language::NewBlock track{
      "track",
      property.node,
      {{"prop", syntax::quote(property.prop)}, {"kind", std::string(language::wordFor(property.kind))}}};
  // The first state's track decides the authority for all.
  if (property.authority == language::Authority::Simulation) {
    track.attributes.push_back({"authority", "simulation"});
  }
  track.blocks.push_back({"key", {}, {{"t", "0"}, {"v", language::writtenKeyValue(property.kind, rest)}}});
  return track;
}

/// After the other tracks, and so before the events.
TextEdit addTrack(const language::Document& clip, const language::NewBlock& track) {
  const syntax::Tree& tree = clip.tree();
  const std::vector<language::Track>& tracks = clip.clip()->tracks;
  return tracks.empty() ? addBlock(tree, tree.root(), track)
                        : insertAfter(tree, tree.member(tracks.back().member), memberText(track));
}

Action addRestKeys(const Workspace& workspace, const language::Rig& rig, const language::Property& property,
                   const language::KeyValue& rest, const std::vector<language::AssetId>& clips) {
  Action action;
  std::vector<std::string> names;
  for (const language::AssetId id : clips) {
    const auto clip = editableClip(workspace, rig.clips.at(id).path);
    const Change change =
        clip ? gate(*clip, {addTrack(*clip->document(), restTrack(property, rest))}) : Change();
    if (change.files.empty()) {
      return {};
    }
    action.change.files.insert(action.change.files.end(), change.files.begin(), change.files.end());
    names.emplace_back(fileNameOf(clip->path()));
  }
  constexpr std::size_t mostNamed = 3;
  action.title = "Reset " + excerpt(property.prop) + " in " +
                 (names.size() <= mostNamed ? listOf(names, "and") : countOf(names.size(), "clip"));
  return action;
}

} // namespace

std::vector<Action> stuckValueFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  const project::Project& game = *origin.game;
  const SourceFile& file = origin.file;
  const language::RelatedPlace& track = diagnostic.related.front();
  const language::Controller& controller = *file.document()->controller();
  const std::shared_ptr<const language::Rig> rig = game.rigOf(file.path(), controller);
  const auto search = [&] { return project::stuckValueSearch(game, file.path(), controller, rig); };
  std::vector<Action> actions;
  for (const language::StuckValue& stuck : search().findAll()) {
    const language::RigClip& clip = *rig->clipOf(controller.states[stuck.cut.state]);
    if (clip.path != track.path || clip.trackOf(stuck.property)->span != track.span) {
      continue;
    }
    const language::Property& property = rig->properties[stuck.property];
    const std::vector<language::AssetId> fewest = search().fewestClipsToSettle(stuck.property);
    Action least = addRestKeys(origin.workspace, *rig, property, stuck.rest, fewest);
    least.preferred = true;
    offer(actions, std::move(least));
    if (const auto next = search().nextClipsToSettle(stuck.property); next != fewest) {
      Action soonest = addRestKeys(origin.workspace, *rig, property, stuck.rest, next);
      soonest.title += ", right after each cut";
      offer(actions, std::move(soonest));
    }
  }
  return actions;
}

std::vector<Action> lostEventFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  const project::Project& game = *origin.game;
  const SourceFile& file = origin.file;
  const language::Controller& controller = *file.document()->controller();
  const language::RelatedPlace& place = diagnostic.related.front();
  const language::Index state = controller.findState(diagnostic.subjects.front().name);
  const std::shared_ptr<const language::Rig> rig = game.rigOf(file.path(), controller);
  language::WorkBudget budget(project::stepsForLostEvents);
  std::vector<Action> actions;
  for (const language::LostEvent& lost : project::lostEventsOf(game, file.path(), controller, *rig, budget)) {
    if (lost.state != state || lost.event->span != place.span || lost.isUnderBlend) {
      continue;
    }
    if (const auto clip = editableClip(origin.workspace, place.path)) {
      // The last whole millisecond that is surely played.
      constexpr double thousandths = 1000;
      const double earlier = std::max(std::ceil(lost.lastTimePlayed * thousandths - 1.01), 0.0) / thousandths;
      const std::string time = syntax::formatNumber(earlier);
      const syntax::Block event = clip->document()->tree().blockAt(place.span.start);
      offer(actions, {"Move " + inQuotes(lost.event->name) + " to " + time + " s in " +
                          std::string(fileNameOf(place.path)),
                      ActionKind::QuickFix,
                      event.name() == "event" ? gate(*clip, {setAttribute(event, "t", time)}) : Change()});
    }
  }
  return actions;
}

} // namespace aetext::features
