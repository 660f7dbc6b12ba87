#include "features/display/inlay_hints.hpp"

#include "base/strings.hpp"
#include "features/entities/node_sites.hpp"
#include "features/tree_queries.hpp"
#include "language/controllers/try_order.hpp"

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::features {

namespace {

/// Counts from 1. It is 0 for a transition that has no rival, or no known source.
std::size_t turnOfTransition(const language::Controller& controller, language::Index index) {
  const language::Index from = controller.transitions[index].from;
  if (from == language::noIndex) {
    return 0;
  }
  const std::size_t before = language::countTriedBefore(controller, index);
  const std::size_t fromThere =
      from == language::anyState ? controller.transitions.size() : controller.outgoing.of(from).size();
  return before == 0 && fromThere < 2 ? 0 : before + 1;
}

std::string roundedToParts(double number, double parts) {
  return syntax::formatNumber(std::round(number * parts) / parts);
}

/// Empty if the time cannot be told, or never comes.
std::string exitTimeLabel(const Workspace& workspace, const SourceFile& file,
                          const language::Transition& transition) {
  const std::vector<language::State>& states = file.document()->controller()->states;
  if (!transition.sound || transition.exitTime.value_or(0) <= 0 || transition.from >= states.size()) {
    return {};
  }
  const language::State& state = states[transition.from];
  const auto clip = state.sound && state.speed > 0 ? workspace.clipTiming(file, state.clip) : std::nullopt;
  const double clipTime = clip ? static_cast<double>(*transition.exitTime) * clip->length : 0;
  if (!clip || !std::isfinite(clipTime)) {
    return {};
  }
  // Without the sign, the seconds would read as more digits of the value before them.
  const std::string seconds = "= " + roundedToParts(clipTime / state.speed, 1000) + " s";
  return clip->fps ? seconds + ", frame " + roundedToParts(clipTime * *clip->fps, 100) : seconds;
}

/// Visits the index and the block of each transition that may touch `range`.
template <typename Visit>
void visitTransitionsIn(const language::Document& document, Span range, const Visit& visit) {
  if (document.controller() == nullptr) {
    return;
  }
  const syntax::Tree& tree = document.tree();
  const std::vector<language::Transition>& transitions = document.controller()->transitions;
  for (auto transition = firstFromMember(transitions, tree.memberAt(range.start));
       transition != transitions.end() && tree.memberStart(transition->member) <= range.end; ++transition) {
    visit(static_cast<language::Index>(transition - transitions.begin()),
          syntax::Block(tree.member(transition->member)));
  }
}

} // namespace

std::vector<InlayHint> transitionOrderHints(const language::Document& document, Span range) {
  constexpr std::string_view tooltip =
      "The order in which the engine tries the ways out of a state: first the \"any\" transitions, then the "
      "state's own. The first that can fire wins.";
  std::vector<InlayHint> hints;
  visitTransitionsIn(document, range, [&](language::Index index, syntax::Block block) {
    const std::size_t turn = turnOfTransition(*document.controller(), index);
    const Offset offset = block.headSpan().end;
    if (turn != 0 && range.touches(offset)) {
      hints.push_back({offset, "#" + std::to_string(turn), tooltip});
    }
  });
  return hints;
}

std::vector<InlayHint> exitTimeHints(const Workspace& workspace, const SourceFile& file, Span range) {
  constexpr std::string_view tooltip = "The seconds after the state is entered, at its speed, and the frame "
                                       "that its clip has reached by then.";
  std::vector<InlayHint> hints;
  visitTransitionsIn(*file.document(), range, [&](language::Index index, syntax::Block block) {
    std::string label = exitTimeLabel(workspace, file, file.document()->controller()->transitions[index]);
    if (label.empty()) {
      return;
    }
    if (const Offset end = block.attribute("exitTime").span().end; range.touches(end)) {
      hints.push_back({end, std::move(label), tooltip});
    }
  });
  return hints;
}

std::vector<InlayHint> frameNumberHints(const language::Document& document, Span range) {
  constexpr std::string_view tooltip = "The time in frames at the clip's fps, counted from 0.";
  // Two decimals show a time that is off the grid, yet forgive `0.083` for a twelfth.
  constexpr double precision = 100;
  std::vector<InlayHint> hints;
  const language::Clip* clip = document.clip();
  if (clip == nullptr || !clip->fps) {
    return hints;
  }
  visitBlocksIn(document.tree().root(), range, [&](syntax::Block block) {
    const syntax::Node time = block.attribute("t").value();
    const std::optional<double> seconds = syntax::numberValue(time);
    if (!seconds || !range.touches(time.span().end) || (block.name() != "key" && block.name() != "event")) {
      return;
    }
    const double frame = std::round(*seconds * *clip->fps * precision) / precision;
    if (std::isfinite(frame)) {
      hints.push_back({time.span().end, "frame " + syntax::formatNumber(frame), tooltip});
    }
  });
  return hints;
}

std::vector<InlayHint> nodeNameHints(const Workspace& workspace, const SourceFile& file, Span range) {
  std::vector<InlayHint> hints;
  if (file.role() != project::FileRole::Scene) {
    return hints;
  }
  const NodeLookup lookup(workspace.projectOf(file), file);
  visitNodeSites(file.document()->tree(), range, [&](const NodeSite& site) {
    const bool isPlainLabel = site.kind == NodeSiteKind::Label && !site.instance;
    const Offset end = site.token.span().end;
    if (isPlainLabel || site.kind == NodeSiteKind::InnerId || !range.touches(end)) {
      return;
    }
    if (const std::string_view name = lookup.nameOf(site); !name.empty()) {
      hints.push_back({end, excerpt(name), "The node that has this id."});
    }
  });
  return hints;
}

std::vector<InlayHint> assetNameHints(const Workspace& workspace, const SourceFile& file, Span range) {
  const project::Project* game = workspace.projectOf(file);
  if (game == nullptr) {
    return {};
  }
  std::vector<InlayHint> hints;
  for (const project::AssetUse& use : file.facts().assetUses) {
    if (const project::Asset* asset = range.touches(use.start) ? game->assets().find(use.id) : nullptr) {
      hints.push_back({use.start, asset->name(), "The asset that has this id.", HintSide::Before});
    }
  }
  return hints;
}

} // namespace aetext::features
