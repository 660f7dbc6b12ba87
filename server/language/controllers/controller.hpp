#pragma once

#include "language/names.hpp"
#include "language/values.hpp"
#include "schema/formats.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace aetext::language {

/// A place in `Controller::params`, `states` or `transitions`.
using Index = std::uint32_t;
/// A name that is not declared.
inline constexpr Index noIndex = std::numeric_limits<Index>::max();
/// The source `any`.
inline constexpr Index anyState = noIndex - 1;

/// Later params do not exist at run time, so a cond on one never holds.
inline constexpr Index maxRuntimeParams = 32;
inline constexpr unsigned maxTransitionsPerTick = 8;

enum class ParamKind : std::uint8_t { Bool, Int, Float, Trigger, Unknown };
enum class Op : std::uint8_t { Set, Eq, Ne, Gt, Ge, Lt, Le, Unknown };

/// Whose clip events fire while a state blends in.
enum class BlendEvents : std::uint8_t { Dominant, Both, Incoming };

/// The word that stands for it in a file; empty for `Unknown`.
std::string_view wordFor(ParamKind kind);
std::string_view wordFor(Op op);
ParamKind paramKindOf(std::string_view word);
/// Whether the engine takes `op` on a param of that kind. An unknown kind or op fits everything.
bool fits(Op op, ParamKind kind);
/// Whether a param that holds `actual` passes.
bool holds(Op op, double actual, double wanted);

// Each declaration below is a block at `tree.member(member)`. It is `sound` if it has no error of any kind;
// otherwise its other members are a best guess, from which no warning may be drawn.

struct Param {
  syntax::MemberIndex member = 0;
  NameId name = 0;
  ParamKind kind = ParamKind::Unknown;
  /// Its default; 0 or 1 for a bool.
  double initial = 0;
  /// Without an error in its own text. `sound` also looks at the rest of the file.
  bool wellFormed = true;
  bool sound = true;
};

struct State {
  syntax::MemberIndex member = 0;
  NameId name = 0;
  AssetId clip;
  float speed = 1;
  /// Replaces the clip's own mode.
  std::optional<LoopMode> loop;
  std::optional<Point> pos;
  BlendEvents events = BlendEvents::Dominant;
  bool wellFormed = true;
  bool sound = true;
};

struct Cond {
  /// Where its block starts, from the start of its transition.
  Offset at = 0;
  NameId paramName = 0;
  Index param = noIndex;
  Op op = Op::Set;
  /// `value` was written `true` or `false`.
  bool valueIsBool = false;
  bool hasValue = false;
  /// Without an error in its own text.
  bool wellFormed = true;
  double value = 0;
};

struct Transition {
  syntax::MemberIndex member = 0;
  NameId fromName = 0;
  NameId toName = 0;
  /// A state, `anyState` or `noIndex`.
  Index from = noIndex;
  Index to = noIndex;
  float duration = 0;
  std::optional<float> exitTime;
  bool interrupt = false;
  bool wellFormed = true;
  bool sound = true;
  /// No mistake in its text can hide an exitTime.
  bool surelyUntimed = false;
  /// Nor can one hide a cond or a duration.
  bool surelyInstant = false;
  /// A cond reads a trigger.
  bool onTrigger = false;
  /// A cond reads a param that does not exist at run time.
  bool onMissingParam = false;
  std::vector<Cond> conds;

  bool blends() const { return duration > 0; }
};

/// Whether anything can be said about when it fires.
inline bool isPredictable(const Transition& transition) {
  return transition.sound && !transition.onMissingParam;
}

/// Transitions in numbered groups, such as one for each state. Each group is in file order.
class TransitionGroups {
public:
  Index count() const { return static_cast<Index>(starts_.size() - 2); }
  std::span<const Index> of(Index group) const {
    return {transitions_.data() + starts_[group], transitions_.data() + starts_[group + 1]};
  }

  /// `items` has one entry for each transition. Those for which `groupOf` gives no group are left out.
  template <typename Items, typename GroupOf>
  void assign(std::size_t groupCount, const Items& items, GroupOf groupOf) {
    // A counting sort. Each group's start is counted up from one slot further on, and ends up in place.
    starts_.assign(groupCount + 2, 0);
    for (const auto& item : items) {
      if (const Index group = groupOf(item); group < groupCount) {
        ++starts_[group + 2];
      }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    transitions_.resize(starts_.back());
    for (Index index = 0; index < items.size(); ++index) {
      if (const Index group = groupOf(items[index]); group < groupCount) {
        transitions_[starts_[group + 1]++] = index;
      }
    }
  }

private:
  std::vector<Index> starts_;
  std::vector<Index> transitions_;
};

/// What a `.aectrl` means. Everything is in file order, and a repeated name resolves to its first
/// declaration.
struct Controller {
  Names names;
  std::vector<Param> params;
  std::vector<State> states;
  std::vector<Transition> transitions;

  /// `noIndex` if there are no states, or `entry` names none.
  Index entry = noIndex;
  /// The member that holds the `entry` field.
  std::optional<syntax::MemberIndex> entryMember;
  /// One of the schema's choices.
  std::string_view ease = "inOutQuad";
  std::optional<Point> entryPos;
  std::optional<Point> anyPos;

  /// `controllers/try_order.hpp` says which transition has its turn when.
  std::vector<Index> anyTransitions;
  /// By state.
  TransitionGroups outgoing;
  TransitionGroups incoming;
  /// One loop of instant transitions for each group of states that has any. The engine refuses them.
  std::vector<std::vector<Index>> instantLoops;
  /// Indexed by `NameId`.
  std::vector<Index> stateByName;
  std::vector<Index> paramByName;

  Index runtimeParamCount() const { return std::min(static_cast<Index>(params.size()), maxRuntimeParams); }
  std::string_view stateName(Index state) const {
    return state == anyState ? schema::anyStateName : names[states[state].name];
  }
  std::string_view paramName(Index param) const { return names[params[param].name]; }
  /// The first trigger that a sound transition reads; `noIndex` if it reads none.
  Index triggerOf(const Transition& transition) const;
  Index findState(std::string_view name) const;
  Index findParam(std::string_view name) const;
};

inline syntax::Block blockOfCond(const syntax::Tree& tree, const Transition& transition, const Cond& cond) {
  return tree.blockAt(tree.memberStart(transition.member) + cond.at);
}

/// In short form: `Speed > 0.1`, `Grounded`, `not Grounded`.
std::string describe(const Controller& controller, const Cond& cond);

} // namespace aetext::language
