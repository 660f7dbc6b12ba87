// The search reasons about regions of params and spans of time. Here it is held against the machine itself,
// which is played tick by tick on every combination of values that could matter.

#include "language/document.hpp"
#include "language/proofs/proof.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

using namespace aetext;
using namespace aetext::language;

namespace {

/// A controller with the params F, B, T and U, and the states A to D.
struct Subject {
  explicit Subject(const std::string& members, float clipLength = 0.05F)
      : document(R"(controller { param "F" kind=float {} param "B" kind=bool {} param "T" kind=trigger {})"
                 R"( param "U" kind=trigger {})" +
                 members + "\n}"),
        controller(*document.controller()) {
    for (Index state = 0; state < controller.states.size(); ++state) {
      rig->givenLengths[state] = controller.states[state].clip.isNone() ? 0 : clipLength;
    }
  }

  Proof proofOf(const Claim& claim) const { return prove({controller, rig, played}, claim); }
  Machine machineAt(Playhead playhead) const {
    return {controller, [this](Index state) { return rig->lengthOf(controller, state); }, playhead};
  }

  Document document;
  const Controller& controller;
  std::shared_ptr<Rig> rig = std::make_shared<Rig>();
  std::vector<Index> played;
};

const std::string someClip = R"( clip=asset("c11b0000000000000000000000000001"))";
const std::string plainStates =
    fmt::format(R"( state "A"{0} {{}} state "B"{0} {{}} state "C"{0} {{}} state "D"{0} {{}} )", someClip);
constexpr Index stateCount = 4;

std::string randomMembers(std::mt19937& random) {
  const auto oneOf = [&](std::initializer_list<std::string_view> options) {
    return std::string(options.begin()[random() % options.size()]);
  };
  std::string text;
  for (const char state : {'A', 'B', 'C', 'D'}) {
    text += fmt::format("\nstate \"{}\"{}", state, random() % 6 == 0 ? "" : someClip);
    text += oneOf({"", "", "", "", " speed=2", " speed=0", " speed=-1"}) + " {}";
  }
  for (auto count = 5 + random() % 7; count > 0; --count) {
    text += "\ntransition \"" + oneOf({"A", "A", "B", "B", "C", "C", "D", "any"});
    text += "\" to=" + oneOf({"A", "B", "C", "D"});
    text += oneOf({"", "", "", "", " exitTime=-0.5", " exitTime=0", " exitTime=0.5", " exitTime=1"});
    text += oneOf({"", "", "", " duration=0.01", " duration=0.03", " duration=0.06"});
    text += oneOf({"", "", " interrupt=true"}) + " {";
    for (auto conds = random() % 3; conds > 0; --conds) {
      const std::string test = "\"F\" op=" + oneOf({"eq", "ne", "gt", "ge", "lt", "le"}) + " value=1";
      text += " cond " + oneOf({test, test, "\"B\"", "\"B\" op=eq value=false", "\"T\"", "\"U\""}) + " {}";
    }
    text += " }";
  }
  return text;
}

std::vector<Cond> randomConds(std::mt19937& random) {
  const std::array<Cond, 5> choices = {{{.param = 0, .op = Op::Ge, .value = 1},
                                        {.param = 0, .op = Op::Ne, .value = 1},
                                        {.param = 1},
                                        {.param = 1, .op = Op::Eq},
                                        {.param = 2}}};
  std::vector<Cond> conds(random() % 3);
  std::ranges::generate(conds, [&] { return choices[random() % choices.size()]; });
  return conds;
}

using StepEnds = std::pair<Index, Index>;

/// Plays every run of a subject.
class BruteForce {
public:
  BruteForce(const Subject& subject, std::vector<Cond> conds) : subject_(subject), conds_(std::move(conds)) {}

  /// The first tick in which each step can be taken with the conds met.
  std::map<StepEnds, std::uint32_t> firstTicks(ClaimKind kind, Index start) {
    std::map<StepEnds, std::uint32_t> first;
    std::set<Key> seen;
    std::vector<Playhead> now = {{start}};
    for (std::uint32_t tick = 1; tick <= 2 || !now.empty(); ++tick) {
      if (kind == ClaimKind::Never) {
        addPlays(tick, now);
      }
      for (const Playhead& playhead : std::exchange(now, {})) {
        for (const Outcome& outcome : outcomesAt(playhead)) {
          for (const StepEnds& step : outcome.meetsConds ? outcome.steps : std::vector<StepEnds>()) {
            first.emplace(step, tick);
          }
          if ((outcome.meetsConds || kind == ClaimKind::Never) && seen.insert(keyOf(outcome.after)).second) {
            now.push_back(outcome.after);
          }
        }
      }
    }
    return first;
  }

private:
  using Key = std::tuple<Index, double, float, float>;
  struct Outcome {
    bool meetsConds = false;
    std::vector<StepEnds> steps;
    Playhead after;
  };

  /// Past the last exitTime, one time is as good as another.
  static Key keyOf(const Playhead& playhead) {
    const Blend blend = playhead.blend.value_or(Blend());
    return {playhead.state, std::clamp(playhead.time, -0.06, 0.06), blend.time, blend.duration};
  }

  /// A play in a later tick than the second leads to nothing new.
  void addPlays(std::uint32_t tick, std::vector<Playhead>& now) const {
    for (const Index state : subject_.played) {
      if (tick == 1) {
        now.push_back({state});
      }
      for (int ticks = 1; tick == 2 && ticks <= 6; ++ticks) {
        now.push_back({state, 0, Blend{.duration = (static_cast<float>(ticks) - 0.5F) * secondsPerTick}});
      }
    }
  }

  const std::vector<Outcome>& outcomesAt(const Playhead& playhead) {
    const auto [known, isNew] = outcomes_.try_emplace(keyOf(playhead));
    for (unsigned choice = 0; isNew && choice < 3 * 8; ++choice) {
      const std::array<unsigned, 4> values = {choice / 8, choice / 4 % 2, choice / 2 % 2, choice % 2};
      Machine machine = subject_.machineAt(playhead);
      for (Index param = 0; param < values.size(); ++param) {
        machine.set(param, values[param]);
      }
      Outcome& outcome = known->second.emplace_back();
      outcome.meetsConds = std::ranges::all_of(
          conds_, [&](const Cond& cond) { return holds(cond.op, values[cond.param], cond.value); });
      for (const Firing& firing : machine.tick(secondsPerTick).firings) {
        outcome.steps.emplace_back(firing.from, firing.to);
      }
      outcome.after = machine.playhead();
    }
    return known->second;
  }

  const Subject& subject_;
  std::vector<Cond> conds_;
  std::map<Key, std::vector<Outcome>> outcomes_;
};

/// Plays a trace on a machine of its own. Gives the tick of its end if that takes a step to `to`, or else 0.
std::uint32_t tickOfLastStep(const Subject& subject, const Trace& trace, Index to) {
  Machine machine = subject.machineAt({});
  std::uint32_t ticks = 0;
  Tick last;
  for (const TraceStep& step : trace) {
    for (const auto& [param, value] : step.settings) {
      machine.set(param, value);
    }
    machine.play(step.played, step.blendSeconds);
    for (std::uint32_t count = 0; count < step.ticks; ++count, ++ticks) {
      last = machine.tick(secondsPerTick);
    }
  }
  const auto isStep = [&](const Firing& firing) { return firing.transition != noIndex && firing.to == to; };
  return std::ranges::any_of(last.firings, isStep) ? ticks : 0;
}

/// `firstTick` is 0 if no run has such a step. Gives whether one has.
bool checkClaim(const Subject& subject, const Claim& claim, std::uint32_t firstTick) {
  CAPTURE(claim.kind, claim.from, claim.to);
  const Proof proof = subject.proofOf(claim);
  const bool isTrue = (firstTick != 0) == (claim.kind == ClaimKind::Can);
  REQUIRE(proof.outcome == (isTrue ? ProofOutcome::Holds : ProofOutcome::Broken));
  REQUIRE((proof.witness ? tickOfLastStep(subject, proof.witness->trace, claim.to.front()) : 0) == firstTick);
  return firstTick != 0;
}

/// Checks both kinds of claim for each pair of states. Gives the number that have a run.
unsigned checkAllClaims(const Subject& subject, const std::vector<Cond>& conds) {
  BruteForce bruteForce(subject, conds);
  auto fromEntry = bruteForce.firstTicks(ClaimKind::Never, subject.controller.entry);
  unsigned withRun = 0;
  for (Index from = 0; from < stateCount; ++from) {
    std::array<std::uint32_t, stateCount> earliest = {};
    for (const auto& [step, tick] : bruteForce.firstTicks(ClaimKind::Can, from)) {
      earliest[step.second] = earliest[step.second] == 0 ? tick : std::min(earliest[step.second], tick);
    }
    for (Index to = 0; to < stateCount; ++to) {
      withRun +=
          checkClaim(subject, {ClaimKind::Never, {from}, {to}, {}, conds}, fromEntry[{from, to}]) ? 1 : 0;
      withRun += checkClaim(subject, {ClaimKind::Can, {from}, {to}, {}, conds}, earliest[to]) ? 1 : 0;
    }
  }
  return withRun;
}

Claim neverTo(Index state) {
  return {.to = {state}};
}

} // namespace

TEST_CASE("claims get the verdict of brute force, and a run as short as its shortest") {
  constexpr unsigned subjects = 60;
  std::mt19937 random(15);
  unsigned withRun = 0;
  for (unsigned count = 0; count < subjects;) {
    Subject subject(randomMembers(random));
    if (subject.document.hasErrors()) {
      continue;
    }
    if (++count % 3 == 0) {
      subject.played = {static_cast<Index>(random() % stateCount)};
    }
    INFO(subject.document.text().bytes());
    withRun += checkAllClaims(subject, randomConds(random));
  }
  CHECK(withRun > subjects * 32 / 5);
  CHECK(withRun < subjects * 32 * 4 / 5);
}

TEST_CASE("a tick ends after eight transitions, even in a state that cannot be rested in") {
  const Subject subject(plainStates + R"(
    transition "A" to=B { cond "B" {} }  transition "A" to=B duration=1 { cond "F" op=gt value=1e39 {} }
    transition "B" to=D exitTime=0.1 {}  transition "B" to=C {}  transition "C" to=A { cond "B" {} })");
  // Ticks end in C, then in B, where time then passes.
  const Proof proof = subject.proofOf(neverTo(3));
  REQUIRE(proof.outcome == ProofOutcome::Broken);
  CHECK(tickOfLastStep(subject, proof.witness->trace, 3) == 3);
}

TEST_CASE("a float takes its default, and the values of 32 bits") {
  const auto outcomeWith = [](const std::string& conds) {
    const Subject subject(plainStates + R"(param "G" kind=float default=0.3 {} transition "A" to=B {)" +
                          conds + "}");
    return subject.proofOf(neverTo(1)).outcome;
  };
  CHECK(outcomeWith(R"(cond "F" op=eq value=0.1 {})") == ProofOutcome::Holds);
  CHECK(outcomeWith(R"(cond "F" op=gt value=1 {} cond "F" op=lt value=1.00000001 {})") ==
        ProofOutcome::Holds);
  CHECK(outcomeWith(R"(cond "F" op=gt value=1 {} cond "F" op=lt value=1.0000002 {})") ==
        ProofOutcome::Broken);
  CHECK(outcomeWith(R"(cond "F" op=lt value=-1e30 {})") == ProofOutcome::Broken);
  CHECK(outcomeWith(R"(cond "G" op=eq value=0.3 {})") == ProofOutcome::Broken);
}

TEST_CASE("a run that the simulation does not bear out decides nothing") {
  // Once it has been set, no script can give G its default again.
  const Subject subject(plainStates + R"(param "G" kind=float default=0.3 {}
    transition "A" to=B { cond "G" op=gt value=1 {} }  transition "B" to=C { cond "G" op=eq value=0.3 {} })");
  CHECK(subject.proofOf(neverTo(2)).outcome == ProofOutcome::NotPlayable);
}

TEST_CASE("a script may enter a state with a blend, which holds back what would win") {
  Subject subject(plainStates +
                  R"(transition "B" to=A {}  transition "B" to=C exitTime=1 interrupt=true {})");
  CHECK(subject.proofOf(neverTo(2)).outcome == ProofOutcome::Holds);
  subject.played = {1};
  CHECK(subject.proofOf(neverTo(2)).outcome == ProofOutcome::Broken);
  CHECK(subject.proofOf({ClaimKind::Can, {}, {2}}).outcome == ProofOutcome::Broken);
}

TEST_CASE("a can needs each of its from to reach each of its to, and a never leaves out its except") {
  const Subject subject(plainStates +
                        R"(transition "A" to=B { cond "T" {} }  transition "B" to=C { cond "T" {} })");
  CHECK(subject.proofOf({ClaimKind::Can, {0}, {2, 1}}).outcome == ProofOutcome::Holds);
  const Proof proof = subject.proofOf({ClaimKind::Can, {0, 1}, {1, 2}});
  CHECK(proof.outcome == ProofOutcome::Broken);
  CHECK(proof.from == 1);
  CHECK(proof.missed == std::vector<Index>{1});
  CHECK(subject.proofOf({.except = {1}}).outcome == ProofOutcome::Broken);
  CHECK(subject.proofOf({.except = {1, 2}}).outcome == ProofOutcome::Holds);
}

TEST_CASE("a search that is cut short never passes or fails") {
  const Subject subject(plainStates +
                        R"(transition "A" to=B exitTime=1 {}  transition "B" to=C { cond "T" {} })");
  for (const Claim& claim :
       {neverTo(2), neverTo(3), Claim{ClaimKind::Can, {}, {2}}, Claim{ClaimKind::Can, {}, {3}}}) {
    const ProofOutcome full = subject.proofOf(claim).outcome;
    ProofSetting setting{.controller = subject.controller, .rig = subject.rig, .budget = 1};
    while (prove(setting, claim).outcome == ProofOutcome::GaveUp) {
      setting.budget += 7;
    }
    CHECK(setting.budget > 100);
    CHECK(prove(setting, claim).outcome == full);
    setting.isCancelled = [] { return true; };
    CHECK(prove(setting, claim).outcome == ProofOutcome::GaveUp);
  }
  const Subject endless(plainStates + R"(transition "A" to=B exitTime=1e9 {})");
  CHECK(endless.proofOf(neverTo(1)).outcome == ProofOutcome::TooLong);
}
