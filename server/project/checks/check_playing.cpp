#include "project/checks/check_playing.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/clips/key_text.hpp"
#include "language/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace aetext::project {
namespace {

AssetId controllerIdAt(const Project& project, const std::string& path) {
  const Asset* asset = project.assets().ofFile(path);
  return asset != nullptr ? asset->id : AssetId();
}

std::vector<bool> statesMaybePlayed(const Project& project, AssetId id,
                                    const language::Controller& controller) {
  const auto enters = [&](const auto& linked) {
    return linked.use->action == NameAction::Enter && linked.tie->mayBe(id);
  };
  std::vector<bool> played(controller.states.size(),
                           std::ranges::any_of(project.scripts().computedUses(), enters));
  for (const LinkedUse& linked : project.scripts().uses()) {
    if (const language::Index state = enters(linked) ? controller.findState(linked.name) : language::noIndex;
        state != language::noIndex) {
      played[state] = true;
    }
  }
  return played;
}

float roundedForMessage(double number) {
  constexpr double thousandths = 1000;
  // The sum turns -0 into 0.
  return language::toFloat32(std::round(number * thousandths) / thousandths) + 0.0F;
}

std::string valueForMessage(language::TrackKind kind, language::KeyValue value) {
  if (std::string exact = language::writtenKeyValue(kind, value); exact.starts_with('#')) {
    return exact;
  }
  std::ranges::transform(value.lanes, value.lanes.begin(), roundedForMessage);
  return language::writtenKeyValue(kind, value);
}

/// `Idle → Run → Idle`. Of a long one, the ends.
std::string wayForMessage(const language::Controller& controller, const std::vector<language::Index>& way) {
  constexpr std::size_t shownAtEachEnd = 5;
  std::vector<std::string> names;
  for (std::size_t place = 0; place < way.size(); ++place) {
    if (place < shownAtEachEnd || place + shownAtEachEnd >= way.size()) {
      names.push_back(excerpt(controller.stateName(way[place])));
    } else if (place == shownAtEachEnd) {
      names.emplace_back("…");
    }
  }
  return fmt::format("{}", fmt::join(names, " → "));
}

class PlayingReport {
public:
  PlayingReport(const language::Document& document, const language::Rig& rig)
      : tree_(document.tree()), controller_(*document.controller()), rig_(rig) {}

  language::Diagnostic describe(const language::StuckValue& stuck) const {
    const language::Property& property = rig_.properties[stuck.property];
    const language::State& state = controller_.states[stuck.cut.state];
    const language::Transition& cut = controller_.transitions[stuck.cut.way];
    const std::string name = inQuotes(controller_.stateName(stuck.cut.state));
    language::Diagnostic diagnostic(
        language::Code::StuckValue, headOf(cut.member),
        fmt::format(
            "{}{} stays at {} instead of {} when {} is left for {} after {} s: no clip on the way back to {} "
            "writes it. To see it, play {}.",
            excerpt(property.prop), property.node.empty() ? "" : " of " + inQuotes(property.node),
            valueForMessage(property.kind, stuck.value), valueForMessage(property.kind, stuck.rest), name,
            inQuotes(controller_.stateName(cut.to)), syntax::formatNumber(roundedForMessage(stuck.seconds)),
            inQuotes(controller_.stateName(controller_.entry)), wayForMessage(controller_, stuck.way)));
    const language::RigClip& clip = *rig_.clipOf(state);
    diagnostic.related.push_back(
        {clip.trackOf(stuck.property)->span, "This track writes it last.", clip.path});
    for (const language::Index later : stuck.wayBack) {
      language::relate(diagnostic, headOf(controller_.states[later].member),
                       inQuotes(controller_.stateName(later)) + " has no track for it.");
    }
    diagnostic.subjects = {subject(stuck.cut.state), subject(cut.to)};
    return diagnostic;
  }

  language::Diagnostic describe(const language::LostEvent& lost) const {
    const language::State& state = controller_.states[lost.state];
    const syntax::Block block(tree_.member(state.member));
    const language::RigClip& clip = *rig_.clipOf(state);
    const std::string why = lost.isUnderBlend ? "every way in is a blend, and by then the state has less "
                                                "than half of the weight. With events=both it would."
                                              : "the state is always left by then, and fires nothing in the "
                                                "tick in which it is left. Move the event earlier.";
    language::Diagnostic diagnostic(language::Code::LostEvent, syntax::wordSpan(block.label()),
                                    fmt::format("The event {} at {} s of {} never fires in {}: {}",
                                                inQuotes(lost.event->name),
                                                syntax::formatNumber(lost.event->time), fileNameOf(clip.path),
                                                inQuotes(controller_.stateName(lost.state)), why));
    diagnostic.related.push_back({lost.event->span, "The event.", clip.path});
    language::relate(diagnostic, headOf(lost.cause->member),
                     lost.isUnderBlend ? "The shortest blend in." : "The exit.");
    if (lost.isUnderBlend) {
      diagnostic.fixes.push_back(language::settingAttribute(block.span(), "events", "both"));
    }
    diagnostic.subjects = {subject(lost.state)};
    return diagnostic;
  }

  language::Diagnostic unchecked(language::Code check) const {
    return {language::Code::Unchecked, tree_.root().keyword().span(),
            language::uncheckedMessage(check, "the controller and its clips are too large to play through")};
  }

private:
  Span headOf(syntax::MemberIndex member) const { return syntax::Block(tree_.member(member)).headSpan(); }
  language::Symbol subject(language::Index state) const {
    return {language::SymbolKind::State, std::string(controller_.stateName(state))};
  }

  const syntax::Tree& tree_;
  const language::Controller& controller_;
  const language::Rig& rig_;
};

} // namespace

std::vector<language::Index> statesSurelyPlayed(const Project& project, AssetId id,
                                                const language::Controller& controller) {
  std::set<language::Index> states;
  for (const LinkedUse& linked : project.scripts().sureUsesOf(id)) {
    if (linked.use->action == NameAction::Enter) {
      states.insert(controller.findState(linked.name));
    }
  }
  // What names no state sorts last.
  return {states.begin(), states.lower_bound(language::anyState)};
}

language::StuckValueSearch stuckValueSearch(const Project& project, const std::string& path,
                                            const language::Controller& controller,
                                            std::shared_ptr<const language::Rig> rig) {
  return {controller, std::move(rig), statesSurelyPlayed(project, controllerIdAt(project, path), controller)};
}

std::vector<language::LostEvent> lostEventsOf(const Project& project, const std::string& path,
                                              const language::Controller& controller,
                                              const language::Rig& rig, language::WorkBudget& budget) {
  return language::findLostEvents(
      controller, rig, statesMaybePlayed(project, controllerIdAt(project, path), controller), budget);
}

void checkPlaying(const Project& project, const std::string& path, const language::Document& document,
                  std::vector<language::Diagnostic>& diagnostics) {
  const language::Controller& controller = *document.controller();
  if (document.hasErrors() || controller.entry == language::noIndex) {
    return;
  }
  const std::shared_ptr<const language::Rig> rig = project.rigOf(path, controller);
  if (rig->clips.empty()) {
    return;
  }
  const PlayingReport report(document, *rig);
  language::StuckValueSearch search = stuckValueSearch(project, path, controller, rig);
  for (const language::StuckValue& stuck : search.findAll()) {
    diagnostics.push_back(report.describe(stuck));
  }
  if (search.gaveUp()) {
    diagnostics.push_back(report.unchecked(language::Code::StuckValue));
  }
  language::WorkBudget budget(stepsForLostEvents);
  const std::vector<language::LostEvent> lost = lostEventsOf(project, path, controller, *rig, budget);
  for (const language::LostEvent& each :
       std::span(lost).first(std::min(lost.size(), language::maxDiagnostics + 1))) {
    diagnostics.push_back(report.describe(each));
  }
  if (budget.exhausted()) {
    diagnostics.push_back(report.unchecked(language::Code::LostEvent));
  }
}

} // namespace aetext::project
