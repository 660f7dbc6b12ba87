#include "features/views/timeline.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"
#include "support/memory_disk.hpp"

using namespace aetext;
using namespace aetext::features;

namespace {

const testing::MemoryDisk emptyDisk;

constexpr std::string_view timelineText = R"(anim length=1 loop=loop {
  frames "" fps=2 {
    sprites=[asset("c11b0000000000000000000000000011"), «asset("c11b0000000000000000000000000012")»]
    flipX=[false, true]
  }
  track "" prop="SpriteRenderer.size" kind=vec2 {
    key t=1 v=[2, 2] {}
    «key t=0 v=[4, 2] interp=linear {}»
  }
  track "" prop="SpriteRenderer.tint" kind=color {
    key t=0 v=#ff0000ff interp=step {}
    key t=0.5 v=#0000ffff {}
  }
  event t=0.5 name="Hit" payload=2 {}
}
)";

} // namespace

TEST_CASE("the timeline shows each track in its own way") {
  const testing::Marked marked(timelineText);
  const Timeline timeline =
      timelineOf(Workspace(emptyDisk), *Workspace::openDetached("a.aeanim", marked.text));
  REQUIRE(timeline.tracks.size() == 4);
  CHECK(timeline.tracks[0].look == TrackLook::Sprites);
  CHECK(timeline.tracks[0].keys.at(1).span == marked.spans[0]);
  CHECK(timeline.tracks[1].look == TrackLook::Steps);
  CHECK(timeline.tracks[2].look == TrackLook::Curves);
  CHECK(timeline.tracks[2].keys.at(0).span == marked.spans[1]);
  for (const CurvePoint& point : timeline.tracks[2].points) {
    CHECK(point.values.at(0) == Approx(4 - 2 * point.time));
  }
  const std::vector<CurvePoint>& gradient = timeline.tracks[3].points;
  REQUIRE(gradient.size() == 3);
  CHECK(gradient[1].time == Approx(0.5));
  CHECK(gradient[1].values == gradient[0].values);
  CHECK(timeline.events.at(0).detail == "gameplay, payload 2");
}

TEST_CASE("a moment of a clip has its values and its pose") {
  const auto file = Workspace::openDetached("a.aeanim", testing::Marked(timelineText).text);
  const ClipMoment moment = momentOf(Workspace(emptyDisk), *file, 1.5, language::LoopMode::Loop);
  CHECK(moment.time == 0.5F);
  CHECK(moment.values ==
        std::vector<std::string>{"c11b0000000000000000000000000012", "true", "[3, 2]", "#0000ffff"});
  REQUIRE(moment.pose);
  CHECK(moment.pose->flipX);
  CHECK(moment.pose->tint == language::Lanes{0, 0, 1, 1});
  CHECK(moment.pose->stretch[0] == 1.5F);
}

TEST_CASE("a clip without a length still shows its keys") {
  const auto file =
      Workspace::openDetached("a.aeanim", R"(anim { track prop="A.b" kind=float32 { key t=3 v=1 {} } })");
  CHECK(timelineOf(Workspace(emptyDisk), *file).length == 3);
}
