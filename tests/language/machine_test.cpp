#include "language/controllers/try_order.hpp"
#include "language/document.hpp"
#include "language/simulation/simulation.hpp"
#include "support/catch.hpp"

using namespace aetext::language;

namespace {

/// States A, B and C, whose clips last a second.
struct RunningMachine {
  explicit RunningMachine(const std::string& members, float clipLength = 1)
      : document(
            "controller ease=linear {\n"
            "  param \"Go\" kind=trigger {}\n  param \"On\" kind=bool {}\n  param \"Pace\" kind=float {}\n"
            "  state \"A\" {}\n  state \"B\" {}\n  state \"C\" {}\n  " +
            members + "\n}\n"),
        machine(*document.controller(), [clipLength](Index) { return clipLength; }) {}

  void set(std::string_view param, double value) {
    machine.set(document.controller()->findParam(param), value);
  }

  /// The names of the states entered.
  std::string tick(float seconds = 0.25F) {
    last = machine.tick(seconds);
    std::string entered;
    for (const Firing& firing : last.firings) {
      entered += document.controller()->stateName(firing.to);
    }
    return entered;
  }

  Document document;
  Machine machine;
  Tick last;
};

std::vector<HoldKind> holdKindsOf(const Verdict& verdict) {
  std::vector<HoldKind> kinds;
  kinds.reserve(verdict.holds.size());
  for (const Hold& hold : verdict.holds) {
    kinds.push_back(hold.kind);
  }
  return kinds;
}

} // namespace

TEST_CASE("the first tick enters the entry state, and time grows by its speed") {
  RunningMachine run(R"(entry="D" state "D" speed=-2 {})");
  CHECK(run.machine.verdicts().empty());
  CHECK(run.tick() == "D");
  CHECK(run.tick().empty());
  CHECK(run.machine.playhead().time == -1);
}

TEST_CASE("any transitions are tried first, and never restart a state") {
  RunningMachine run(R"(transition "A" to="B" { cond "On" {} } transition "any" to="C" { cond "On" {} })");
  run.tick();
  run.set("On", 1);
  const std::vector<Verdict> verdicts = run.machine.verdicts();
  CHECK(verdicts.at(0).holds.empty());
  CHECK(holdKindsOf(verdicts.at(1)) == std::vector{HoldKind::Outranked});
  CHECK(verdicts.at(1).holds.at(0).which == 1);
  CHECK(run.tick() == "C");
  CHECK(run.tick().empty());
  CHECK(holdKindsOf(run.machine.verdicts().at(0)) == std::vector{HoldKind::AlreadyThere});
}

TEST_CASE("an exit time counts plays of the clip") {
  const std::string transition = R"(transition "A" to="B" exitTime=1.5 {})";
  RunningMachine run(transition, 0.5F);
  run.tick();
  CHECK(run.tick().empty());
  CHECK(run.machine.verdicts().at(0).holds.at(0).actual == 1);
  CHECK(run.tick() == "B");
  CHECK(RunningMachine(transition, 0).tick() == "AB");
}

TEST_CASE("at most eight transitions fire in a tick, and a blend ends the chain") {
  RunningMachine loop(R"(transition "A" to="B" exitTime=0 {} transition "B" to="A" exitTime=0 {})");
  CHECK(loop.tick() == "ABABABABA");
  RunningMachine chain(R"(transition "A" to="B" duration=1 {} transition "B" to="C" interrupt=true {})");
  CHECK(chain.tick() == "AB");
  CHECK(chain.machine.weight() == 0);
  CHECK(chain.tick() == "C");
  CHECK(chain.machine.weight() == 1);
}

TEST_CASE("a trigger that a blend blocks is lost, with every reason") {
  RunningMachine run(R"(transition "A" to="B" duration=1 {}
                        transition "B" to="C" exitTime=0.75 { cond "Go" {} cond "On" {} })");
  run.tick();
  run.set("Go", 1);
  CHECK(run.tick().empty());
  CHECK(run.machine.weight() == 0.25F);
  CHECK(holdKindsOf(run.last.lost.at(0).readers.at(0)) ==
        std::vector{HoldKind::Blending, HoldKind::ExitTime, HoldKind::Cond});
  run.set("On", 1);
  CHECK(run.tick(2).empty());
  CHECK(run.last.lost.empty());
}

TEST_CASE("a trigger serves one transition, also a later one of the tick") {
  RunningMachine run(R"(transition "A" to="B" {} transition "B" to="C" { cond "Go" {} }
                        transition "C" to="A" { cond "Go" {} })");
  run.set("Go", 1);
  CHECK(run.tick() == "ABC");
  CHECK(run.last.lost.empty());
}

TEST_CASE("a float is rounded to 32 bits on its way in") {
  RunningMachine run(R"(transition "A" to="B" { cond "Pace" op=gt value=0.1 {} })");
  run.set("Pace", 0.1);
  CHECK(run.tick() == "AB");
}

TEST_CASE("a cond on a param past the 32nd never holds") {
  std::string params;
  for (int number = 4; number <= 33; ++number) {
    params += "param \"P" + std::to_string(number) + "\" kind=bool default=true {} ";
  }
  RunningMachine run(params +
                     R"(transition "A" to="C" { cond "P33" {} } transition "A" to="B" { cond "P32" {} })");
  CHECK(run.tick() == "AB");
}

TEST_CASE("a transition with an error never fires") {
  RunningMachine run(R"(transition "A" to="Nowhere" {} transition "A" to="B" { cond "Nothing" {} })");
  CHECK(run.tick() == "A");
  CHECK(holdKindsOf(run.machine.verdicts().at(1)) == std::vector{HoldKind::Unsound});
}

TEST_CASE("nor does a loop of instant transitions, which is an error too") {
  RunningMachine run(R"(transition "A" to="B" {} transition "B" to="A" {})");
  CHECK(run.tick() == "A");
  CHECK(holdKindsOf(run.machine.verdicts().at(0)) == std::vector{HoldKind::Unsound});
}

TEST_CASE("a param takes only values of its kind, and keeps its own otherwise") {
  const RunningMachine run(R"(param "Count" kind=int {})");
  Simulation simulation(*run.document.controller(), std::make_shared<Rig>());
  const auto outcome = [&](std::string_view name, GivenValue given) {
    const Index param = simulation.controller().findParam(name);
    const std::string refusal = simulation.set(param, given).value_or("");
    return std::pair(simulation.machine().params()[param], refusal);
  };
  using Outcome = std::pair<double, std::string>;
  CHECK(outcome("On", true) == Outcome(1, ""));
  CHECK(outcome("On", 2.0) == Outcome(1, "`On` must be true or false."));
  CHECK(outcome("On", 0.0) == Outcome(0, ""));
  CHECK(outcome("Go", {}) == Outcome(0, "`Go` must be true or false."));
  CHECK(outcome("Count", -3.0) == Outcome(-3, ""));
  CHECK(outcome("Count", 1.5) == Outcome(-3, "`Count` must be a whole number."));
  CHECK(outcome("Pace", 0.1) == Outcome(0.1F, ""));
  CHECK(outcome("Pace", true) == Outcome(0.1F, "`Pace` must be a number."));
}

TEST_CASE("any transitions are tried first, wherever they stand") {
  const RunningMachine run(R"(transition "A" to="B" { cond "On" {} } transition "any" to="A" { cond "Go" {} }
                              transition "any" to="C" { cond "Go" {} })");
  const Controller& controller = *run.document.controller();
  CHECK(waysOutOf(controller, 0) == std::vector<Index>{2, 0});
  CHECK(waysOutOf(controller, 1) == std::vector<Index>{1, 2});
  CHECK(countTriedBefore(controller, 0) == 2);
  CHECK(countTriedBefore(controller, 2) == 1);
}
