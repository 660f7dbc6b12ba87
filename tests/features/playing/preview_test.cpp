#include "features/playing/played_game.hpp"
#include "features/views/play.hpp"
#include "support/catch.hpp"

using namespace aetext;
using namespace aetext::testing;

namespace {

/// Plays as the view does, in ticks of a quarter second.
struct ViewedPlay {
  explicit ViewedPlay(Files files) : game(std::move(files)) {}

  features::PlayReport advance(unsigned ticks, features::PlayedState played = {}) {
    features::PlayReport report =
        features::play(game.workspace, game[playedController], run, ticks, 0.25F, played);
    run = report.run;
    return report;
  }
  Lines lostIn(unsigned ticks, features::PlayedState played = {}) {
    Lines lines;
    for (const features::PlayEvent& event : advance(ticks, played).events) {
      if (event.kind == features::PlayEventKind::LostEvent) {
        lines.push_back(event.title + ": " + event.detail);
      }
    }
    return lines;
  }

  MarkedProject game;
  features::Run run;
};

constexpr features::PlayedState playIdle{0};
constexpr features::PlayedState playHit{1};
constexpr features::PlayedState playHurt{2};

std::string previewedSprite(const std::string& fields) {
  return R"(component "engine.SpriteRenderer" { sprite=${hero.png#a} )" + fields + " }\n";
}

const std::string armedScene = playedScene(
    "transform { position=[7, 7] scale=[2, 2] }" + previewedSprite("size=[1, 1] order=1") +
    nodeText("Arm", "transform { position=[1, 0] }" +
                        nodeText("Hand", "transform { position=[1, 0] }" + previewedSprite("blend=additive") +
                                             R"(component "gameplay.Hitbox2D" { active=false })")) +
    R"(node "Off" name="Off" enabled=false { )" + previewedSprite("") + "}");

const std::string flashingClip =
    R"(anim length=1 { track prop="SpriteRenderer.tint" kind=color { key t=0 v=#ff0000ff {} } })";

} // namespace

TEST_CASE("the pose has the scene's nodes, each within its parent") {
  ViewedPlay view(playedGame("", {{"scenes/main.aescene", armedScene},
                                  {"project.aego", "project { render2d { pixelsPerUnit=4 } }"},
                                  {"assets/hit.aeanim", R"(anim length=1 {
    track "Arm" prop="transform.rotation" kind=float32 { key t=0 v=1.5707964 {} }
    track "Arm/Hand" prop="Hitbox2D.active" kind=bool { key t=0 v=true {} } })"}}));
  const features::Pose rest = view.advance(0).pose.value();
  REQUIRE(rest.sprites.size() == 2);
  CHECK(rest.sprites[0].node == "Arm/Hand");
  CHECK(rest.sprites[0].placement == features::Placement{2, 0, 0, 2, 4, 0});
  CHECK(rest.sprites[0].size == features::Extent{0.25F, 0.25F});
  CHECK(rest.sprites[0].additive);
  CHECK(!rest.hitboxes.at(0).active);

  CHECK(view.advance(1, playHit).leftBehind.empty());
  const features::PlayReport later = view.advance(1, playIdle);
  CHECK(later.pose->sprites.at(0).placement[4] == Approx(2));
  CHECK(later.pose->sprites.at(0).placement[5] == Approx(2));
  CHECK(later.pose->hitboxes.at(0).active);
  REQUIRE(later.leftBehind.size() == 2);
  CHECK(later.leftBehind[1].text == "true");
}

TEST_CASE("a clip without sprites tints the scene's, in play and on the timeline") {
  ViewedPlay view(
      playedGame("", {{"scenes/main.aescene", armedScene}, {"assets/hurt.aeanim", flashingClip}}));
  const language::Lanes red = {1, 0, 0, 1};
  CHECK(features::poseAt(view.game.workspace, view.game["assets/hurt.aeanim"], 0)->sprites.at(1).tint == red);
  view.advance(1);
  CHECK(view.advance(1, {playHurt.state, 0.5F}).pose->sprites.at(1).tint == language::Lanes{1, 0.5, 0.5, 1});
  CHECK(view.advance(1).pose->sprites.at(1).tint == red);
}

TEST_CASE("the log says why an event was lost") {
  ViewedPlay view(playedGame("", {{"assets/hit.aeanim", R"(anim length=1 { event t=0.1 name="Land" {} })"},
                                  {"assets/hurt.aeanim", R"(anim length=1 { event t=0.1 name="Odd" {}
                                                                            event t=0.9 name="Land" {} })"}}));
  view.advance(1);
  CHECK(
      view.lostIn(1, {playHit.state, 1}) ==
      Lines{"Event Land was lost in Hit: Hit was not dominant in the blend. events=both on Hit would let it "
            "fire."});
  CHECK(view.lostIn(1, playHurt) == Lines{"Event Odd was lost in Hurt: project.aego does not declare it."});
  const Lines cutOff = {
      "Event Land was lost in Hurt: The clip stopped at 0.25 s, and the event is at 0.9 s."};
  SECTION("left at once") {
    CHECK(view.lostIn(1, playIdle) == cutOff);
  }
  SECTION("left when the blend is over") {
    CHECK(view.lostIn(1, {playIdle.state, 0.5F}).empty());
    CHECK(view.lostIn(4) ==
          Lines{"Event Land was lost in Hurt: The clip stopped at 0.5 s, and the event is at 0.9 s."});
  }
  SECTION("played to its end") {
    CHECK(view.lostIn(3).empty());
    CHECK(view.lostIn(1, playIdle).empty());
  }
}
