#include "support/fox_game.hpp"

#include <fmt/format.h>

using namespace aetext;
using namespace aetext::testing;
using namespace aetext::testing::fox;

TEST_CASE("The params of effects and of a MaterialOverride are held against their owners") {
  const auto effect = [](const std::string& type, const std::string& more) {
    return "{ typeID=\"postfx." + type + R"(" instanceID="a" enabled=true version=1 )" + more + " }";
  };
  const auto params = [&](const std::string& type, const std::string& list) {
    return effect(type, "parameters=[" + list + "]");
  };
  checkMistakes(
      scenePath,
      R"(scene { node { component "engine.Camera2D" {} component "render2d.PostProcess" { effects=[@] } } })",
      {{params("crt", R"({ name="Curvature" value=[0.6, 9, 9, 9] })"), ""},
       {params("crt", R"({ name="Curvature" value=[0.7, 0, 0, 0] })"), "PFX001"},
       {params("crt", R"({ name="Curvatur" })"), "PFX001"},
       {params("crt", R"({ name="Flicker" })"), "unlisted-name"},
       {params("crt", R"({ name="Scanlines" }, { name="Scanlines" })"), "PFX001"},
       {params("pixelate", R"({ name="Size" integer=2 })"), "PFX001"},
       {params("pixelate", R"({ name="Size" kind=int })"), "PFX001"},
       {params("vignette", R"({ name="Center" kind=vec2 value=[0, 2, 0, 0] })"), "PFX001"},
       {effect("blom", ""), "PFX001"},
       {effect("fog", ""), "unlisted-name"},
       {effect("crt", "lut=${hero.png#a}"), "PFX001"},
       {effect("custom", ""), "PFX001"},
       {effect("custom", "material=${step.wav}"), "wrong-asset"},
       {effect("crt", "") + ", " + effect("crt", ""), "PFX001"},
       {R"({ typeID="postfx.crt" instanceID="a" enabled=true })", "PFX001"},
       {R"({ typeID="postfx.crt" })", "PFX001"},
       {R"({ typeID="postfx.blom" instanceID="off" })", ""}});
  checkMistakes(scenePath, R"(scene { node { component "engine.SpriteRenderer" { material=${glow.aemat} }
                                             component "engine.MaterialOverride" { values=[@] } } })",
                {{R"({ name="Power" value=[2, 0, 0, 0] })", ""},
                 {R"({ name="Strenght" })", "MAT001"},
                 {R"({ name="Sparkle" })", "MAT001"},
                 {R"({ name="Strength" kind=int })", "MAT002"},
                 {R"({ name="Strength" }, { name="Power" })", "MAT002"},
                 {R"({ name="Tint" kind=vec4 })", "MAT002"}});
}

TEST_CASE("A track of a MaterialOverride needs a param that each node has for itself") {
  const std::string scene = R"(scene { node { component "engine.SpriteRenderer" { material=${glow.aemat} }
      component "engine.MaterialOverride" {} component "animation.AnimationPlayer" { clip=${flash.aeanim} } } })";
  const auto clipWith = [](const std::string& param) {
    return R"(anim length=1 { track prop="MaterialOverride.)" + param +
           R"(" kind=float32 { key t=0 v=1 {} } })";
  };
  const std::string clip = "assets/flash.aeanim";
  MarkedProject game = gameWith(Files{{scenePath, scene}, {clip, clipWith("Strength")}});
  CHECK(codesOf(game, clip).empty());

  game.write(clip, clipWith("Strenght"));
  CHECK(codesOf(game, clip) == "ANM001");
  REQUIRE(game.fix(clip, "Change to \"MaterialOverride.Strength"));
  CHECK(codesOf(game, clip).empty());

  game.write("assets/glow.aeshader", "#pragma material\nuniform float Strength;\n#pragma end\n");
  CHECK(codesOf(game, clip) == "ANM001");
}

TEST_CASE("An image is held against its normal, height and emission maps") {
  const auto cell = [](const std::string& name, const std::string& head) {
    return fmt::format("sub \"{}\" id=\"{}\" {} {{}}\n", name, idOf(name), head);
  };
  const auto image = [](const std::string& name, const std::string& members) {
    return Files{{"assets/" + name, "no picture"},
                 {"assets/" + name + ".meta", metaText(name, "importer=\"texture\"\n" + members)}};
  };
  Files images = image("fox_N.png", cell("fits", "rect=[4, 4, 2, 2]") + cell("wide", "rect=[0, 0, 3, 2]") +
                                        cell("low", "rect=[0, 0, 2, 2] pivot=[0.5, 1]"));
  images.merge(image("bumps.png", "settings { role=height generate_normal=true }"));
  images.merge(image("fox.png", ""));
  const auto frames = [](const std::string& map) {
    return "normal_frames=[{ albedo=${own} normal=${" + map + "} }]";
  };
  checkMistakes(
      "assets/fox.png.meta",
      metaText("fox.png", "importer=\"texture\" settings { @ }\n" + cell("own", "rect=[0, 0, 2, 2]")),
      {{"normal=${fox_N.png} height=${bumps.png} " + frames("fits"), ""},
       {"normal=${bumps.png}", ""},
       {"emission=${fox_N.png}", "TEX001"},
       {"normal=${fox.png}", "TEX001"},
       {"role=mask normal=${fox_N.png}", "TEX001"},
       {"normal=\"" + idOf("fox_N.png") + '"', "wrong-type"},
       {frames("wide"), "TEX001"},
       {frames("low"), "TEX001"},
       {"normal_frames=[{ albedo=${fits} normal=${fits} }]", "no-effect"}},
      images);
}

TEST_CASE("The mistakes of project.aego are found and mended") {
  const auto action = [](const std::string& fields) {
    return "input version=2 { action { name=Go " + fields + " } }";
  };
  checkMistakes("project.aego", "project version=1 {\n  @\n  mainScene=${main.aescene}\n}\n",
                {{R"(module="My Game")", "refused"},
                 {"window { width=0 }", "out-of-range"},
                 {"defaults { display { window.mode=5 } }", "out-of-range"},
                 {"defaults { display { window.mode=2 } }", ""},
                 {"physics { layers=[Hero] collide { Hero=[Water] } }", "refused"},
                 {"input version=2 { stack=[Menu] }", "refused"},
                 {"input version=2 { context { name=Play actions=[Fly] } }", "refused"},
                 {R"(icon="icon.png")", "refused"},
                 {"phisics {}", "misspelt-name"},
                 {"tides { high=2 }", "unlisted-name"},
                 {"native=true tides { high=2 }", ""},
                 {"action { name=Go }", "no-effect"},
                 {"engine { fixedHZ=30 }", "refused"},
                 {"engine {} engine { fixedHz=5000 }", "no-effect"},
                 {R"(update { url="http://example.com" publicKey="k" })", "refused"},
                 {"physics { layers=[A, B, A] }", "refused"},
                 {"physics { layers=[Hero, Wall] collide { Hero=[Wal] } }", "refused"},
                 {"input { stack=[] action { name=A } action { name=B } }", "refused"},
                 {"input version=2 { stack=[Paly] context { name=Play } }", "refused"},
                 {R"(input version=2 { action "Go" {} })", "refused", false},
                 {"input { axes { walk { negative=Lfet positive=Right } } }", "misspelt-name"},
                 {action(R"(bind=["Key.LCtrl+Key.S", "Pad.LT deadzone=0.3 invert"])"), ""},
                 {action(R"(bind=["Space"])"), "refused"},
                 {action(R"(bind=["Key.1"])"), "refused"},
                 {action(R"(bind=["Key.F13"])"), "unlisted-name"},
                 {action(R"(bind=["Key.A/Key.D"])"), "refused"},
                 {action(R"(type=axis2 bind=["Pad.LeftStick", "Key.A/Key.D"])"), "refused"},
                 {action(R"(bind=["Key.A twice"])"), "refused"},
                 {"defaults { audio { sampleRate=48000 } }", "no-effect"},
                 {"defaults { audio { bus.music.volume=80 } }", "out-of-range"}});
  checkMistakes("project.aego", "project version=1 {\n  @\n}\n",
                {{"", "no-main-scene"},
                 {R"(mainScene=asset(""))", "no-main-scene"},
                 {"mainScene=5", "refused"},
                 {"mainScene=${fox.aeprefab}", "wrong-asset"},
                 {R"(mainScene="%7")", "missing-asset"}});
  MarkedProject sceneless(Files{{scenePath, absent}});
  CHECK(codesOf(sceneless, "project.aego").empty());
}

TEST_CASE("The mistakes of materials, .meta files, presets and data files are found and mended") {
  const std::string flash = R"(shader=asset("ae900000000000000000000000000c82"))";
  checkMistakes("assets/a.aemat", "material version=1 shader=${glow.aeshader} {\n  @\n}\n",
                {{"variants=[SOFT] params { Power=1 Tint=#ff0000ff Mode=Mix }", ""},
                 {"params { Strenght=1 }", "MAT001"},
                 {"params { Gone=1 }", "MAT001"},
                 {"params { Tint=[1, 1] }", "MAT002"},
                 {"params { Strength=1 Power=1 }", "MAT002"},
                 {"params { Mode=1 }", ""},
                 {"params { Mode=0.5 }", "MAT002"},
                 {"own=" + std::string(31, '[') + std::string(31, ']'), "unlisted-name"},
                 {"own=" + std::string(32, '[') + std::string(32, ']'), "refused unlisted-name", false,
                  "Only its author can tell what a material that is too large can do without."},
                 {"params { Strength=2 }", "out-of-range"},
                 {"variants=[SOFT, HARD]", "MAT003"},
                 {"variants=[SOTF]", "MAT003"},
                 {"blend=opaque blend=additive", "refused"}});
  checkMistakes(
      "assets/hero.png.meta", "meta {\n  importer=\"texture\"\n  @\n}\n",
      {{"", "refused"},
       {R"(id="%1" pivot=[8, 0])", "refused"},
       {R"(id="%1" settings { trim=true })", "refused"},
       {R"(id="%1" settings { role=normal colorspace=srgb })", "refused"},
       {R"(id="%1" settings { filtr=linear })", "misspelt-name"},
       {R"(id="%1" sub "a" id="%2" rect=[0, 0, 1, 1] {} sub "a" id="%3" rect=[1, 0, 1, 1] {})", "TEX001"},
       {R"(id="%1" sub "a" id="%2" {})", "TEX001"},
       {R"(id="%1" settings { role=auto semantic=normal colorspace=srgb })", "refused"}});
  checkMistakes("assets/hero.png.meta", "meta { id=\"%1\" @ }\n",
                {{R"(importer="textur")", "misspelt-name"}, {R"(importer="video")", ""}});
  checkMistakes("assets/a.aepreset", "prefab { node {\n@\n} }\n",
                {{R"(component "gameplay.Motion2D" {})", ""},
                 {R"(component "particles.ParticleSystem2D" { duration="2" })", "refused"},
                 {R"(component "particles.ParticleSystem2D" {} } node {)", "refused"},
                 {"transform {}", "refused"}});
  checkMistakes("assets/a.aedata", "data type=\"audio.AudioEvent\" @\n",
                {{R"({ variants=[${step.wav}] volume=9 })", "out-of-range"},
                 {R"({ variants=[${step.wav}] spatial=true minDistance=20 })", "AUD006"},
                 {"{}", "AUD006"},
                 {R"({ variants=["%1", ${step.wav}] })", "missing-asset"},
                 {"base=${a.aedata} { variants=[${step.wav}] }", "DAT001"}});
  checkMistakes(
      "assets/a.aetable", "table @\n",
      {{R"(type="" {})", "refused"},
       {R"(type="audio.AudioEvent" { row "a" { variants=["%1"] } })", "missing-asset"},
       {R"(type="game.Loot" {})", "unlisted-name", false, "The type may be right, and a table needs one."}});
  checkMistakes("assets/a.aemat", "material version=1 @\n",
                {{"{}", "refused"},
                 {R"(shader=asset("00000000000000000000000000000000") {})", "refused"},
                 {"shader=${fox.aeprefab} {}", "wrong-asset"},
                 {flash + " { params { Flash=1 FlashColor=#ff0000ff } }", ""},
                 {flash + " { params { Flahs=1 } }", "MAT001"},
                 {flash + " { params { Sparkle=1 } }", "unlisted-name"},
                 {flash + " { params { Flash=true } }", "MAT002"}});
}
