// The checks reason about all param values at once. Here they are held against the machine itself, which is
// tried on every combination of values that could matter.

#include "language/document.hpp"
#include "language/simulation/machine.hpp"
#include "support/catch.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

using namespace aetext;
using namespace aetext::language;

namespace {

using HeldValues = std::array<double, 4>;

std::string randomController(std::mt19937& random, bool timed) {
  const auto oneOf = [&](std::initializer_list<std::string_view> options) {
    return std::string(options.begin()[random() % options.size()]);
  };
  std::string text = R"(controller { param "F" kind=float {} param "I" kind=int {} param "B" kind=bool {})"
                     R"( param "T" kind=trigger {})";
  const std::string clip = R"( clip=asset("c11b0000000000000000000000000001"))";
  for (const std::string_view state : {"\"X\"", "\"Y\"", "\"Z\""}) {
    text.append("\nstate ").append(state).append(random() % 4 == 0 ? "" : clip);
    text += oneOf({"", "", "", " speed=0", " speed=-1"}) + " {}";
  }
  for (auto count = 3 + random() % 6; count > 0; --count) {
    text += "\ntransition " + oneOf({"\"X\"", "\"X\"", "\"Y\"", "\"Z\"", "\"any\""});
    text += " to=" + oneOf({"X", "Y", "Z"});
    text += timed ? oneOf({"", "", "", " exitTime=-1", " exitTime=0", " exitTime=0.5", " exitTime=1"}) : "";
    text += oneOf({"", " duration=0.25"});
    text += oneOf({"", "", " interrupt=true"}) + " {";
    for (auto conds = random() % 3; conds > 0; --conds) {
      const std::string op = oneOf({"eq", "ne", "gt", "ge", "lt", "le"});
      const std::string test = " op=" + op + " value=" + oneOf({"0", "1"});
      text += " cond " +
              oneOf({"\"F\"" + test, "\"I\"" + test, "\"B\"", "\"B\" op=eq value=false", "\"T\""}) + " {}";
    }
    text += " }";
  }
  return text + "\n}";
}

/// A value on each side of, and at, every number that the conds compare with.
std::vector<HeldValues> distinctValues() {
  std::vector<HeldValues> all;
  for (const double real : {-1.0, 0.0, 0.5, 1.0, 2.0}) {
    for (const double whole : {-1.0, 0.0, 1.0, 2.0}) {
      for (const double flag : {0.0, 1.0}) {
        all.push_back({real, whole, flag, 0});
        all.push_back({real, whole, flag, 1});
      }
    }
  }
  return all;
}

Machine machineAt(const Controller& controller, Playhead playhead, const HeldValues& values) {
  Machine machine(
      controller, [&controller](Index state) { return controller.states[state].clip.isNone() ? 0.0F : 1.0F; },
      playhead);
  for (Index param = 0; param < values.size(); ++param) {
    machine.set(param, values[param]);
  }
  return machine;
}

std::vector<Playhead> distinctPlayheads(const Controller& controller) {
  std::vector<Playhead> all;
  for (Index state = 0; state < controller.states.size(); ++state) {
    for (const double time : {-2.0, -1.0, 0.0, 0.5, 1.0}) {
      if (time == 0 || time * controller.states[state].speed > 0) {
        all.push_back({state, time, std::nullopt});
        all.push_back({state, time, Blend{state, 0, 1}});
      }
    }
  }
  return all;
}

std::set<syntax::MemberIndex> neverPicked(const Controller& controller) {
  std::set<syntax::MemberIndex> members;
  for (const Transition& transition : controller.transitions) {
    members.insert(transition.member);
  }
  for (const Playhead& playhead : distinctPlayheads(controller)) {
    for (const HeldValues& values : distinctValues()) {
      const Tick tick = machineAt(controller, playhead, values).tick(0);
      if (!tick.firings.empty()) {
        members.erase(controller.transitions[tick.firings[0].transition].member);
      }
    }
  }
  return members;
}

/// Whether the machine, started somewhere, keeps firing transitions that have no exitTime.
bool neverSettles(const Controller& controller, const HeldValues& values) {
  for (Index start = 0; start < 2 * controller.states.size(); ++start) {
    const std::optional<Blend> blend = start % 2 == 1 ? std::optional(Blend{0, 0, 0.25F}) : std::nullopt;
    Machine machine = machineAt(controller, {start / 2, 0, blend}, values);
    int lateFirings = 0;
    bool timed = false;
    for (int step = 0; step < 20; ++step) {
      for (const Firing& firing : machine.tick(0.125F).firings) {
        timed = timed || (step >= 12 && controller.transitions[firing.transition].exitTime);
        lateFirings += step >= 12 ? 1 : 0;
      }
    }
    if (lateFirings > 0 && !timed) {
      return true;
    }
  }
  return false;
}

HeldValues valuesIn(const std::string& message) {
  const auto number = [&](const std::string& name) {
    const std::size_t at = message.find(name + " = ");
    const std::string rest = at == std::string::npos ? "0" : message.substr(at + name.size() + 3);
    return syntax::parseNumber(rest.substr(0, rest.find_first_of(", "))).value();
  };
  return {number("F"), number("I"), message.find("B = true") != std::string::npos ? 1.0 : 0.0, 0};
}

constexpr unsigned crowdStates = 6;
constexpr unsigned crowdFlags = 5;

/// Many transitions on bools alone, so that few loops survive their rivals.
std::string crowdedController(std::mt19937& random) {
  std::string text = "controller {";
  for (unsigned flag = 0; flag < crowdFlags; ++flag) {
    text += fmt::format("\nparam \"B{}\" kind=bool {{}}", flag);
  }
  for (unsigned state = 0; state < crowdStates; ++state) {
    text += fmt::format("\nstate \"S{}\" clip=asset(\"c11b0000000000000000000000000001\") {{}}", state);
  }
  for (auto count = 10 + random() % 30; count > 0; --count) {
    const auto from = random() % crowdStates;
    const auto to = (from + 1 + random() % (crowdStates - 1)) % crowdStates;
    text += random() % 8 == 0 ? "\ntransition \"any\"" : fmt::format("\ntransition \"S{}\"", from);
    text += fmt::format(" to=S{}", to);
    text += random() % 2 == 0 ? " duration=0.25" : "";
    text += random() % 4 == 0 ? " interrupt=true {" : " {";
    for (auto conds = 1 + random() % 4; conds > 0; --conds) {
      text += fmt::format(" cond \"B{}\" op=eq", random() % crowdFlags);
      text += fmt::format(" value={} {{}}", random() % 2 == 0);
    }
    text += " }";
  }
  return text + "\n}";
}

using StateGroups = std::set<std::set<std::string>>;

/// What a controller on bools does, from each state under each combination.
struct Played {
  std::set<Index> picked;
  /// The states of the loops, where loops that share one are joined.
  StateGroups fighting;
  /// The states that one of their own transitions leaves under every combination.
  std::set<std::string> alwaysLeft;
};

void joinLoop(StateGroups& groups, std::set<std::string> loop) {
  std::erase_if(groups, [&](const std::set<std::string>& group) {
    const bool shares =
        std::ranges::any_of(group, [&](const std::string& name) { return loop.contains(name); });
    if (shares) {
      loop.insert(group.begin(), group.end());
    }
    return shares;
  });
  groups.insert(loop);
}

Played playEveryWay(const Controller& controller) {
  constexpr Index stops = 2 * crowdStates;
  Played played;
  std::vector<unsigned> timesLeft(crowdStates);
  for (unsigned flags = 0; flags < 1U << crowdFlags; ++flags) {
    const auto firstPick = [&](Index state, bool blending) {
      const auto blend = blending ? std::optional(Blend{0, 0, 1}) : std::nullopt;
      Machine machine(controller, [](Index) { return 1.0F; }, {state, 0, blend});
      for (Index flag = 0; flag < crowdFlags; ++flag) {
        machine.set(flag, (flags >> flag) & 1U);
      }
      const std::vector<Verdict> verdicts = machine.verdicts();
      const auto ownCouldFire = [&](const Verdict& verdict) {
        return controller.transitions[verdict.transition].from == state &&
               (verdict.holds.empty() || verdict.holds[0].kind == HoldKind::Outranked);
      };
      timesLeft[state] += !blending && std::ranges::any_of(verdicts, ownCouldFire) ? 1 : 0;
      const Tick tick = machine.tick(0);
      return tick.firings.empty() ? noIndex : tick.firings[0].transition;
    };
    // A stop is a state doubled, plus 1 while it blends in. The last one is for standing still.
    std::vector<Index> next(stops + 1, stops);
    for (Index state = 0; state < crowdStates; ++state) {
      const Index settled = firstPick(state, false);
      const Index interrupting = firstPick(state, true);
      const auto follow = [&](Index stop, Index picked) {
        if (picked != noIndex) {
          played.picked.insert(picked);
          next[stop] =
              2 * controller.transitions[picked].to + (controller.transitions[picked].blends() ? 1 : 0);
        }
      };
      follow(2 * state, settled);
      follow(2 * state + 1, interrupting != noIndex ? interrupting : settled);
    }
    for (Index start = 0; start < stops; ++start) {
      std::vector<Index> passed{start};
      while (passed.size() <= stops && next[passed.back()] != start) {
        passed.push_back(next[passed.back()]);
      }
      if (passed.size() <= stops) {
        std::set<std::string> loop;
        for (const Index stop : passed) {
          loop.emplace(controller.stateName(stop / 2));
        }
        joinLoop(played.fighting, loop);
      }
    }
  }
  for (Index state = 0; state < crowdStates; ++state) {
    if (timesLeft[state] == 1U << crowdFlags) {
      played.alwaysLeft.emplace(controller.stateName(state));
    }
  }
  return played;
}

template <typename Check>
void forRandomControllers(unsigned seed, int count, bool timed, Check check) {
  std::mt19937 random(seed);
  while (count > 0) {
    const Document document(randomController(random, timed));
    if (!document.hasErrors()) {
      INFO(document.text().bytes());
      check(document);
      --count;
    }
  }
}

} // namespace

TEST_CASE("dead-transition marks exactly what the machine never picks") {
  forRandomControllers(4, 150, true, [](const Document& document) {
    std::set<syntax::MemberIndex> flagged;
    for (const Diagnostic& diagnostic : document.diagnostics()) {
      if (diagnostic.code == Code::DeadTransition) {
        flagged.insert(document.tree().memberAt(diagnostic.span.start));
      }
    }
    REQUIRE(flagged == neverPicked(*document.controller()));
  });
}

TEST_CASE("Under the values in a flip-flop's message, the machine never settles") {
  int warnings = 0;
  forRandomControllers(5, 500, true, [&](const Document& document) {
    for (const Diagnostic& diagnostic : document.diagnostics()) {
      if (diagnostic.code == Code::FlipFlop) {
        INFO(diagnostic.message);
        REQUIRE(neverSettles(*document.controller(), valuesIn(diagnostic.message)));
        ++warnings;
      }
    }
  });
  CHECK(warnings > 30);
}

TEST_CASE("Without exitTimes, no flip-flop is missed") {
  forRandomControllers(6, 60, false, [](const Document& document) {
    const std::vector<HeldValues> all = distinctValues();
    const bool fights = std::any_of(all.begin(), all.end(), [&](const HeldValues& values) {
      return values[3] == 0 && neverSettles(*document.controller(), values);
    });
    const auto isFlipFlop = [](const Diagnostic& diagnostic) { return diagnostic.code == Code::FlipFlop; };
    REQUIRE(std::any_of(document.diagnostics().begin(), document.diagnostics().end(), isFlipFlop) == fights);
  });
}

TEST_CASE("In a crowd of transitions, the fights, the dead and the skipped are the machine's") {
  std::mt19937 random(7);
  std::size_t fights = 0;
  std::size_t skips = 0;
  for (int round = 0; round < 60; ++round) {
    const Document document(crowdedController(random));
    INFO(document.text().bytes());
    const Controller& controller = *document.controller();
    Played played = playEveryWay(controller);
    StateGroups fighting;
    std::set<std::string> skipped;
    std::set<syntax::MemberIndex> dead;
    for (const Diagnostic& diagnostic : document.diagnostics()) {
      std::set<std::string> names;
      for (const Symbol& subject : diagnostic.subjects) {
        names.insert(subject.name);
      }
      REQUIRE(diagnostic.code != Code::Unchecked);
      if (diagnostic.code == Code::FlipFlop) {
        fighting.insert(names);
      } else if (diagnostic.code == Code::SkippedState) {
        skipped.insert(diagnostic.subjects.front().name);
      } else if (diagnostic.code == Code::DeadTransition) {
        dead.insert(document.tree().memberAt(diagnostic.span.start));
      }
    }
    REQUIRE(fighting == played.fighting);
    for (Index index = 0; index < controller.transitions.size(); ++index) {
      REQUIRE(dead.contains(controller.transitions[index].member) != played.picked.contains(index));
    }
    // A state that is only ever blended into gets to play.
    std::erase_if(played.alwaysLeft, [&](const std::string& name) {
      const std::span<const Index> waysIn = controller.incoming.of(controller.findState(name));
      return name != "S0" && !waysIn.empty() &&
             std::ranges::all_of(waysIn, [&](Index index) { return controller.transitions[index].blends(); });
    });
    // The first firing enters the entry state, and a second leaves it on the defaults.
    if (Machine(controller, [](Index) { return 1.0F; }).tick(0).firings.size() > 1) {
      played.alwaysLeft.emplace("S0");
    }
    REQUIRE(skipped == played.alwaysLeft);
    fights += fighting.size();
    skips += skipped.size();
  }
  CHECK(fights > 30);
  CHECK(skips > 3);
}
