// Big controllers are decided, and a check that gives up says so.

#include "language/document.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

using namespace aetext;
using namespace aetext::language;

namespace {

/// Ten pigeons do not fit in nine holes, but no search by cases sees that quickly.
std::string pigeonholeController(std::string_view moreMembers) {
  constexpr int holes = 9;
  std::string text =
      "controller {\nstate \"A\" clip=asset(\"c11b0000000000000000000000000001\") {}\nstate \"B\" {}\n";
  for (int pigeon = 0; pigeon <= holes; ++pigeon) {
    text += fmt::format("param \"P{}\" kind=int {{}}\n", pigeon);
    text += fmt::format("transition \"A\" to=B {{ cond \"P{}\" op=lt value=0 {{}} }}\n", pigeon);
    text += fmt::format("transition \"A\" to=B {{ cond \"P{}\" op=ge value={} {{}} }}\n", pigeon, holes);
    for (int other = 0; other < pigeon; ++other) {
      for (int hole = 0; hole < holes; ++hole) {
        text += fmt::format("transition \"A\" to=B {{ cond \"P{0}\" op=eq value={2} {{}} "
                            "cond \"P{1}\" op=eq value={2} {{}} }}\n",
                            pigeon, other, hole);
      }
    }
  }
  return fmt::format("{}{}\n}}\n", text, moreMembers);
}

bool saysUnchecked(const Document& document, std::string_view check) {
  return std::ranges::any_of(document.diagnostics(), [&](const Diagnostic& diagnostic) {
    return diagnostic.code == Code::Unchecked && diagnostic.severity == Severity::Warning &&
           diagnostic.message.find(check) != std::string::npos;
  });
}

std::string on(std::string_view flag, int number) {
  return fmt::format(" cond \"{}{}\" {{}}", flag, number);
}

std::string off(std::string_view flag, int number) {
  return fmt::format(" cond \"{}{}\" op=eq value=false {{}}", flag, number);
}

std::string compare(std::string_view param, std::string_view op, int value) {
  return fmt::format(" cond \"{}\" op={} value={} {{}}", param, op, value);
}

/// Action `action` is held, and none that outranks it.
std::string onlyHeld(int action) {
  std::string conds = on("A", action);
  for (int above = 0; above < action; ++above) {
    conds += off("A", above);
  }
  return conds;
}

/// A controller of 32 params: the held actions A0 to A27, the ints Act and Dir, Speed and Press. Its states
/// are S0, S1 and so on.
class BigController {
public:
  static constexpr int actions = 28;
  static constexpr int any = -1;

  explicit BigController(int states) {
    text_ = R"(controller { param "Act" kind=int {} param "Dir" kind=int {} param "Speed" kind=float {})"
            R"( param "Press" kind=trigger {})";
    for (int action = 0; action < actions; ++action) {
      text_ += fmt::format("\nparam \"A{}\" kind=bool {{}}", action);
    }
    for (int state = 0; state < states; ++state) {
      text_ += fmt::format("\nstate \"S{}\" clip=asset(\"c11b0000000000000000000000000001\") {{}}", state);
    }
  }

  void add(int from, int to, std::string_view conds, std::string_view attributes = "") {
    const std::string source = from == any ? "any" : fmt::format("S{}", from);
    text_ += fmt::format("\ntransition \"{}\" to=S{} {} {{{} }}", source, to, attributes, conds);
  }

  /// The codes of all but the hints about what is unused, each with its first subject.
  std::multiset<std::string> problems() const {
    std::multiset<std::string> found;
    const Document document(text_ + "\n}\n");
    for (const Diagnostic& diagnostic : document.diagnostics()) {
      if (!infoFor(diagnostic.code).faded) {
        const std::string subject = diagnostic.subjects.empty() ? "" : " " + diagnostic.subjects[0].name;
        found.insert(std::string(infoFor(diagnostic.code).name) + subject);
      }
    }
    return found;
  }

private:
  std::string text_;
};

using Problems = std::multiset<std::string>;

} // namespace

TEST_CASE("Held actions in order of priority are decided") {
  constexpr int idle = BigController::actions;
  const bool throughIdle = GENERATE(false, true);
  BigController controller(idle + 1);
  for (int action = 0; action < idle; ++action) {
    controller.add(idle, action, on("A", action));
    for (int above = 0; above < action; ++above) {
      controller.add(action, throughIdle ? idle : above, on("A", above));
    }
    for (int below = action + 1; below < idle && !throughIdle; ++below) {
      controller.add(action, below, off("A", action) + on("A", below));
    }
    controller.add(action, idle, off("A", action));
  }
  CHECK(controller.problems() == Problems{"skipped-state S0"});
  controller.add(idle - 1, idle, compare("Speed", "gt", 1));
  CHECK(controller.problems() == Problems{"flip-flop S27", "skipped-state S0"});
}

TEST_CASE("Actions times directions as any transitions are decided") {
  constexpr int directions = 10;
  const bool held = GENERATE(false, true);
  BigController controller(BigController::actions * directions);
  for (int action = 0; action < BigController::actions; ++action) {
    for (int direction = 0; direction < directions; ++direction) {
      controller.add(BigController::any, action * directions + direction,
                     (held ? onlyHeld(action) : compare("Act", "eq", action)) +
                         compare("Dir", "eq", direction));
    }
  }
  CHECK(controller.problems().empty());
  controller.add(279, 0, compare("Speed", "gt", 1));
  CHECK(controller.problems() == Problems{"flip-flop S279"});
}

TEST_CASE("Actions times directions as each state's own transitions are decided") {
  constexpr int actions = 12;
  constexpr int directions = 8;
  BigController controller(actions * directions);
  for (int state = 0; state < actions * directions; ++state) {
    const int action = state / directions;
    for (int direction = 0; direction < directions; ++direction) {
      if (direction != state % directions) {
        controller.add(state, action * directions + direction, compare("Dir", "eq", direction));
      }
    }
    for (int other = 0; other < actions; ++other) {
      if (other != action) {
        controller.add(state, other * directions + state % directions,
                       on("A", other) + (other > action ? off("A", action) : ""));
      }
    }
  }
  controller.add(95, 87, compare("Speed", "gt", 1));
  CHECK(controller.problems() == Problems{"flip-flop S95"});
}

TEST_CASE("Mistakes are found among 300 states and 5,000 transitions") {
  constexpr int states = 300;
  constexpr int fromAny = 100;
  BigController controller(states);
  controller.add(BigController::any, states - 1, R"( cond "Press" {})");
  for (int state = 0; state < fromAny; ++state) {
    controller.add(BigController::any, state, compare("Act", "eq", state));
  }
  for (int state = 0; state < states; ++state) {
    for (int action = 0; action < 16; ++action) {
      controller.add(state, (state + 1 + action) % states, on("A", action), "exitTime=1");
    }
  }
  controller.add(250, 0, compare("Act", "eq", 99), "exitTime=1");
  CHECK(controller.problems() == Problems{"dead-transition S250", "skipped-state S299"});
}

TEST_CASE("Unrelated rivals do not multiply the work") {
  BigController controller(3);
  for (int action = 0; action < BigController::actions; action += 2) {
    controller.add(0, 1, off("A", action) + off("A", action + 1));
  }
  for (const std::string_view speed : {"lt", "ge"}) {
    for (const std::string_view direction : {"lt", "ge"}) {
      controller.add(0, 1,
                     compare("Speed", speed, 1) + compare("Dir", direction, 1) + compare("Act", "ne", 7));
    }
  }
  controller.add(0, 1, compare("Act", "eq", 7) + compare("Speed", "lt", 0));
  controller.add(0, 1, compare("Act", "eq", 7) + compare("Speed", "ge", 0));
  controller.add(0, 2, "");
  CHECK(controller.problems() ==
        Problems{"dead-end S1", "dead-end S2", "dead-transition S0", "skipped-state S0"});
}

TEST_CASE("The search for similar names says when it gives up") {
  BigController controller(400);
  for (int state = 0; state < 400; ++state) {
    controller.add(state, 1000 + state, "");
  }
  const Problems problems = controller.problems();
  CHECK(problems.count("ANC002") == 400);
  CHECK(problems.count("unchecked") == 1);
}

TEST_CASE("A check that gives up says so") {
  CHECK(saysUnchecked(Document(pigeonholeController("")), "skipped-state"));
  // This loop can be entered only if the pigeons fit.
  const Document looped(
      pigeonholeController(R"(state "C" {} transition "A" to=C duration=1 {} transition "C" to=A {})"));
  CHECK(saysUnchecked(looped, "dead-transition"));
  CHECK(saysUnchecked(looped, "flip-flop"));
}
