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

} // namespace

std::vector<InlayHint> transitionOrderHints(const language::Document& document, Span range) {
  constexpr std::string_view tooltip =
      "The order in which the engine tries the ways out of a state: first the \"any\" transitions, then the "
      "state's own. The first that can fire wins.";
  std::vector<InlayHint> hints;
  const language::Controller* controller = document.controller();
  if (controller == nullptr) {
    return hints;
  }
  const syntax::Tree& tree = document.tree();
  const std::vector<language::Transition>& transitions = controller->transitions;
  for (auto transition = firstFromMember(transitions, tree.memberAt(range.start));
       transition != transitions.end() && tree.memberStart(transition->member) <= range.end; ++transition) {
    const auto index = static_cast<language::Index>(transition - transitions.begin());
    const std::size_t turn = turnOfTransition(*controller, index);
    const Offset offset = syntax::Block(tree.member(transition->member)).headSpan().end;
    if (turn != 0 && range.touches(offset)) {
      hints.push_back({offset, "#" + std::to_string(turn), tooltip});
    }
  }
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

std::vector<InlayHint> nodeNameHints(const project::Workspace& workspace, const project::SourceFile& file,
                                     Span range) {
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

} // namespace aetext::features
