#pragma once

#include "language/controllers/controller.hpp"

#include <functional>
#include <variant>

namespace aetext::language {

enum class HoldKind : std::uint8_t {
  /// The transition has an error.
  Unsound,
  /// It comes from `any` and leads to the current state.
  AlreadyThere,
  /// It lacks `interrupt`. `actual` is the seconds of blend that are left.
  Blending,
  /// `actual` is how many plays of the clip are over.
  ExitTime,
  /// `which` is the cond's place in the transition, and `actual` its param's value.
  Cond,
  /// The cond at `which` reads a param past those that exist at run time.
  NoSuchParam,
  /// It could fire, but the transition `which` comes first.
  Outranked,
};

/// One thing that keeps a transition from firing.
struct Hold {
  HoldKind kind = HoldKind::Unsound;
  Index which = noIndex;
  double actual = 0;
};

struct Verdict {
  Index transition = noIndex;
  /// Empty for the one that fires.
  std::vector<Hold> holds;
};

struct Firing {
  /// `noIndex` when the first tick enters the entry state, and when a state is played.
  Index transition = noIndex;
  /// `noIndex` in the first tick.
  Index from = noIndex;
  Index to = noIndex;
};

/// A trigger that was set, and that the end of the tick cleared unused.
struct LostTrigger {
  Index param = noIndex;
  /// Where it had its first chance, or where the tick began if it had none.
  Index state = noIndex;
  /// The transitions out of that state that read it.
  std::vector<Verdict> readers;
};

struct Tick {
  std::vector<Firing> firings;
  std::vector<LostTrigger> lost;
  /// Where the time of the state that the tick ends in stood before it; 0 for one that it entered.
  double timeBefore = 0;
  /// The same for the state that is blended from.
  double fromTimeBefore = 0;
};

struct Blend {
  Index from = noIndex;
  float time = 0;
  float duration = 0;
  /// The time of `from`, which runs on.
  double fromTime = 0;
  /// It cut into another blend, and so starts from the values of that moment.
  bool cutIn = false;

  /// The state that still plays beside the current one, or `noIndex`.
  Index outgoing() const { return cutIn ? noIndex : from; }
};

/// Where a machine stands.
struct Playhead {
  /// `noIndex` before the first tick.
  Index state = noIndex;
  /// Never wrapped.
  double time = 0;
  std::optional<Blend> blend = {};

  /// Lets time pass, which may end the blend.
  void advance(const Controller& controller, float seconds);
  /// `length` is the seconds of the state's clip, or 0 if it has none.
  bool hasReachedExitTime(const Transition& transition, double length) const {
    return !transition.exitTime || length <= 0 || time >= *transition.exitTime * length;
  }
  bool isHeldByBlend(const Transition& transition) const { return blend && !transition.interrupt; }
};

/// What a person gives for a param: something that no param takes, a truth value, or a number.
using GivenValue = std::variant<std::monostate, bool, double>;

/// Why a param of its kind cannot take the value, as a sentence. Empty if it can.
std::optional<std::string> whyUnsuited(const Controller& controller, Index param, GivenValue given);
/// 0 or 1 for a truth value.
double numberOf(GivenValue given);

/// The part of a `Simulation` that picks states, as the engine does. Transitions with errors never fire.
class Machine {
public:
  /// The seconds of a state's clip; 0 if it has none.
  using ClipLengths = std::function<float(Index state)>;

  /// `controller` must outlive the machine, unchanged.
  Machine(const Controller& controller, ClipLengths clipLength, Playhead playhead = {});

  /// As a script would: a float is rounded to 32 bits. A trigger lasts until the end of the next tick. The
  /// value must suit the param.
  void set(Index param, double value);
  /// Enters the state at the start of the next tick. Of several calls, the last counts.
  void play(Index state, float blendSeconds) { played_ = {state, blendSeconds}; }
  /// Does nothing in a controller without states.
  Tick tick(float seconds);

  const Playhead& playhead() const { return playhead_; }
  const std::vector<double>& params() const { return params_; }
  /// The current state's share of the pose.
  float weight() const;
  /// For each transition out of the current state, in the order in which they are tried.
  std::vector<Verdict> verdicts() const;

private:
  struct Played {
    Index state = noIndex;
    float blendSeconds = 0;
  };

  void advance(float seconds, Tick& tick);
  template <typename Report>
  bool passes(const Transition& transition, Report report) const;
  Index pick() const;
  void clearTriggersOf(const Transition& transition);
  void enter(Index state, float blendSeconds, Index transition, Tick& tick);
  std::vector<LostTrigger> pendingTriggers() const;
  void noteReaders(std::vector<LostTrigger>& pending) const;

  const Controller* controller_;
  ClipLengths clipLength_;
  Playhead playhead_;
  std::vector<double> params_;
  Played played_;
};

} // namespace aetext::language
