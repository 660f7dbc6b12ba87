#include "language/clips/sampler.hpp"
#include "language/document.hpp"
#include "support/catch.hpp"

#include <limits>

using namespace aetext::language;

namespace {

KeyValue sampledAt(const std::string& attributes, const std::string& keys, float time) {
  const Document document("anim length=4 { track prop=\"Rig.x\" " + attributes + " { " + keys + " } }");
  REQUIRE_FALSE(document.hasErrors());
  return Sampler(document.clip()->tracks.at(0)).at(time);
}

float floatSampledAt(const std::string& keys, float time) {
  return sampledAt("kind=float32", keys, time).lanes[0];
}

} // namespace

TEST_CASE("each loop mode folds the time into the clip") {
  CHECK(clipTime(2.5, 2, LoopMode::Once) == 2);
  CHECK(clipTime(-1, 2, LoopMode::Once) == 0);
  CHECK(clipTime(2, 2, LoopMode::Loop) == 0);
  CHECK(clipTime(-0.5, 2, LoopMode::Loop) == 1.5F);
  CHECK(clipTime(2, 2, LoopMode::PingPong) == 2);
  CHECK(clipTime(2.5, 2, LoopMode::PingPong) == 1.5F);
  CHECK(clipTime(-0.5, 2, LoopMode::PingPong) == 0.5F);
  CHECK(clipTime(std::numeric_limits<double>::infinity(), 2, LoopMode::Loop) == 2);
}

TEST_CASE("keys are sorted, the later of two wins, and the nearest holds outside") {
  const std::string keys = "key t=3 v=9 {} key t=1 v=5 {} key t=1 v=1 interp=linear {}";
  CHECK(floatSampledAt(keys, 0) == 1);
  CHECK(floatSampledAt(keys, 2) == 5);
  CHECK(floatSampledAt(keys, 4) == 9);
  CHECK(floatSampledAt("key t=0 v=1 interp=step {} key t=1 v=2 {}", 0.99F) == 1);
}

TEST_CASE("a curve follows the slopes of its keys") {
  CHECK(floatSampledAt("key t=0 v=0 {} key t=1 v=1 {} key t=2 v=0 {}", 0.5F) == Approx(0.625));
  CHECK(floatSampledAt("key t=0 v=0 {} key t=1 v=1 {} key t=2 v=101 {}", 0.5F) == Approx(0.25));
  CHECK(floatSampledAt("key t=0 v=0 {} key t=1 v=1 tangent=linear {} key t=2 v=0 {}", 0.5F) == Approx(0.5));
  CHECK(floatSampledAt("key t=0 v=0 tangent=free in=0 out=4 {} key t=2 v=0 {}", 1) == Approx(1));
}

TEST_CASE("an int holds unless it is numeric, and a quat takes the shorter way") {
  const std::string keys = "key t=0 v=0 {} key t=2 v=-3 {}";
  CHECK(sampledAt("kind=int32", keys, 1).integer == 0);
  CHECK(sampledAt("kind=int32 numeric=true", keys, 1).integer == -2);
  CHECK(sampledAt("kind=enum numeric=true", keys, 1).integer == 0);
  const Lanes turn =
      sampledAt("kind=quat", "key t=0 v=[0, 0, 0, 1] {} key t=2 v=[0, 0, -0.96, -0.28] {}", 1).lanes;
  CHECK(turn[2] == Approx(0.6));
  CHECK(turn[3] == Approx(0.8));
}

TEST_CASE("a plain value has just the lanes of its kind") {
  const KeyValue value{{1, 2, 3, 4}, 7, {1, 2}};
  CHECK(std::get<float>(plainValueOf(TrackKind::Float64, value)) == 1);
  CHECK(std::get<std::vector<float>>(plainValueOf(TrackKind::Vec3, value)) == std::vector<float>{1, 2, 3});
  CHECK(std::get<std::int64_t>(plainValueOf(TrackKind::Enum, value)) == 7);
  CHECK(std::get<bool>(plainValueOf(TrackKind::Bool, value)));
  CHECK(std::get<AssetId>(plainValueOf(TrackKind::AssetRef, value)).text() == value.asset.text());
}
