#include "features/edits/formatting.hpp"
#include "features/fixes/fix_all.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"
#include "support/mistakes.hpp"
#include "support/samples.hpp"

#include <random>

using namespace aetext;
using namespace aetext::testing;

namespace {

std::string afterFixAll(const std::string& name, const std::string& text) {
  const MemoryDisk disk;
  const project::Workspace workspace(disk);
  const auto file = project::Workspace::openDetached(name, text);
  return applyEdits(text, features::editsIn(features::fixAll(workspace, *file), file->path()));
}

/// As in `mistakes`; a whole file is a scene.
std::string fixtureAfterFixAll(std::string_view fixture) {
  const char* other = fixture.starts_with('!') ? "a.aescene" : "a.aectrl";
  return afterFixAll(fixture.starts_with('@') ? "a.aeanim" : other, wholeFile(fixture));
}

} // namespace

TEST_CASE("Fixing all mends what has one reading") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"state 'S' speed=\"2\" Loop=once pos=[.5, 1.5f]\nentry: S;",
       "state \"S\" speed=2 loop=once pos=[0.5, 1.5] {}\nentry=S"},
      {R"(state "S" speed=1,5 {})", R"(state "S" speed=1.5 {})"},
      {R"(state "S" speed=0,125 {})", R"(state "S" speed=0.125 {})"},
      {R"(state "S" speed=−1.5 {})", R"(state "S" speed=-1.5 {})"},
      {R"(state "S" speed=2f {})", R"(state "S" speed=2 {})"},
      {R"(state "S" speed='2' {})", R"(state "S" speed=2 {})"},
      {R"(state "S" speed 2 {})", R"(state "S" speed=2 {})"},
      {R"(state "S" speed=2; loop=once {};)", R"(state "S" speed=2 loop=once {})"},
      {R"(state "S" pos=[100 200] {})", R"(state "S" pos=[100, 200] {})"},
      {"state Бег-2 {}\nentry=Бег-2", "state \"Бег-2\" {}\nentry=\"Бег-2\""},
      {"state “Bob’s” {}", "state \"Bob’s\" {}"},
      {"state\u00A0\"S\" {}", "state \"S\" {}"},
      {"state S", "state \"S\" {}"},
      {R"(transition "Idle" to="Run" duration=0.1f { cond "Speed" op=>= value=0,5 {}; })",
       R"(transition "Idle" to="Run" duration=0.1 { cond "Speed" op=ge value=0.5 {} })"},
      {R"(@track "" prop="A.b" kind=float32 { key t=0 v=1,5 {} })",
       R"(@track "" prop="A.b" kind=float32 { key t=0 v=1.5 {} })"},
      {"!scene {\n  node Hero { component \"c\" { a: 1.5; b: true } }\n}",
       "!scene {\n  node \"Hero\" { component \"c\" { a=1.5 b=true } }\n}"},
  };
  for (const auto& [fixture, fixed] : cases) {
    CHECK(fixtureAfterFixAll(fixture) == wholeFile(fixed));
  }
}

TEST_CASE("Fixing all leaves what has several readings") {
  for (const std::string_view fixture : {
           "entry=Idel",
           "// A note",
           "TODO fix this later",
           "TODO later",
           "TODO: later",
           R"(TODO "later")",
           "step 2",
           "state machine needs work",
           R"(; transition "Idle" to="Run" {})",
           R"(;; entry="Run")",
           R"(state "S" {} ; state "T" {})",
           R"(entry="Idle"; state "T" {})",
           "param Jump trigger {}",
           "transition Idle→Run {}",
           "state 'Bob's run' {}",
           "state 'S {}",
           R"(state "S" speed=100ms {})",
           R"(state "S" speed=1,000 {})",
           R"(state "S" speed=½ {})",
           R"(state "S" speed=１ {})",
           R"(state "S" speed=–1 {})",
           R"(state "S" speed='fast' {})",
           R"(state "S" speed: fast {})",
           R"(state "S" speed=1 speed=2 {})",
           R"(state "S" Speed=1 speed=2 {})",
           R"(state "S" speed=1 { speed=2 })",
           R"(state "S" pos=1,2 {})",
           R"(state "S" pos=[1 000] {})",
           "state \"S\" pos=[1\u202F500] {}",
           R"(state "S" pos=[0,5; 1,5] {})",
           R"(state "S" clip=asset(c11b0000000000000000000000000001 b) {})",
           R"(state "S" clip=node("c11b0000000000000000000000000001") {})",
           R"(param "P" kind=int default=1.000 {})",
           R"(transition "Idle" to="Run" duration=6f {})",
           "transition \"Idle\" to=\"Run\"\ncond \"Ground\" {}",
           R"(@track "" prop="A.b" kind=int32 { key t=0 v=1,000 {} })",
           R"(@track "" prop="A.b" kind=vec2 { key t=0 v=1,5 {} })",
           R"(@track "" prop="A.b" kind=color { key t=0 v=#ff80 {} })",
           R"(@frames "" { sprites=[CLIP, CLIP] durations=[0,1 0,1] })",
           R"(@event t=3f name="Hit" {})",
           R"(@event t="5" name="Hit" {})",
           "!hello",
           "!scene space=2d {}",
           "!scene {\n  TODO fix this later\n}",
           "!scene {\n  TODO: later\n}",
           "!scene { a { position=1,2 } }",
           "!scene { a { angle=PI*2 } }",
           "!scene { a { width=size-1 } }",
           "!scene { a { tags=[Big Boss] } }",
           "!body { color: red; }",
       }) {
    CHECK(fixtureAfterFixAll(fixture) == wholeFile(fixture));
  }
}

TEST_CASE("Fixing all gives a result that parses, or changes nothing") {
  std::mt19937 random(11);
  int changed = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string name = round % 2 == 0 ? "a.aectrl" : "a.aeanim";
    std::string text(round % 2 == 0 ? sampleController : sampleClip);
    const RandomEdit edit = randomEdit(random, static_cast<Offset>(text.size()));
    text.replace(edit.start, edit.end - edit.start, edit.text);
    if (const std::string fixed = afterFixAll(name, text); fixed != text) {
      INFO(text);
      ++changed;
      REQUIRE_FALSE(syntax::Tree(fixed).hasErrors());
      REQUIRE(afterFixAll(name, fixed) == fixed);
    }
  }
  CHECK(changed > 0);
}

TEST_CASE("A file that is not aetext gets one error that says what it is, and no edit") {
  using namespace std::string_literals;
  const std::pair<std::string, std::string_view> cases[] = {
      {"version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 123\n", "Git LFS pointer"},
      {"\0GITCRYPT\0a; b\nc {}\n"s, "encrypted"},
      {"\x89PNG\r\n\x1A\n", "binary"},
      {"a\0 \0{\0}\0"s, "UTF-16"},
      {"id,name,hp\n1,Slime,4\n", "CSV"},
      {"id;name\r\n1;Slime\r\n", "CSV"},
      {"id\tname\n1\tSlime\n", "CSV"},
      {"{\n  \"states\": [{ \"name\": \"Idle\" }]\n}\n", "JSON"},
      {"<?xml version=\"1.0\"?>\n<a b=\"1\"/>\n", "XML"},
      {"%YAML 1.1\n--- !u!91 &1\nAnimator:\n  m_Name: {fileID: 0}\n", "YAML"},
      {"[hero]\nspeed=2\n", "not aetext"},
      {"Ask Anna for\nthe new version.\n", "not aetext"},
  };
  for (const auto& [text, cause] : cases) {
    for (const char* name : {"a.aectrl", "a.aeanim", "a.aetable"}) {
      INFO(name << ": " << text);
      const auto file = project::Workspace::openDetached(name, text);
      const std::vector<language::Diagnostic>& found = file->document()->diagnostics();
      REQUIRE(found.size() == 1);
      CHECK(found[0].message.find(cause) != std::string::npos);
      CHECK(found[0].fixes.empty());
      CHECK(afterFixAll(name, text) == text);
      CHECK(features::formatDocument(*file->document()).edits.empty());
    }
  }
}
