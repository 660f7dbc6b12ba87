#pragma once

// A small game for the checks of scenes and other files, and a way to try mistakes in it.

#include "support/catch.hpp"
#include "support/fixes.hpp"

#include <regex>

namespace aetext::testing::fox {

/// `%7` stands for the id that ends in 7.
inline std::string withNodeIds(const std::string& text) {
  static const std::regex mark("%([0-9a-fA-F])");
  return std::regex_replace(text, mark, "c0de000000000000000000000000000$1");
}

inline const std::string scenePath = "scenes/main.aescene";

inline Files foxGame() {
  return {{"scripts/fox.aes", R"(package game
enum Mood { Calm; Angry }
@former("game.Vixen")
script Fox {
  @export @former("Pace") var Speed float = 2
  @export var Start Mood
  @export var Den NodeRef
  @export var Cub AssetRef<Prefab>
  var timer float
})"},
          {"prefabs/fox.aeprefab", R"(prefab { node "%a" name="Fox" {
  component "physics.Body2D" { type=kinematic }
  component "gameplay.Motion2D" {}
  component "engine.Script" { script "game.Fox" {} }
  node "%b" name="Tail" { component "engine.SpriteRenderer" {} }
} })"},
          {"prefabs/pack.aeprefab", R"(prefab { node "%c" {
  node "%d" prefab=${fox.aeprefab} { removeComponent "%b" owner="engine.SpriteRenderer" {} addNode "%a" { node "%e" {} } }
} })"},
          {"assets/step.wav", "no sound"},
          {"assets/glow.aemat", "material version=1 shader=${glow.aeshader} {}"},
          {"assets/glow.aeshader", R"(#pragma variant SOFT HARD
#pragma variants SOFT, HARD
#pragma material
uniform float Strength; // @range(0, 1) @former(Power) @instance
uniform vec4 Tint; // @color
/* uniform float Gone; */
uniform int Mode; // @enum(Add, Mix)
#pragma end
)"}};
}

inline MarkedProject gameWith(Files files) {
  files.merge(foxGame());
  for (auto& [name, text] : files) {
    text = withNodeIds(text);
  }
  return MarkedProject(std::move(files));
}

inline std::string codesOf(MarkedProject& game, const std::string& name) {
  std::string codes;
  for (const language::Diagnostic& each : features::diagnose(game.workspace, MarkedProject::pathOf(name))) {
    codes += (codes.empty() ? "" : " ") + std::string(language::infoFor(each.code).name);
  }
  return codes;
}

struct Mistake {
  std::string text;
  /// Empty for a harmless look-alike.
  std::string codes;
  /// Whether its first fix leaves the file clean.
  bool isMended = true;
  /// Every finding has a fix, unless this says why no edit can be right.
  std::string whyNoFix = {};
};

/// Each text goes in place of the `@` in `frame`.
inline void checkMistakes(const std::string& name, const std::string& frame,
                          const std::vector<Mistake>& mistakes, Files others = {}) {
  others[name] = "";
  MarkedProject game = gameWith(std::move(others));
  for (const Mistake& mistake : mistakes) {
    INFO(mistake.text);
    game.write(name, withNodeIds(std::string(frame).replace(frame.find('@'), 1, mistake.text)));
    CHECK(codesOf(game, name) == mistake.codes);
    const auto found = features::diagnose(game.workspace, MarkedProject::pathOf(name));
    for (const language::Diagnostic& finding : found) {
      INFO(finding.message);
      CHECK((finding.code == language::Code::Syntax || !mistake.whyNoFix.empty() ||
             !fixesOf(game, name, finding).empty()));
    }
    if (!found.empty() && mistake.isMended) {
      const auto fixes = fixesOf(game, name, found.front());
      REQUIRE(!fixes.empty());
      game.apply(fixes.front().change.files);
      INFO(game.text(name));
      CHECK(codesOf(game, name).empty());
    }
  }
}

} // namespace aetext::testing::fox
