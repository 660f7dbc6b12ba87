// Holds `stuck-value` and `lost-event` against all that the simulation can do in small random games.

#include "features/playing/played_game.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <cmath>
#include <random>
#include <set>

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr unsigned gameCount = 40;

/// `--rng-seed N` tries other games.
unsigned firstSeed() {
  return Catch::rngSeed() * gameCount;
}

/// Clips last six ticks, and flipY is false at rest.
class RandomGame {
public:
  RandomGame(unsigned seed, bool hasBlends) : random_(seed), hasBlends_(hasBlends) {}

  Files files() {
    const std::vector<std::string> states = {"Idle", "Hit", "Hurt", "Run"};
    std::string members = fmt::format("state \"Run\" clip=${{run.aeanim}} speed={} events={} {{}}\n",
                                      pick({"1", "1", "0.5"}), pick({"dominant", "both", "incoming"}));
    for (const std::string& state : states) {
      members += transition(state, pick(states));
      members += transition(pick({state, state, state, "any"}), pick(states));
    }
    return playedGame(members, {{"assets/idle.aeanim", clip(false)},
                                {"assets/hit.aeanim", clip(true)},
                                {"assets/hurt.aeanim", clip(false)},
                                {"assets/run.aeanim", clip(random_() % 2 == 0)}});
  }

private:
  std::string pick(const std::vector<std::string>& choices) { return choices[random_() % choices.size()]; }

  std::string transition(const std::string& from, const std::string& to) {
    const std::string cond = from == "any" ? pick({"A", "B"}) : pick({"A", "B", ""});
    const std::string exit =
        cond.empty() || from == to ? pick({"exitTime=0.5", "exitTime=1"}) : pick({"", "", "exitTime=0.5"});
    const std::string duration = hasBlends_ ? pick({"", "duration=0.04", "duration=0.06"}) : "";
    return fmt::format("transition \"{}\" to=\"{}\" {} {} interrupt={} {{ {} }}\n", from, to, exit, duration,
                       pick({"true", "false"}), cond.empty() ? "" : "cond \"" + cond + "\" {}");
  }

  std::string clip(bool flips) {
    std::string text = "anim length=0.1 loop=" + pick({"once", "once", "loop", "pingPong"}) + " {\n";
    if (flips) {
      text += R"(track prop="SpriteRenderer.flipY" kind=bool { key t=0 v=false {} key t=)" +
              pick({"0.01", "0.04", "0.06"});
      text += " v=true {} key t=" + pick({"0.07", "0.1"}) + " v=false {} }\n";
    }
    return text + "event t=" + pick({"0", "0", "0.05", "0.1"}) + " name=\"Land\" {}\n}\n";
  }

  std::mt19937 random_;
  bool hasBlends_;
};

struct Explored {
  bool getsStuck = false;
  std::set<language::Index> entered;
  /// Each clip has one event.
  std::set<language::Index> firing;
};

/// Equal for simulations that have the same future.
std::vector<long> outlookOf(const language::Simulation& simulation) {
  const language::Moment moment = simulation.moment();
  const language::Blend blend = moment.playhead.blend.value_or(language::Blend());
  const auto halfTicks = [](double time) { return std::lround(time * 120); };
  return {static_cast<long>(moment.playhead.state),
          halfTicks(moment.playhead.time),
          static_cast<long>(blend.outgoing()),
          halfTicks(blend.time),
          halfTicks(blend.duration),
          halfTicks(blend.fromTime),
          static_cast<long>(moment.values[0]->integer),
          moment.playhead.blend ? static_cast<long>(moment.beforeBlend[0]->integer) : 0};
}

/// Tries each mix of the two triggers in each tick. Without `chains`, a tick takes one transition at most.
Explored explore(const language::Simulation& start, bool chains) {
  // After two plays and a blend, a state has nothing new to show.
  constexpr double longestStay = 0.23;
  Explored explored;
  std::set<std::vector<long>> seen;
  std::vector<language::Simulation> pending = {start};
  while (!pending.empty()) {
    const language::Simulation before = std::move(pending.back());
    pending.pop_back();
    for (unsigned presses = 0; presses < 4; ++presses) {
      language::Simulation after = before;
      static_cast<void>(after.set(0, (presses & 1U) != 0));
      static_cast<void>(after.set(1, (presses & 2U) != 0));
      const language::SimulatedTick tick = after.tick();
      if (!chains && tick.firings.size() > 1) {
        continue;
      }
      const language::Playhead& playhead = after.playhead();
      explored.entered.insert(playhead.state);
      for (const language::FiredEvent& fired : tick.events) {
        explored.firing.insert(fired.state);
      }
      if (playhead.state == 0) {
        // Idle has no track, so a blend into it leads to the value that it began with.
        explored.getsStuck |= (playhead.blend ? after.moment().beforeBlend : after.values())[0]->integer != 0;
      }
      if (playhead.time < longestStay && seen.insert(outlookOf(after)).second) {
        pending.push_back(std::move(after));
      }
    }
  }
  return explored;
}

std::set<language::Index> statesLosingEvents(MarkedProject& game) {
  std::set<language::Index> states;
  for (const language::Diagnostic& lost : findingsOf(game, language::Code::LostEvent)) {
    states.insert(game[playedController].document()->controller()->findState(lost.subjects.at(0).name));
  }
  return states;
}

} // namespace

TEST_CASE("no run fires a lost event, and some run shows each stuck value") {
  unsigned stuck = 0;
  unsigned lost = 0;
  for (unsigned seed = firstSeed(); seed < firstSeed() + gameCount; ++seed) {
    MarkedProject game(RandomGame(seed, true).files());
    CAPTURE(seed, game.text(playedController));
    const Explored explored = explore(simulationOf(game), true);
    if (!findingsOf(game, language::Code::StuckValue).empty()) {
      ++stuck;
      CHECK(explored.getsStuck);
    }
    for (const language::Index state : statesLosingEvents(game)) {
      lost += static_cast<unsigned>(explored.entered.count(state));
      CHECK(!explored.firing.contains(state));
    }
  }
  CHECK(stuck >= 3);
  CHECK(lost >= 3);
}

TEST_CASE("without blends, each stuck value and each lost event is found") {
  unsigned stuck = 0;
  for (unsigned seed = firstSeed(); seed < firstSeed() + gameCount; ++seed) {
    MarkedProject game(RandomGame(seed, false).files());
    CAPTURE(seed, game.text(playedController), game.text("assets/hit.aeanim"),
            game.text("assets/run.aeanim"));
    const Explored explored = explore(simulationOf(game), false);
    if (explored.getsStuck) {
      ++stuck;
      CHECK(findingsOf(game, language::Code::StuckValue).size() == 1);
    }
    const std::set<language::Index> losing = statesLosingEvents(game);
    for (const language::Index state : explored.entered) {
      CHECK(losing.contains(state) != explored.firing.contains(state));
    }
  }
  CHECK(stuck >= 3);
}
