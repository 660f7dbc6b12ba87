// Every feature, at any offset of any text, answers within the text and as the protocol demands.
//
// The text is typed over one file of a small game, and its first word says which. `$` stands for the game's
// controller, `%` for a clip, `^` for a sprite, `&` for a prefab and `~` for a shader.

#include "fuzz/document_probe.hpp"
#include "fuzz/project_probe.hpp"
#include "support/marked_project.hpp"

namespace aetext::fuzz {
namespace {

constexpr const char* prefabText = R"(prefab version=1 {
  node "00000000000000000000000000000002" name="Part" {
    component "animation.Animator" { controller=${hero.aectrl} }
    component "engine.SpriteRenderer" {}
    node "00000000000000000000000000000003" name="Arm" {}
  }
})";

constexpr const char* scriptText = R"(package game
script Hero {
  @export
  var Speed float = 1
  func Update(dt float) {
    node.Get<Animator>().SetFloat("Speed", Speed)
    node.Child("Arm")
    input.Pressed("Jump")
  }
})";

std::string gameFileFor(std::string_view input) {
  constexpr std::pair<std::string_view, const char*> files[] = {
      {"anim", "assets/idle.aeanim"},     {"scene", "scenes/main.aescene"},  {"meta", "assets/hero.png.meta"},
      {"project", "project.aego"},        {"package", "scripts/hero.aes"},   {"{", "aetext.json"},
      {"prefab", "assets/part.aeprefab"}, {"material", "assets/glow.aemat"}, {"data", "assets/step.aedata"},
      {"table", "assets/all.aetable"},    {"tests", "assets/hero.aetest"},   {"#", "assets/glow.aeshader"},
  };
  for (const auto& [firstWord, name] : files) {
    if (input.starts_with(firstWord)) {
      return name;
    }
  }
  return "assets/hero.aectrl";
}

std::string withGameAssets(std::string_view input) {
  constexpr std::string_view signs = "$%^&~";
  constexpr const char* references[] = {"${hero.aectrl}", "${run.aeanim}", "${hero.png#a}",
                                        "${part.aeprefab}", "${glow.aeshader}"};
  std::string text;
  for (const char byte : input) {
    const std::size_t sign = signs.find(byte);
    text += sign == std::string_view::npos ? std::string(1, byte) : testing::withIds(references[sign]);
  }
  return text;
}

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace aetext;
  const std::string text = fuzz::withGameAssets(fuzz::asText(data, size));
  testing::MarkedProject game(
      testing::Files{{"scripts/hero.aes", fuzz::scriptText},
                     {"aetext.json", "{}"},
                     {"assets/part.aeprefab", fuzz::prefabText},
                     {"assets/glow.aemat", "material shader=${glow.aeshader} {}"},
                     {"assets/glow.aeshader", "#pragma material\nuniform float Glow;\n#pragma end\n"}});
  const auto file = game.workspace.open(testing::MarkedProject::pathOf(fuzz::gameFileFor(text)), text);
  game.workspace.indexAll();
  fuzz::ProjectProbe(game.workspace, *file).run();
  if (file->document() != nullptr) {
    fuzz::DocumentProbe(game.workspace, *file).run();
  }
  return 0;
}
