#include "support/catch.hpp"
#include "support/marked.hpp"
#include "support/mistakes.hpp"
#include "support/samples.hpp"

#include <sstream>

using namespace aetext;
using namespace aetext::language;
using namespace aetext::testing;

namespace {

std::string codesIn(const std::vector<Diagnostic>& diagnostics) {
  std::string codes;
  for (const Diagnostic& diagnostic : diagnostics) {
    codes += codes.empty() ? "" : " ";
    codes += infoFor(diagnostic.code).name;
  }
  return codes;
}

std::string codesFor(std::string_view fixture, std::string_view wantedHint = {}) {
  return codesIn(problemsOf(documentOf(wholeFile(fixture)), wantedHint));
}

std::string everythingReported(const Document& document) {
  std::ostringstream out;
  for (const Diagnostic& diagnostic : document.diagnostics()) {
    out << diagnostic.span << diagnostic.message << '\n';
    for (const RelatedPlace& place : diagnostic.related) {
      out << "  " << place.span << place.message << '\n';
    }
    for (const Fix& fix : diagnostic.fixes) {
      out << "  " << fix.target << fix.title << '\n';
    }
  }
  return out.str();
}

std::string repeated(int count, std::string_view pattern) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += replaceAll(std::string(pattern), "#", std::to_string(index));
  }
  return text;
}

} // namespace

TEST_CASE("Each mistake gets one diagnostic, on its narrowest range") {
  for (const Mistake& mistake : mistakes) {
    const Marked marked(wholeFile(mistake.fixture));
    const std::vector<Diagnostic> problems = problemsOf(documentOf(marked.text), mistake.code);
    INFO(mistake.fixture);
    CHECK(codesIn(problems) == mistake.code);
    if (!problems.empty()) {
      INFO(problems[0].message);
      CHECK(withMarks(marked.text, {problems[0].span}) == withMarks(marked.text, marked.spans));
      CHECK(problems[0].message.find(mistake.says) != std::string::npos);
    }
  }
}

TEST_CASE("The example of each code raises it") {
  for (const CodeInfo& info : codeTable()) {
    INFO(info.name);
    CHECK(&infoFor(info.code) == &info);
    // The others are abridged, or need the files around them.
    if (!info.needsProject && info.example.find("…") == std::string_view::npos) {
      const auto kind = schema::fileKindOfRoot(info.example.substr(0, info.example.find(' ')));
      CHECK(codesIn(problemsOf(Document(std::string(info.example), kind), info.name)) == info.name);
    }
  }
}

TEST_CASE("What the engine takes and does as meant raises nothing") {
  CHECK(documentOf(std::string(sampleController)).diagnostics().empty());
  CHECK(documentOf(std::string(sampleClip)).diagnostics().empty());
  for (
      const std::string_view fixture : {
          R"(!controller{state"A"speed=1pos=[1,2]{}})",
          "!controller\t{\r\n\tstate \"a\rb \xFF\" {}\r}",
          "!controller {\n    state \"A\" {\n}\n        state\n\"B\"\nspeed\n=\n2 {\n  }}",
          R"(transition "Idle" to=asset("Run") { cond "Ground" op="eq" value=1 {} })",
          R"(transition "Idle" to=Run { cond "Count" op=gt value=0.5 {} })",
          R"(@track "" prop="A.b" kind=quat { key t=0.250000001 v=[0, 0, 0, 1] tangent=free {} })",
          R"(@track "" prop="A.b.r" kind=float32 { key t=0 v=1 {} } track "" prop="A.b.g" kind=float32 { key t=0 v=1 {} })",
          R"(@track "" prop="a.C.f" kind=bool { key t=0 v=1 {} } track "" prop="b.C.f" kind=bool { key t=0 v=1 {} })",
          // The only blend leads into the target, where `interrupt` would change nothing.
          R"(transition "any" to="Run" duration=0.1 { cond "Press" {} })",
          // A blend into the state lets it play, and an exitTime may end the loop.
          R"(state "S" clip=CLIP {} transition "Idle" to="S" duration=0.2 {} transition "S" to="Run" {})",
          R"(state "S" {} transition "Idle" to="S" exitTime=1 {} transition "Idle" to="Run" interrupt=true duration=1 {} transition "Run" to="Idle" exitTime=1 {})",
      }) {
    INFO(fixture);
    CHECK(codesFor(fixture).empty());
  }
}

TEST_CASE("A syntax error hides no other error") {
  CHECK(codesFor(R"(state "S" speed=1,5 loop=never {})") == "syntax ANC006");
  CHECK(codesFor(R"(transition 'Idel' to="Run" {})") == "syntax ANC002");
  CHECK(codesFor(R"(transition "Run" to="Run" duration=0.5f {})") == "ANC003 syntax");
  CHECK(codesFor("state \"S {}\nentry=\"Nowhere\"") == "syntax ANC002");
  CHECK(codesFor("// state \"S\" {}\nentry=\"S\"") == "syntax ANC002");
  CHECK(codesFor(R"(state "S" pos=[1, 2, 3,] {})") == "ANC006 syntax");
}

TEST_CASE("A broken declaration raises nothing elsewhere") {
  CHECK(codesFor("param \"P\" kind=bol {}\ntransition \"Idle\" to=\"Run\" { cond \"P\" value=false {} }") ==
        "ANC006");
  CHECK(codesFor("transition \"Idle\" to=\"Run\" { con }\ntransition \"Idle\" to=\"Run\" {}") == "syntax");
  CHECK(codesFor("transition \"Idle\" to=\"Ru", "unreachable-state") == "syntax");
  CHECK(codesFor(R"(transtion "Idle" to="Run" {})", "unreachable-state") == "ANC006");
  CHECK(codesFor(R"(transition "Idle" to="Run" { cond "Sped" op=gt value=1 {} })", "unused-param") ==
        "ANC001");
  CHECK(codesFor("<<<<<<< a\n=======\nstate \"S\" {}\n>>>>>>> b\nentry=\"S\"", "unreachable-state") ==
        "syntax");
}

TEST_CASE("Deleting any bracket, comma, equals sign or quote gives one error") {
  for (const std::string_view sample : {sampleController, sampleClip}) {
    for (std::size_t at = sample.find_first_of("{}[]()=,\""); at != std::string_view::npos;
         at = sample.find_first_of("{}[]()=,\"", at + 1)) {
      const std::string text = std::string(sample).erase(at, 1);
      INFO(std::string(text).insert(at, cursorMark));
      CHECK(codesIn(documentOf(text).diagnostics()) == "syntax");
    }
  }
}

TEST_CASE("Diagnostics link the places that explain them") {
  const auto placesIn = [](std::string_view fixture) {
    const Marked marked(wholeFile(fixture));
    const std::vector<Diagnostic> problems = problemsOf(documentOf(marked.text));
    std::vector<Span> spans;
    for (const RelatedPlace& place : problems.at(0).related) {
      spans.push_back(place.span);
    }
    CHECK(withMarks(marked.text, spans) == withMarks(marked.text, marked.spans));
  };
  placesIn(R"(state «"S"» {} state "S" {})");
  placesIn(R"(«transition "Idle" to="Run"» {} «transition "Run" to="Idle"» {})");
  placesIn(R"(«transition "Idle" to="Run"» { cond "Speed" op=gt value=1 {} }
              transition "Idle" to="Run" { cond "Count" op=eq value=1 {} cond "Speed" op=lt value=0 {} }
              «transition "Idle" to="Run"» { cond "Speed" op=le value=1 {} }
              transition "Idle" to="Run" { cond "Count" op=eq value=2 {} })");
}

TEST_CASE("The saved encoding is an error, and the rest is still checked") {
  Document document = documentOf(wholeFile("entry=Nowhere"));
  document.setSavedEncoding(Encoding::Utf16LittleEndian);
  CHECK(codesIn(problemsOf(document)) == "syntax ANC002");
  CHECK(problemsOf(document)[0].message.find("UTF-16") != std::string::npos);
}

TEST_CASE("The extension decides the kind of file, or else the root does") {
  CHECK(schema::fileKindOf("C:\\game\\Hero.AECtrl") == schema::FileKind::Controller);
  CHECK(schema::fileKindOf("game/project.aego") == schema::FileKind::Settings);
  CHECK_FALSE(schema::fileKindOf("hero.aes"));
  CHECK(codesIn(Document("anim length=1 {}", schema::FileKind::Controller).diagnostics()) == "ANC006");
  CHECK(Document("anim {}", schema::FileKind::Other).diagnostics().empty());
  Document unsaved("anim {}");
  CHECK(codesIn(unsaved.diagnostics()) == "ANM001");
  unsaved.edit({0, 4}, "controller");
  CHECK(codesIn(unsaved.diagnostics()) == "ANC002");
}

TEST_CASE("No error is drawn from a field that a later one replaces") {
  const auto errorsIn = [](const std::string& text) { return Document(text).hasErrors(); };
  const auto sheet = [](const std::string& settings) {
    return R"(meta { id="c0de0000000000000000000000000001" importer="texture" settings { )" + settings +
           R"( } sub "a" id="c0de0000000000000000000000000002" rect=[0, 0, 4, 4] {} })";
  };
  CHECK_FALSE(errorsIn(sheet(R"(atlas="ui" atlas="")")));
  CHECK(errorsIn(sheet(R"(atlas="" atlas="ui")")));
  CHECK_FALSE(errorsIn("project { input version=2 { action { name=A name=B } action { name=A } } }"));
  CHECK(errorsIn("project { input version=2 { action { name=B name=A } action { name=A } } }"));
}

TEST_CASE("Each surplus block of a particle preset is refused once") {
  const Document preset("prefab { node { " + repeated(4, R"(component "particles.ParticleSystem2D" {} )") +
                            "} }",
                        schema::FileKind::Preset);
  CHECK(std::ranges::count(preset.diagnostics(), Code::Refused, &Diagnostic::code) == 3);
}

TEST_CASE("A fix in a scene writes whole, valid tokens") {
  const auto fixFor = [](Code code, const Document& document) {
    const auto found = std::ranges::find(document.diagnostics(), code, &Diagnostic::code);
    REQUIRE(found != document.diagnostics().end());
    return found->fixes.at(0);
  };
  CHECK(fixFor(Code::WrongType, Document(R"(scene { node layers="4611686018427387904" {} })")).text ==
        "4611686018427387904");
  CHECK(fixFor(Code::WrongType, Document(R"(scene { node layers="99999999999999999999" {} })")).text == "1");
  const std::string id = "c0de0000000000000000000000000001";
  for (const std::string& label : {'"' + id + '"', "“" + id + "”", id}) {
    const Document twins(replaceAll(replaceAll(R"(scene { node "#" {} node @ {} })", "#", id), "@", label));
    CHECK(twins.text().slice(fixFor(Code::DuplicateNodeId, twins).target) == label);
  }
}

TEST_CASE("Limits") {
  CHECK(codesFor(repeated(28, "param \"P#\" kind=bool {} ")).empty());
  CHECK(codesFor(repeated(29, "param \"P#\" kind=bool {} ")) == "too-many-params");
  const auto nested = [](int depth) {
    return Document(repeated(depth, "a {") + repeated(depth, "}"), schema::FileKind::Other);
  };
  CHECK(nested(256).diagnostics().empty());
  CHECK(codesIn(nested(257).diagnostics()) == "limit");

  const std::string flood =
      repeated(1200, "state \"S#\" speed=x {}\n") + repeated(600, "state \"T#\" loop=x {}\n");
  const std::vector<Diagnostic> problems = problemsOf(documentOf(wholeFile(flood)));
  CHECK(problems.size() == maxDiagnostics + 1);
  CHECK(problems.back().code == Code::TooManyProblems);
  CHECK(std::count_if(problems.begin(), problems.end(),
                      [](const auto& found) { return found.code == Code::BadController; }) == 600);
}

TEST_CASE("After any edits the diagnostics equal those of a fresh document") {
  std::mt19937 random(3);
  for (int round = 0; round < 200; ++round) {
    Document document = documentOf(std::string(round % 2 == 0 ? sampleController : sampleClip));
    for (int step = 0; step < 8; ++step) {
      const RandomEdit edit = randomEdit(random, document.text().size());
      document.edit({edit.start, edit.end}, edit.text);
      const std::string text(document.text().bytes());
      INFO(text);
      REQUIRE(everythingReported(document) == everythingReported(Document(text, document.kind())));
    }
  }
}

TEST_CASE("Half-typed names do not pile up") {
  Document document = documentOf(std::string(sampleController));
  const auto at = static_cast<Offset>(sampleController.find("Pace"));
  for (int step = 10'000; step < 13'000; ++step) {
    document.edit({at, at + (step == 10'000 ? 0 : 5)}, std::to_string(step));
    REQUIRE(document.controller()->names.size() < 600);
  }
}
