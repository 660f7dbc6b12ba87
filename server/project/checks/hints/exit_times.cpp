#include "project/checks/hints/exit_times.hpp"

#include "base/strings.hpp"
#include "language/controllers/checks/dead_ends.hpp"
#include "language/controllers/clock.hpp"
#include "language/controllers/state_timing.hpp"
#include "language/findings.hpp"
#include "language/simulation/simulation.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace aetext::project {
namespace {

/// From here on, an exitTime looks like a count of frames.
constexpr float manyPlays = 3;

class ExitTimeCheck {
  using Index = language::Index;
  using Transition = language::Transition;

public:
  ExitTimeCheck(const Project& project, const ControllerFacts& facts,
                std::vector<language::Diagnostic>& diagnostics)
      : project_(project), facts_(facts), tree_(facts.document->tree()),
        controller_(*facts.document->controller()), diagnostics_(diagnostics) {
    for (const language::Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.code == language::Code::DeadTransition) {
        dead_.insert(tree_.memberAt(diagnostic.span.start));
      }
    }
  }

  void run() {
    const std::size_t limit = diagnostics_.size() + language::maxDiagnostics;
    const auto isSuspect = [&](Index index) {
      const Transition& way = controller_.transitions[index];
      return way.exitTime > 0.0F && (way.onTrigger || way.exitTime >= manyPlays);
    };
    for (Index state = 0; state < controller_.states.size() && diagnostics_.size() <= limit; ++state) {
      if (std::ranges::any_of(controller_.outgoing.of(state), isSuspect)) {
        checkState(state);
      }
    }
  }

private:
  enum class Cause : std::uint8_t { ShortWindow, LongBlend };

  void checkState(Index index) {
    const language::State& state = controller_.states[index];
    const auto* clip = project_.detailsOf<ClipFacts>(state.clip);
    if (!state.sound || clockOf(state) != language::Clock::Forwards || clip == nullptr || !clip->length) {
      return;
    }
    const double secondsPerPlay = static_cast<double>(*clip->length) / state.speed;
    const bool playsOnce = state.loop.value_or(clip->loop) == language::LoopMode::Once;
    const Transition* exit = firstSureExit(controller_, index);
    const Transition* blend = longestBlendInto(controller_, index);
    for (const Index each : controller_.outgoing.of(index)) {
      const Transition& way = controller_.transitions[each];
      if (!isPredictable(way) || way.exitTime.value_or(0) <= 0) {
        continue;
      }
      if (playsOnce && way.exitTime >= manyPlays) {
        reportLateExit(way, *clip, secondsPerPlay);
      } else if (way.onTrigger && !dead_.contains(way.member)) {
        checkWindow(way, exit, secondsPerPlay);
        checkBlend(way, blend, secondsPerPlay);
      }
    }
    if (playsOnce && isOnlyCancelled(index) && !mayReturnUnseen()) {
      reportOnlyCancelled(index);
    }
  }

  void reportLateExit(const Transition& way, const ClipFacts& clip, double secondsPerPlay) {
    const float plays = *way.exitTime;
    language::Diagnostic& diagnostic =
        add(way, language::Code::LateExit,
            fmt::format("An exitTime counts plays, not frames. The clip of {} plays once, so it stands still "
                        "for {:.3g} s before this transition can fire.",
                        quotedSource(way), (plays - 1) * secondsPerPlay));
    const std::string& path = project_.assets().find(controller_.states[way.from].clip)->path;
    diagnostic.related.push_back({project_.index().find(path)->facts().keywordSpan, "The clip", path});
    const float frames = clip.meaning->fps.value_or(0) * *clip.length;
    if (plays < frames - 0.5F) {
      diagnostic.fixes.push_back(setting(way, "exitTime", fmt::format("{:.3g}", plays / frames)));
      diagnostic.fixes.back().title += ", which is frame " + syntax::formatNumber(plays);
    }
    diagnostic.fixes.push_back(setting(way, "exitTime", "1"));
  }

  void checkWindow(const Transition& way, const Transition* exit, double secondsPerPlay) {
    const double seconds = exit != nullptr ? (*exit->exitTime - *way.exitTime) * secondsPerPlay : 0;
    // The controller alone shows a window of no length. The slack is for one of just a tick, in 32-bit
    // floats.
    if (seconds <= 0 || seconds >= language::secondsPerTick * 0.999 || !isFirstOf(Cause::ShortWindow, way)) {
      return;
    }
    language::Diagnostic& diagnostic = addLostPress(
        way,
        fmt::format("counts only in the last {:.2g} ms before {} is left. That is less than a tick at 60 "
                    "a second, so nearly every press is lost. Lower the exitTime.",
                    seconds * 1000, quotedSource(way)));
    language::relate(diagnostic, spanOf(*exit, "exitTime"), "The state is left here");
    diagnostic.fixes.push_back(setting(way, "exitTime", syntax::formatNumber(*exit->exitTime / 2)));
  }

  void checkBlend(const Transition& way, const Transition* blend, double secondsPerPlay) {
    const double opens = *way.exitTime * secondsPerPlay;
    if (way.interrupt || blend == nullptr || blend->duration < opens + language::secondsPerTick ||
        !isFirstOf(Cause::LongBlend, way)) {
      return;
    }
    language::Diagnostic& diagnostic = addLostPress(
        way, fmt::format("should count from {:.3g} s into {}. But it is lost until the blend ends, at {} s. "
                         "Add interrupt=true.",
                         opens, quotedSource(way), syntax::formatNumber(blend->duration)));
    language::relate(diagnostic, spanOf(*blend, "duration"), "The blend");
    diagnostic.fixes.push_back(setting(way, "interrupt", "true"));
  }

  /// Whether each way out is a press that cuts the clip short.
  bool isOnlyCancelled(Index state) const {
    return state != controller_.entry &&
           std::ranges::all_of(controller_.outgoing.of(state), [&](Index index) {
             const Transition& way = controller_.transitions[index];
             return way.onTrigger && way.exitTime > 0.0F && way.exitTime < 1.0F;
           });
  }

  /// Whether a mistake may hide a way back to the entry, or an `any` transition is one.
  bool mayReturnUnseen() const {
    return facts_.document->hasErrors() || std::ranges::any_of(controller_.anyTransitions, [&](Index index) {
             return controller_.transitions[index].to == controller_.entry;
           });
  }

  void reportOnlyCancelled(Index index) {
    const StateFacts& state = facts_.states[index];
    language::Diagnostic& diagnostic = diagnostics_.emplace_back(
        language::Code::DeadEnd, state.span,
        fmt::format(
            "Of its own transitions, only a press leaves {}. Without one, the character freezes at the "
            "end of the clip.",
            inQuotes(state.name)));
    diagnostic.subjects.push_back({language::SymbolKind::State, state.name});
    for (const Index way : controller_.outgoing.of(index)) {
      language::relate(diagnostic, spanOf(controller_.transitions[way], "to"), "A way out on a press");
    }
    diagnostic.fixes.push_back(language::wayBackToEntry(tree_, controller_, index));
  }

  /// Each trigger gets one hint for a cause, which links the later transitions.
  bool isFirstOf(Cause cause, const Transition& way) {
    const auto [hint, isNew] = hints_.try_emplace({cause, controller_.triggerOf(way)}, diagnostics_.size());
    if (!isNew) {
      language::relate(diagnostics_[hint->second], spanOf(way, "exitTime"),
                       "The same goes for this transition");
    }
    return isNew;
  }

  language::Diagnostic& addLostPress(const Transition& way, std::string_view when) {
    const std::string& trigger = facts_.params[controller_.triggerOf(way)].name;
    language::Diagnostic& diagnostic =
        add(way, language::Code::LostTrigger,
            fmt::format("A press of {} lasts one tick, and {}", inQuotes(trigger), when));
    diagnostic.subjects.insert(diagnostic.subjects.begin(), {language::SymbolKind::Param, trigger});
    return diagnostic;
  }

  language::Diagnostic& add(const Transition& way, language::Code code, std::string message) {
    language::Diagnostic& diagnostic =
        diagnostics_.emplace_back(code, spanOf(way, "exitTime"), std::move(message));
    for (const Index state : {way.from, way.to}) {
      diagnostic.subjects.push_back({language::SymbolKind::State, facts_.states[state].name});
    }
    return diagnostic;
  }

  std::string quotedSource(const Transition& way) const { return inQuotes(controller_.stateName(way.from)); }

  Span spanOf(const Transition& way, std::string_view attribute) const {
    return syntax::Block(tree_.member(way.member)).attribute(attribute).span();
  }

  language::Fix setting(const Transition& way, std::string attribute, std::string value) const {
    return language::settingAttribute(tree_.member(way.member).span(), std::move(attribute),
                                      std::move(value));
  }

  const Project& project_;
  const ControllerFacts& facts_;
  const syntax::Tree& tree_;
  const language::Controller& controller_;
  std::vector<language::Diagnostic>& diagnostics_;
  /// The transitions that never fire, which have a warning already.
  std::set<syntax::MemberIndex> dead_;
  /// Places in `diagnostics_`.
  std::map<std::pair<Cause, Index>, std::size_t> hints_;
};

} // namespace

void checkExitTimes(const Project& project, const ControllerFacts& controller,
                    std::vector<language::Diagnostic>& diagnostics) {
  ExitTimeCheck(project, controller, diagnostics).run();
}

} // namespace aetext::project
