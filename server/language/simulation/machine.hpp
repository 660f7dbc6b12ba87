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
  /// `noIndex` for both when the first tick enters the entry state.
  Index transition = noIndex;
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
};

struct Blend {
  Index from = noIndex;
  float time = 0;
  float duration = 0;
};

/// Where a machine stands.
struct Playhead {
  /// `noIndex` before the first tick.
  Index state = noIndex;
  /// Never wrapped.
  double time = 0;
  std::optional<Blend> blend;
};

/// What a person gives for a param: something that no param takes, a truth value, or a number.
using GivenValue = std::variant<std::monostate, bool, double>;

/// Runs a controller as the engine does, tick for tick. Transitions with errors never fire.
class Machine {
public:
  /// The seconds of a state's clip; 0 if it has none.
  using ClipLengths = std::function<float(Index state)>;

  /// `controller` must outlive the machine, unchanged.
  Machine(const Controller& controller, ClipLengths clipLength, Playhead playhead = {});

  /// As a script would: a float is rounded to 32 bits. A trigger lasts until the end of the next tick.
  void set(Index param, double value);
  /// The same if the value suits the param's kind. If not, it gives the reason, as a sentence.
  [[nodiscard]] std::optional<std::string> trySet(Index param, GivenValue given);
  /// Does nothing in a controller without states.
  Tick tick(float seconds);

  const Playhead& playhead() const { return playhead_; }
  const std::vector<double>& params() const { return params_; }
  /// The current state's share of the pose.
  float weight() const;
  /// For each transition out of the current state, in the order in which they are tried.
  std::vector<Verdict> verdicts() const;

private:
  void advance(float seconds);
  template <typename Report>
  bool passes(const Transition& transition, Report report) const;
  Index pick() const;
  Firing fire(Index index);
  std::vector<LostTrigger> pendingTriggers() const;
  void noteReaders(std::vector<LostTrigger>& pending) const;

  const Controller& controller_;
  ClipLengths clipLength_;
  Playhead playhead_;
  std::vector<double> params_;
};

} // namespace aetext::language
