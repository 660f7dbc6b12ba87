#include "features/navigation/hover.hpp"
#include "support/catch.hpp"
#include "support/marked_project.hpp"
#include "support/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

constexpr const char* typedScene = "scenes/new.aescene";
constexpr const char* typedMaterial = "assets/new.aemat";

std::string namedNode(const std::string& name, const std::string& members = "",
                      const std::string& head = "") {
  return fmt::format("node \"{}\" name=\"{}\" {} {{\n{}\n}}\n", idOf(name), name, head, members);
}

std::string placed(const std::string& name, const std::string& prefab, const std::string& entries = "") {
  return fmt::format("node \"{}\" prefab=${{{}}} {{\n{}\n}}\n", idOf(name), prefab, entries);
}

Files gameToTypeIn() {
  const std::string tail = namedNode("Tail", spriteRendererText);
  const std::string renamed = fmt::format(R"(override "{}" prop="node.name" value="Cap" {{}})", idOf("Hat"));
  return {
      {"project.aego", "project version=1 {\n physics { layers=[Default, \"\", Player, Team1] }\n}\n"},
      {"scripts/fox/brain.aes", R"(package fox
enum Mood { Calm; Angry }
// Thinks.
script Brain {
  // How [fast](x) it runs.
  @export @former("Pace")
  var Speed float = 2.5
  @export var Start Mood
  @export var Prey NodeRef
  @export var Den AssetRef<Prefab>
  var timer float
}
@hide
script Secret {}
)"},
      {"assets/glow.aeshader", "#pragma variant SOFT HARD\n#pragma material\n"
                               "uniform float Power; // @default(0.5) @range(0, 1) @doc(\"How bright.\")\n"
                               "uniform vec4 Hue; // @color\nuniform sampler2D Noise;\n#pragma end\n"},
      {"prefabs/hat.aeprefab", sceneText(namedNode("Hat", namedNode("Feather")), "prefab")},
      {"prefabs/cube.aeprefab", sceneText(namedNode("Cube", "", "space=\"3d\""), "prefab")},
      {"prefabs/fox.aeprefab", sceneText(namedNode("Fox", scriptsText("game.fox.Brain") + tail +
                                                              placed("worn", "hat.aeprefab", renamed)),
                                         "prefab")},
  };
}

/// One file of the fox's game, with a cursor in it.
struct Typing {
  Typing(std::string file, const std::string& text) : name(std::move(file)), game(with(name, text)) {}

  static Files with(const std::string& name, const std::string& text) {
    Files files = gameToTypeIn();
    files[name] = text;
    return files;
  }

  std::string labels() { return fmt::format("{}", fmt::join(game.labels(name), "|")); }
  std::string first() { return game.labels(name).at(0); }
  bool offers(const std::string& label) { return std::ranges::count(game.labels(name), label) > 0; }
  bool writes(const std::string& label, const std::string& piece) {
    const std::string text = game.completed(name, label);
    UNSCOPED_INFO(text);
    return mentions(text, withIds(piece));
  }
  std::string snippet(const std::string& label) {
    const std::vector<CompletionItem> items = game.completions(name);
    const auto found = std::ranges::find(items, label, &CompletionItem::label);
    return found != items.end() ? found->snippet : absent;
  }
  std::string shown() {
    const std::optional<Hover> found = hover(game.workspace, game[name], game.marks(name).cursor());
    return found ? found->markdown : "";
  }

  std::string name;
  MarkedProject game;
};

Typing inNode(const std::string& members, const std::string& head = "") {
  return {typedScene, sceneText(namedNode("Hen", members, head) + placed("Rex", "fox.aeprefab"))};
}

Typing inComponent(const std::string& component, const std::string& fields) {
  return inNode("component \"" + component + "\" {\n" + fields + "\n}");
}

Typing inBrain(const std::string& fields) {
  return inComponent("engine.Script", "script \"game.fox.Brain\" {\n" + fields + "\n}");
}

Typing inInstance(const std::string& entries, const std::string& prefab = "fox.aeprefab") {
  return {typedScene, sceneText(placed("Rex", prefab, entries))};
}

Typing inOverride(const std::string& node, const std::string& rest) {
  return inInstance("override \"" + idOf(node) + "\" " + rest);
}

Typing inProject(const std::string& members) {
  return {"project.aego", "project version=1 {\n" + members + "\n}\n"};
}

Typing inBinding(const std::string& type, const std::string& items) {
  return inProject("input version=2 { action {\nname=Go\ntype=" + type + "\nbind=[" + items + "]\n} }");
}

Typing inMaterial(const std::string& members) {
  return {typedMaterial, "material version=1 shader=${glow.aeshader} {\n" + members + "\n}\n"};
}

} // namespace

TEST_CASE("A new node gets a fresh id") {
  Typing typing(typedScene, sceneText("‸"));
  CHECK(typing.labels() == "node|node prefab");
  const std::regex plain(R"(node "[0-9a-f]{32}" name="\$\{1:Node\}" \{\n +\$0\n\})");
  CHECK(std::regex_match(typing.snippet("node"), plain));
  CHECK(typing.snippet("node") != typing.snippet("node"));
  CHECK(mentions(typing.snippet("node prefab"), "\" prefab=asset(\"$1\") {"));
  Typing label(typedScene, sceneText("node \"‸\" {}"));
  CHECK(std::regex_search(label.game.completed(typedScene, "new id"),
                          std::regex("node \"[0-9a-f]{32}\" \\{\\}")));
}

TEST_CASE("A node is offered only what it lacks and can have") {
  CHECK(inNode("‸").labels().starts_with("transform|component|node|node prefab|script|engine.Tags|"));
  CHECK(inNode("‸", "space=\"3d\"").first() == "transform3d");
  CHECK(inNode("transform {}\n‸").first() == "component");
  for (const std::string typed : {"‸", "component ‸", "component \"‸", "component \"‸\" {}"}) {
    Typing typing = inNode(animatorText() + "component \"engine.Camera\" {}\n" + typed);
    CHECK(typing.offers("engine.SpriteRenderer"));
    for (const std::string unfit : {"animation.Animator", "animation.AnimationPlayer", "engine.Camera2D",
                                    "engine.Camera3D", "engine.Unknown"}) {
      CHECK(!typing.offers(unfit));
    }
  }
  CHECK(inNode("component \"Sprite‸").first() == "engine.SpriteRenderer");
  CHECK(inNode("Animat‸").writes("animation.Animator", "component \"animation.Animator\" version=1 {}"));
  CHECK(inNode("scr‸").writes("script", R"(component "engine.Script" version=1 { script "" {} })"));
}

TEST_CASE("A component's fields come with values of their types") {
  CHECK(inComponent("animation.Animator", "speed=2\n‸").labels() ==
        "controller|playOnStart|timeDomain|rootMotion|rootFallback|rootScale");
  Typing sprite = inComponent("engine.SpriteRenderer", "‸");
  CHECK(sprite.snippet("origin") == "origin=[${1:0.5}, ${2:0.5}]");
  CHECK(sprite.snippet("sprite") == "sprite=asset(\"$1\")");
  CHECK(sprite.snippet("filter") == "filter=${1|nearest,linear|}");
  CHECK(inComponent("animation.Animator", "controller=h‸").labels().starts_with("hero.aectrl"));
  CHECK(inComponent("physics.Body2D", "type=\"ki‸\"").writes("kinematic", "type=kinematic\n"));
  CHECK(inNode("", "space=‸").writes("3d", "space=\"3d\""));
  CHECK(inComponent("my.Own", "‸").labels().empty());
}

TEST_CASE("Structs and curves are completed at any depth") {
  for (const std::string typed : {"{‸}", "{ ‸ }", "{ ‸"}) {
    CHECK(inComponent("camera.VirtualCamera2D", "blendCurve=" + typed).labels() == "ease|pre|post|keys");
  }
  CHECK(inComponent("camera.VirtualCamera2D", "blendCurve={ pre=loop p‸ }").labels() == "post");
  CHECK(inComponent("camera.VirtualCamera2D", "blendCurve={ post=‸ }").labels() == "clamp|loop|pingPong");
  CHECK(inComponent("audio.AudioSource2D", "rolloff={ keys=[[0, 1, 0, 0, ‸]] }").labels() ==
        "bezier|linear|step");
  CHECK(inComponent("audio.AudioSource2D", "rolloff={ keys=[[0, ‸]] }").labels().empty());
  CHECK(inComponent("render2d.PostProcess", "effects=[{ parameters=[{ name=\"a\" k‸ }] }]").labels() ==
        "kind");
  CHECK(inComponent("render2d.PostProcess", "effects=[{ lut=‸ }]").offers("hero.png#a"));
  CHECK(inComponent("render2d.PostProcess", "effects=[{}, ‸]").snippet("{}") == "{ $1 }");
}

TEST_CASE("Scripts and their exported fields come from the project") {
  CHECK(inComponent("engine.Script", "script \"‸").labels() == "game.fox.Brain");
  CHECK(inComponent("engine.Script", "script \"game.fox.Brain\" {}\nscript \"‸\" {}").labels().empty());
  CHECK(inBrain("‸").labels() == "Speed|Start|Prey|Den");
  CHECK(inBrain("Sp‸").writes("Speed", "Speed=2.5"));
  CHECK(inBrain("Start=‸").labels() == "Calm|Angry");
  CHECK(inBrain("Den=‸").labels() == "cube.aeprefab|fox.aeprefab|hat.aeprefab");
  for (const std::string typed : {"‸", "Fo‸", "node(‸)", "node(\"‸\")"}) {
    CHECK(inBrain("Prey=" + typed).writes("Fox", "Prey=node(\"" + idOf("Rex") + "\")\n"));
  }
}

TEST_CASE("A key is found by its node's name") {
  for (const std::string typed :
       {"override ‸", "override \"‸", "override \"‸\" prop=\"\" {}", "addNode \"‸\" {}"}) {
    CHECK(inInstance(typed).labels() == "Fox|Tail|Cap|Feather");
  }
  const std::string nested = idOf("worn") + "/" + idOf("Feather");
  CHECK(inInstance("override \"Fea‸").writes("Feather", "override \"" + nested + "\"\n"));
  CHECK(inInstance("override \"" + std::string(nested).insert(40, "Ta‸") + "\" {}")
            .writes("Tail", "override \"" + idOf("Tail") + "\" {}"));
  CHECK(inInstance("remove \"" + idOf("worn") + "\" {}\nremove \"‸\" {}").labels() == "Tail");
  CHECK(
      inInstance(fmt::format(R"(order "{}" children=["{}", ‸] {{}})", idOf("Fox"), idOf("Tail"))).labels() ==
      "Cap");
  const std::string added = "addNode \"" + idOf("Tail") + "\" {" + namedNode("Bow") + "}\n";
  CHECK(inInstance(added + "order \"" + idOf("Tail") + "\" children=[‸] {}")
            .writes("Bow", "[\"" + idOf("Bow")));
  CHECK(inInstance("‸").labels() == "remove|removeComponent|addComponent|override|addNode|order|id");
  CHECK(inInstance("override \"‸\" {}", "missing.aeprefab").labels().empty());

  Typing ring("prefabs/ring.aeprefab",
              sceneText(namedNode("Ring", placed("a", "ring.aeprefab", "override \"‸\" {}")), "prefab"));
  CHECK(ring.game.completions(ring.name).size() <= 1);
}

TEST_CASE("An override's prop brings a value of its shape") {
  CHECK(inOverride("Fox", "prop=\"‸\" {}").labels() ==
        "transform.position|transform.rotation|transform.scale|node.name|node.enabled|node.layers|"
        "script/game.fox.Brain.Speed|script/game.fox.Brain.Start|script/game.fox.Brain.Prey|"
        "script/game.fox.Brain.Den|script/game.fox.Brain.#enabled");
  const std::string tint = "engine.SpriteRenderer.tint";
  for (const std::string typed :
       {"prop=tin‸ {}", "prop=\"tin‸ {}", "prop=\"tin‸\" {}", "prop=\"‸\" value=[1, 2] {}"}) {
    CHECK(inOverride("Tail", typed).writes(tint, "prop=\"" + tint + "\" value=#ffffffff {}"));
  }
  CHECK(inOverride("Tail", "prop=\"‸\" value=[4, 2] {}").writes("transform.scale", "value=[4, 2] {}"));
  CHECK(inOverride("Fox", "prop=\"script/game.fox.Brain.Start\" value=‸ {}").labels() == "Calm|Angry");
  CHECK(inOverride("Tail", "prop=\"engine.SpriteRenderer.flipX\" ‸ {}").snippet("value") ==
        "value=${1|false,true|}");
  CHECK(inOverride("Fox", "prop=\"script/game.fox.Brain.Prey\" value=‸ {}")
            .writes("Tail", "value=node(\"" + idOf("Tail") + "\")"));
  CHECK(inInstance("override \"" + idOf("Cube") + "\" prop=\"transform.scale\" value=‸ {}", "cube.aeprefab")
            .labels() == "[1, 1, 1]");
  CHECK(inInstance("removeComponent \"" + idOf("Tail") + "\" owner=‸ {}").labels() ==
        "engine.SpriteRenderer");
}

TEST_CASE("Layers are found by name and written as numbers") {
  CHECK(inComponent("physics.Body2D", "layer=‸").labels() == "Default|Player|Team1");
  CHECK(inComponent("physics.Body2D", "layer=Pl‸").writes("Player", "layer=2\n"));
  CHECK(inComponent("physics.Body2D", "layer=1‸").labels().empty());
  CHECK(inComponent("physics.Body2D", "mask=Player+T‸").writes("Player+Team1", "mask=12\n"));
}

TEST_CASE("The project file is offered its sections and its own names") {
  CHECK(inProject("window {}\nname=\"A\"\n‸")
            .labels()
            .starts_with("engine|render2d|debug|update|animation|physics|"));
  CHECK(inProject("inp‸").writes("input", "input version=2 {}"));
  CHECK(inProject("input { ‸ }").labels() == "axes");
  CHECK(inProject("input { axes { walk { negative=Lef‸ } } }").writes("Left", "negative=Left }"));
  const std::string names = "input version=2 {\naction { name=Go }\naction { name=Hit }\n";
  CHECK(inProject(names + "context { name=Play actions=[Go, ‸] }\n}").labels() == "Hit");
  CHECK(inProject(names + "context { name=Play }\nstack=[‸]\n}").labels() == "Play");
  CHECK(inProject("physics { layers=[A, B] collide {\nA=[B]\n‸\n} }").labels() == "B");
  CHECK(inProject("physics { layers=[A, B] collide { A=[‸] } }").labels() == "A|B");
  CHECK(inProject("defaults { audio {\nbus.mu‸\n} }").first() == "bus.music.volume");
}

TEST_CASE("A binding is completed one control at a time") {
  CHECK(inBinding("button", "E‸").writes(inBinding("button", "E‸").first(), "[\"Key.E\"]"));
  CHECK(inBinding("axis1", "\"Key.A/D‸\"").writes("Key.D", "[\"Key.A/Key.D\"]"));
  CHECK(inBinding("axis1", "\"Key.Le‸/Key.D invert\"").writes("Key.Left", "[\"Key.Left/Key.D invert\"]"));
  CHECK(inBinding("button", "\"Key.LCtrl+S‸").writes("Key.S", "[\"Key.LCtrl+Key.S\"]"));
  CHECK(inBinding("axis1", "\"Pad.LeftX ‸\"").labels() == "invert|scale=1|deadzone=0.2");
  CHECK(inBinding("axis2", "\"‸\"").first() == "Pad.LeftStick");
  CHECK(!inBinding("button", "\"Stick‸\"").offers("Pad.LeftStick"));
  CHECK(inBinding("pointer", "\"‸\"").labels().empty());
}

TEST_CASE("A meta's settings follow its importer, and a material's params its shader") {
  const auto inMeta = [](const std::string& members) {
    return Typing("assets/hero.png.meta", metaText("h", members));
  };
  CHECK(inMeta("importer=‸").first() == "texture");
  CHECK(inMeta("importer=\"audio\"\nsettings { ‸ }").labels() == "stream|loopStart|loopEnd|gain|bus");
  CHECK(
      inMeta("importer=\"texture\"\nsettings { role=em‸ }").writes("emission-rgb", "role=\"emission-rgb\""));
  CHECK(inMaterial("params {\n‸\n}").labels() == "Power|Hue|Noise");
  CHECK(inMaterial("params {\nH‸\n}").writes("Hue", "Hue=#ffffffff"));
  CHECK(inMaterial("params { Noise=‸ }").offers("hero.png"));
  CHECK(inMaterial("variants=[SOFT, ‸]").labels() == "HARD");
  CHECK(Typing("assets/a.aedata", "data type=‸ {}").labels() == "audio.AudioEvent");
  CHECK(Typing("assets/a.aetable", "table type=\"audio.AudioEvent\" { row \"a\" { ‸ } }").offers("variants"));
}

TEST_CASE("Hover explains the words of every format") {
  CHECK(mentions(inNode("component \"gameplay.Mot‸ion2D\" {}").shown(), "Needs: `physics.Body2D`"));
  CHECK(mentions(inComponent("engine.Camera2D", "zo‸om=1").shown(),
                 "Type: a number. At least 0.01. Default: `64`."));
  CHECK(mentions(inComponent("physics.Body2D", "type=kine‸matic").shown(), "Scripts, clips or a Motion2D."));
  CHECK(mentions(inComponent("camera.VirtualCamera2D", "blendCurve={ pre=lo‸op }").shown(),
                 "Repeats the keys."));
  CHECK(mentions(inOverride("Tail", "prop=\"engine.SpriteRenderer.ti‸nt\" {}").shown(), "multiplied by"));
  CHECK(mentions(inProject("phy‸sics {}").shown(), "Blocks: `collide`"));
  CHECK(mentions(inMaterial("params { Po‸wer=1 }").shown(), "How bright.\n\nType: a number. From 0 to 1."));
  CHECK(inComponent("engine.Camera2D", "no‸pe=1").shown().empty());
}

TEST_CASE("A script's comment stays text in a completion's help") {
  Typing typing = inBrain("Sp‸");
  CHECK(typing.game.completions(typedScene).at(0).help.starts_with(R"(How \[fast\]\(x\) it runs.)"));
}

TEST_CASE("An override's value starts from the prefab's") {
  const auto completed = [](const std::string& rest, std::string_view label) {
    const std::string lamp = namedNode("Lamp", R"(transform { position=[3, 4] }
      component "engine.SpriteRenderer" { tint=#ff8000ff order="x" })");
    const std::string entry = fmt::format("override \"{}\" {}", idOf("Lamp"), rest);
    return MarkedProject(Files{{"prefabs/lamp.aeprefab", sceneText(lamp, "prefab")},
                               {typedScene, sceneText(placed("a", "lamp.aeprefab", entry))}})
        .completed(typedScene, label);
  };
  CHECK(mentions(completed("prop=\"‸\" {}", "engine.SpriteRenderer.tint"), "value=#ff8000ff {}"));
  CHECK(mentions(completed("prop=\"‸\" {}", "engine.SpriteRenderer.order"), "value=0 {}"));
  CHECK(mentions(completed("prop=\"‸\" {}", "node.name"), "value=\"Lamp\" {}"));
  CHECK(mentions(completed("prop=\"transform.position\" ‸ {}", "value"), "value=[3, 4] {}"));
  CHECK(mentions(completed("prop=\"transform.position\" value=‸ {}", "[3, 4]"), "value=[3, 4] {}"));
}

TEST_CASE("Effects, params and icons complete") {
  const auto inEffects = [](const std::string& items) {
    return inComponent("render2d.PostProcess", "effects=[" + items + "]");
  };
  CHECK(inEffects("‸").writes("postfx.crt",
                              R"([{ typeID="postfx.crt" instanceID="crt" enabled=true version=1 }])"));
  CHECK(inEffects("{ typeID=\"vig‸\" }").first() == "postfx.vignette");
  CHECK(inEffects(R"({ typeID="postfx.pixelate" parameters=[‸] })")
            .writes("Size", R"([{ name="Size" kind=int integer=4 }])"));
  CHECK(inEffects(R"({ typeID="postfx.vignette" parameters=[{ name="‸" }] })")
            .writes("Center", R"({ name="Center" kind=vec2 value=[0.5, 0.5, 0, 0] })"));
  Typing flashing(typedScene, sceneText(namedNode("A", R"(
    component "engine.SpriteRenderer" { material=asset("ae900000000000000000000000000c02") }
    component "engine.MaterialOverride" { values=[{ name="‸Flash" kind=float }] })")));
  CHECK(flashing.labels() == "Flash|FlashColor|Opacity");
  CHECK(mentions(flashing.shown(), "How much of FlashColor"));
  CHECK(Typing(typedMaterial, R"(material shader=asset("ae900000000000000000000000000c81") { params { ‸ } })")
            .labels() == "Opacity|Intensity");
  CHECK(MarkedProject(Files{{"project.aego", "project { icon=\"‸\" }"}, {"icon.png", ""}})
            .labels("project.aego") == Lines{"assets/hero.png", "icon.png"});
}
