#include "features/views/play.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"
#include "support/memory_disk.hpp"

using namespace aetext;
using namespace aetext::features;

namespace {

constexpr std::string_view playedText = R"(controller ease=linear {
  param "Pace" kind=float {}
  param "Go" kind=trigger {}
  state "Stand" clip=asset("c11b0000000000000000000000000001") {}
  state "Walk" clip=asset("c11b0000000000000000000000000002") loop=loop {}
  transition "Stand" to="Walk" duration=1 {
    cond "Pace" op=gt value=0.1 {}
  }
  transition "Stand" to="Walk" {
    cond "Pace" op=ge value=4 {}
  }
  transition "Walk" to="Stand" exitTime=2 {
    cond "Go" {}
  }
}
)";

/// Plays in ticks of a quarter second, on a text that may be edited in between.
struct EditedPlay {
  void set(const std::string& param, double value) { run.values.push_back({{param}, value}); }

  void replaceAll(std::string_view old, std::string_view replacement) {
    text = testing::replaceAll(text, old, replacement);
  }

  PlayReport advance(unsigned ticks) {
    PlayReport report = play(workspace, *Workspace::openDetached("a.aectrl", text), run, ticks, 0.25F);
    run = report.run;
    return report;
  }

  testing::MemoryDisk disk;
  Workspace workspace{disk};
  std::string text{playedText};
  Run run;
};

} // namespace

TEST_CASE("play says what holds each transition back") {
  EditedPlay game;
  CHECK(game.advance(1).waysOut.at(0).heldBy == "needs Pace > 0.1, but it is 0");
  game.set("Pace", 5);
  const PlayReport paused = game.advance(0);
  CHECK(paused.waysOut.at(0).heldBy.empty());
  CHECK(paused.waysOut.at(1).heldBy == "Stand → Walk comes first");
  const PlayReport blending = game.advance(2);
  CHECK(blending.events.at(0).title == "Stand → Walk");
  CHECK(blending.weight == 0.25F);
  CHECK(blending.waysOut.at(0).heldBy ==
        "cannot interrupt the blend (0.75 s left); waits for exitTime 2 (now at 0.25); waits for Go");
}

TEST_CASE("play shows a lost trigger once, and why") {
  EditedPlay game;
  game.set("Go", 1);
  CHECK(game.advance(0).params.at(1) == 1);
  const PlayReport unread = game.advance(1);
  CHECK(unread.events.at(1).title == "Go was lost in Stand");
  CHECK(unread.events.at(1).detail == "No transition out of Stand reads it.");
  game.set("Pace", 1);
  CHECK(game.advance(5).events.size() == 1);
  game.set("Go", 1);
  const PlayReport early = game.advance(1);
  CHECK(early.events.at(0).detail == "→ Stand: waits for exitTime 2 (now at 1.25)");
  CHECK(early.progress == 0.25);
}

TEST_CASE("play explains a float that fails only by its rounding") {
  EditedPlay game;
  game.replaceAll("op=gt", "op=eq");
  game.set("Pace", 0.1);
  CHECK(testing::mentions(game.advance(1).waysOut.at(0).heldBy, "0.10000000149011612 as a 32-bit float"));
}

TEST_CASE("a run goes on through insertions and renames") {
  EditedPlay game;
  game.set("Pace", 1);
  game.advance(2);
  game.replaceAll("  state \"Stand\"", "  entry=\"Stand\"\n  state \"New\" {}\n  state \"Stand\"");
  CHECK(game.advance(0).playhead.state == 2);
  game.replaceAll("Walk", "Stroll");
  game.replaceAll("Pace", "Speed");
  const PlayReport report = game.advance(1);
  CHECK(report.playhead.state == 2);
  CHECK(report.playhead.time == 0.5);
  CHECK(report.weight == 0.5F);
  CHECK(report.params.at(0) == 1);
  CHECK(report.events.empty());
}

TEST_CASE("a run waits out broken text, and starts over if its state is deleted") {
  EditedPlay game;
  game.set("Pace", 1);
  game.advance(2);
  game.text = "controller { state \"Stand\" {";
  CHECK(game.advance(3).playhead.state == language::noIndex);
  game.text = playedText;
  CHECK(game.advance(0).playhead.time == 0.25);
  CHECK(game.advance(0).params.at(0) == 1);
  game.text = "controller { state \"Stand\" {} }";
  CHECK(game.advance(1).events.at(0).detail == "The state Walk is gone.");
}

TEST_CASE("a param that was never set follows its default") {
  EditedPlay game;
  game.advance(1);
  game.replaceAll("kind=float", "kind=float default=2");
  CHECK(game.advance(1).playhead.state == 1);
}

TEST_CASE("a param's control reaches both sides of each cond") {
  const language::Document document{std::string(playedText)};
  const ValueRange range = rangesToTry(*document.controller()).at(0);
  CHECK(range.low == 0);
  CHECK(range.high == 6);
}
