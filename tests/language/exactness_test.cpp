// The checks reason about all param values at once. Here they are held against the machine itself, which is
// tried on every combination of values that could matter.

#include "language/document.hpp"
#include "language/machine.hpp"
#include "support/catch.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <random>
#include <set>

using namespace aetext;
using namespace aetext::language;

namespace {

using ParamValues = std::array<double, 4>;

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
std::vector<ParamValues> distinctValues() {
  std::vector<ParamValues> all;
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

Machine machineAt(const Controller& controller, Playhead playhead, const ParamValues& values) {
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
    for (const ParamValues& values : distinctValues()) {
      const Tick tick = machineAt(controller, playhead, values).tick(0);
      if (!tick.firings.empty()) {
        members.erase(controller.transitions[tick.firings[0].transition].member);
      }
    }
  }
  return members;
}

/// Whether the machine, started somewhere, keeps firing transitions that have no exitTime.
bool neverSettles(const Controller& controller, const ParamValues& values) {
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

ParamValues valuesIn(const std::string& message) {
  const auto number = [&](const std::string& name) {
    const std::size_t at = message.find(name + " = ");
    const std::string rest = at == std::string::npos ? "0" : message.substr(at + name.size() + 3);
    return syntax::parseNumber(rest.substr(0, rest.find_first_of(", "))).value();
  };
  return {number("F"), number("I"), message.find("B = true") != std::string::npos ? 1.0 : 0.0, 0};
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
    const std::vector<ParamValues> all = distinctValues();
    const bool fights = std::any_of(all.begin(), all.end(), [&](const ParamValues& values) {
      return values[3] == 0 && neverSettles(*document.controller(), values);
    });
    const auto isFlipFlop = [](const Diagnostic& diagnostic) { return diagnostic.code == Code::FlipFlop; };
    REQUIRE(std::any_of(document.diagnostics().begin(), document.diagnostics().end(), isFlipFlop) == fights);
  });
}
