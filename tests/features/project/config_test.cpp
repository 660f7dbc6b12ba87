#include "base/spanned_json.hpp"
#include "project/config/config.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"

#include <fstream>
#include <sstream>

using namespace aetext;
using namespace aetext::testing;

namespace {

constexpr const char* untidyFile = "assets/old/untidy.aectrl";
constexpr const char* untidyText =
    R"(controller { param "A" kind=int {} param "B" kind=int {} state "Idle" {} state "A" {} })";

Lines leftByRule(const std::string& rule) {
  MarkedProject game(Files{{untidyFile, untidyText}, {"aetext.json", "{\"ignore\": [" + rule + "]}"}});
  CHECK(game.problems("aetext.json").empty());
  return game.problems(untidyFile);
}

std::string configAfterFix(const std::string& before, std::string_view title) {
  MarkedProject game(Files{{untidyFile, untidyText}, {"aetext.json", before}});
  const std::size_t problemsBefore = game.problems(untidyFile).size();
  REQUIRE(game.fix(untidyFile, title));
  CHECK(game.problems(untidyFile).size() < problemsBefore);
  return game.text("aetext.json");
}

} // namespace

TEST_CASE("aetext.json silences by code, file, state and param") {
  CHECK(leftByRule(R"({"code": "unused-param"})") == Lines{"unreachable-state A"});
  CHECK(leftByRule(R"({"param": "A", "reason": "Read from Go."})") ==
        Lines{"unused-param B", "unreachable-state A"});
  CHECK(leftByRule(R"({"state": "A"})") == Lines{"unused-param A", "unused-param B"});
  CHECK(leftByRule(R"({"state": "A", "code": "flip-flop"})").size() == 3);
  for (const std::string file :
       {"assets/old/untidy.aectrl", "./assets/old/", "**/*.aectrl", "*/o?d/un*y.*"}) {
    CHECK(leftByRule("{\"file\": \"" + file + "\"}").empty());
  }
  for (const std::string file : {"assets/ol", "*.aectrl", "untidy.aectrl", "**/new/**"}) {
    CHECK(leftByRule("{\"file\": \"" + file + "\"}").size() == 3);
  }
}

TEST_CASE("A question mark in a pattern is one letter of any script") {
  const std::string file = "assets/Бой.aectrl";
  MarkedProject game(Files{{file, untidyText}, {"aetext.json", R"({"ignore": [{"file": "*/???.aectrl"}]})"}});
  CHECK(game.problems(file).empty());
  game.write("aetext.json", R"({"ignore": [{"file": "*/??????.aectrl"}]})");
  CHECK(game.problems(file).size() == 3);
}

TEST_CASE("Only the nearest aetext.json counts, and it silences no error") {
  MarkedProject game(Files{{untidyFile, untidyText},
                           {"bad.aectrl", "controller {}"},
                           {"aetext.json", R"({"ignore": [{"file": "**"}]})"}});
  CHECK(game.problems(untidyFile).empty());
  CHECK(game.problems("bad.aectrl").size() == 1);
  game.write("assets/aetext.json", "{}");
  CHECK(game.problems(untidyFile).size() == 3);
  game.write("assets/aetext.json", absent);
  CHECK(game.problems(untidyFile).empty());
}

TEST_CASE("A mistake in aetext.json is reported where it stands, and the other rules hold") {
  MarkedProject game(
      Files{{untidyFile, untidyText},
            {"aetext.json", R"({"silence": 1, "ignore": [12, {}, {"code": "unused-parm"}, {"code": "ANC002"},
                        {"path": "a"}, {"state": true}, {"code": "unused-param"}]})"}});
  CHECK(game.problems("aetext.json") == Lines{"bad-config silence", "bad-config 12", "bad-config {}",
                                              "bad-config unused-parm", "bad-config ANC002",
                                              "bad-config path", "bad-config true"});
  CHECK(game.problems(untidyFile) == Lines{"unreachable-state A"});
  for (const std::string& broken :
       {std::string(), std::string("[]"), std::string("{\"ignore\": [,]}"), std::string(9999, '[')}) {
    game.write("aetext.json", broken);
    CHECK(game.problems("aetext.json").size() == 1);
  }
}

TEST_CASE("A quick fix adds its rule to aetext.json, and changes nothing else") {
  const std::string everywhere = "Ignore unused-param everywhere";
  CHECK(configAfterFix(absent, "Ignore unused-param for the param \"B\"") ==
        "{\n  \"ignore\": [\n    { \"code\": \"unused-param\", \"file\": \"assets/old/untidy.aectrl\", "
        "\"param\": \"B\" }\n  ]\n}\n");
  CHECK(configAfterFix("{\r\n\t\"ignore\": [\r\n\t\t{\"state\":\"X\"}\r\n\t]\r\n}", everywhere) ==
        "{\r\n\t\"ignore\": [\r\n\t\t{\"state\":\"X\"},\r\n\t\t{ \"code\": \"unused-param\" }\r\n\t]\r\n}");
  CHECK(configAfterFix("{\n  \"ignore\": []\n}", everywhere) ==
        "{\n  \"ignore\": [\n    { \"code\": \"unused-param\" }\n  ]\n}");
  CHECK(configAfterFix(R"({"$schema": "s"})", everywhere) ==
        R"({"$schema": "s", "ignore": [{ "code": "unused-param" }]})");
}

TEST_CASE("The schema of aetext.json lists the codes that can be silenced") {
  std::ostringstream text;
  text << std::ifstream(AETEXT_SOURCE_DIR "/vscode-extension/schemas/aetext.schema.json").rdbuf();
  const JsonText schema = parseJson(text.str());
  std::set<std::string> listed;
  for (const JsonValue& code :
       schema.root["properties"]["ignore"]["items"]["properties"]["code"]["enum"].items) {
    listed.insert(code.text);
  }
  std::set<std::string> silenceable;
  for (const language::CodeInfo& info : language::codeTable()) {
    if (project::canBeSilenced(info.code)) {
      silenceable.emplace(info.name);
    }
  }
  CHECK(listed == silenceable);
}
