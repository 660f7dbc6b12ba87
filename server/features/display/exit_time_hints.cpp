#include "features/display/exit_time_hints.hpp"

#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <cmath>

namespace aetext::features {
namespace {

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

} // namespace

std::vector<InlayHint> exitTimeHints(const Workspace& workspace, const SourceFile& file, Span range) {
  constexpr std::string_view tooltip = "The seconds after the state is entered, at its speed, and the frame "
                                       "that its clip has reached by then.";
  std::vector<InlayHint> hints;
  const language::Controller* controller = file.document()->controller();
  if (controller == nullptr) {
    return hints;
  }
  const syntax::Tree& tree = file.document()->tree();
  const std::vector<language::Transition>& transitions = controller->transitions;
  for (auto transition = firstFromMember(transitions, tree.memberAt(range.start));
       transition != transitions.end() && tree.memberStart(transition->member) <= range.end; ++transition) {
    if (std::string label = exitTimeLabel(workspace, file, *transition); !label.empty()) {
      const Offset end = syntax::Block(tree.member(transition->member)).attribute("exitTime").span().end;
      if (range.touches(end)) {
        hints.push_back({end, std::move(label), tooltip});
      }
    }
  }
  return hints;
}

} // namespace aetext::features
