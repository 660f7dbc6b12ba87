#include "schema/components.hpp"
#include "schema/walk.hpp"
#include "support/catch.hpp"

using namespace aetext::schema;

namespace {

/// Writes each fault as its verdict and its text.
class VerdictLog final : public Judge {
public:
  const PropertySpec* report(const Fault& fault) override {
    constexpr std::string_view verdicts[] = {"refused ", "misread ", "dropped ", "kept "};
    text += text.empty() ? "" : "; ";
    text += verdicts[static_cast<std::size_t>(fault.verdict)];
    text += fault.kind == FaultKind::MissingProperty ? fault.property->name : fault.node.text();
    return nullptr;
  }

  std::string text;
};

std::string faultsIn(FileKind kind, const std::string& text) {
  const aetext::syntax::Tree tree(text);
  VerdictLog log;
  Walk(log).file(tree, kind);
  return log.text;
}

std::string faultsInNode(const std::string& body) {
  return faultsIn(FileKind::Scene, "scene { node { node { " + body + " } } }");
}

std::string faultsInComponent(const std::string& name, const std::string& fields) {
  return faultsInNode("component \"" + name + "\" { " + fields + " }");
}

std::string faultsInProject(const std::string& body) {
  return faultsIn(FileKind::Settings, "project { " + body + " }");
}

/// What the schema says of the place of the `|`.
struct Described {
  Described(FileKind kind, std::string text)
      : offset(static_cast<aetext::Offset>(text.find('|'))), tree(text.erase(offset, 1)),
        found(describeAt(tree, kind, offset)) {}

  aetext::Offset offset;
  aetext::syntax::Tree tree;
  Description found;
};

} // namespace

TEST_CASE("Each format takes its own roots") {
  CHECK(faultsIn(FileKind::Prefab, "scene {}").empty());
  CHECK(faultsIn(FileKind::Preset, "scene {}") == "refused scene {}");
  CHECK(faultsIn(FileKind::Scene, "scene version=2 {}") == "refused 2");
  CHECK(faultsIn(FileKind::Other, "anything {}").empty());
}

TEST_CASE("A label chooses a component's fields") {
  CHECK(faultsInComponent("engine.SpriteRenderer", "flipX=true zoom=2") == "dropped zoom=2");
  CHECK(faultsInComponent("engine.Camera", "flipX=true zoom=2") == "dropped flipX=true");
  CHECK(faultsInComponent("game.Mover", "flipX=1 zoom=2").empty());
  CHECK(faultsInComponent("engine.Script", "script \"game.A\" { Speed=1 }").empty());
  CHECK(faultsInComponent("engine.Tags", "script \"game.A\" {}") == "dropped script \"game.A\" {}");
}

TEST_CASE("The loose reader misreads a value, or drops the one that it notices") {
  const std::string sprite = "engine.SpriteRenderer";
  CHECK(faultsInComponent(sprite, "flipX=1 tint=[1, 1, 1, 1] size=[1]") ==
        "misread 1; misread [1, 1, 1, 1]; misread [1]");
  CHECK(faultsInComponent(sprite, "blend=\"opaque\" filter=smooth") == "misread \"opaque\"; dropped smooth");
  CHECK(faultsInComponent(sprite, "blend=1 sprite=\"\" material=asset(\"12\")") == "dropped asset(\"12\")");
  CHECK(faultsInComponent("engine.Tags", "tags=[\"a\", b]") == "misread b");
  CHECK(faultsInComponent("engine.Light2D", "intensity=-1").empty());
  CHECK(faultsInNode("transform { position=[1] scale=[1, x] }") == "dropped [1]; misread x");
}

TEST_CASE("The walk goes into structs and curves") {
  const std::string particles = "particles.ParticleSystem2D";
  CHECK(faultsInComponent(particles, "colorOverLife=[{ time=0 tmie=1 time=1 color=red }]") ==
        "dropped tmie=1; dropped time=0; misread red");
  CHECK(faultsInComponent(particles, "sizeOverLife={ ease=1 keys=[[0], [0, x, 0, 0, step, step]] }") ==
        "dropped 1; dropped [0]; misread x; dropped step");
  CHECK(faultsInComponent("render2d.PostProcess", "effects=[{ parameters=[{ kind=flaot }] }]") ==
        "refused flaot");
}

TEST_CASE("Each block has its own rule for repeats") {
  CHECK(faultsInNode("transform { rotation=1 rotation=2 }") == "dropped rotation=2");
  CHECK(faultsInComponent("engine.Camera2D", "zoom=x zoom=2") == "dropped zoom=x");
  CHECK(faultsInComponent("game.Mover", "a=1 b=1 a=2") == "dropped a=1");
  CHECK(faultsInProject("physics { collide { A=[B] A=[C] } }") == "refused A=[C]");
  CHECK(faultsInProject("input version=2 { action { name=A bind=[\"Key.A\"] bind=[\"Key.B\"] } }").empty());
}

TEST_CASE("No size limits the properties of a block") {
  const BlockSpec& spec = *findComponent("particles.ParticleSystem2D");
  std::string fields;
  for (const PropertySpec& row : spec.properties.subspan(1)) {
    fields += std::string(row.name) + "=" + std::string(row.fallback.empty() ? "\"\"" : row.fallback) + " ";
  }
  const aetext::syntax::Tree tree("component \"particles.ParticleSystem2D\" { " + fields + "order=7 }");
  VerdictLog log;
  const CheckedBlock checked(tree.root(), spec, log);
  CHECK(log.text == "dropped order=0");
  CHECK(checked.value("prewarm").text() == "0");
  CHECK(checked.value("order").text() == "7");
  CHECK(checked.surelyLacks("version"));
}

TEST_CASE("Siblings with one identity are twins") {
  CHECK(faultsInNode("component \"engine.Camera\" {} component \"engine.Camera2D\" {}") ==
        "dropped component \"engine.Camera\" {}");
  CHECK(faultsInProject("animation { event \"A\" {} event \"B\" {} event \"A\" payload=int {} }") ==
        "refused event \"A\" payload=int {}");
  CHECK(faultsInProject("input version=2 { action { name=A } context { name=A } action { name=\"A\" } }") ==
        "refused action { name=\"A\" }");
  CHECK(faultsInProject("render {} render2d {}") == "dropped render {}");
  CHECK(faultsIn(FileKind::Clip,
                 "anim length=1 { track prop=\"a.b\" kind=bool { key t=1 v=0 {} key t=1.0 v=1 {} } }") ==
        "dropped key t=1 v=0 {}");
}

TEST_CASE("An attribute or a parent chooses what a block holds") {
  CHECK(faultsInNode("node prefab=\"\" { transform {} override \"a\" value=1 {} }") ==
        "dropped transform {}; dropped prop");
  CHECK(faultsInNode("remove \"a\" {}") == "dropped remove \"a\" {}");
  CHECK(faultsInProject("input { axes { walk { negative=A } } action {} }") == "refused action {}");
  CHECK(faultsIn(FileKind::Meta, "meta { importer=\"texture\" settings { padding=65 gain=1 } }") ==
        "refused id; kept gain=1; dropped 65");
  CHECK(faultsIn(FileKind::Table, "table type=\"audio.AudioEvent\" { row \"a\" { volume=3 } row {} }") ==
        "kept 3; dropped row");
  CHECK(faultsIn(FileKind::Data, "data type=\"game.Stats\" { type=1 }").empty());
}

TEST_CASE("The sections of a project are judged by their own rules") {
  CHECK(faultsInProject("weather {} colour=1") == "kept weather {}; dropped colour=1");
  CHECK(faultsInProject("engine { fixedHz=1001 crashScene=1 }") == "refused 1001; refused 1");
  CHECK(faultsInProject("physics { sleepTime=x gravity=[0, y] }") == "misread x; misread y");
  CHECK(faultsInProject("input version=2 { deadzone=1 players=4.5 }") == "refused 1; misread 4.5");
}

TEST_CASE("A project's catalog gives the fields of its scripts") {
  const PropertySpec fields[] = {{.name = "Speed", .type = ValueType::Number, .place = Place::Field}};
  BlockSpec brain = blockSpec(BlockType::Script);
  brain.properties = fields;
  brain.anyField = nullptr;
  const Catalog catalog = [&](const BlockSpec& base, std::string_view word) {
    return base.type == BlockType::Script && word == "game.Brain" ? &brain : nullptr;
  };
  const aetext::syntax::Tree tree(
      R"(a { script "game.Brain" { Sped=1 Speed=x } script "game.B" { Sped=1 } })");
  const Scope holder{tree.root(), findComponent("engine.Script")};
  VerdictLog log;
  for (const unsigned member : {1U, 2U}) {
    Walk(log).subtree(enter(holder, aetext::syntax::Block(tree.member(member)), catalog));
  }
  CHECK(log.text == "dropped Sped=1; dropped x");
}

TEST_CASE("One member can be checked without its siblings") {
  const aetext::syntax::Tree tree("scene { node enabled=1 {} node enabled=2 { node enabled=3 {} } }");
  VerdictLog log;
  Walk(log).member(rootScope(tree, FileKind::Scene), tree.member(2));
  CHECK(log.text == "misread 2; misread 3");
}

TEST_CASE("A position gives its block, its row and what it stands for") {
  const Described asset(
      FileKind::Prefab,
      "prefab { node { node { component \"animation.Animator\" { controller=asset(\"|\") } } } }");
  CHECK(asset.found.scopes.size() == 4);
  CHECK(asset.found.scope().spec->variant == "animation.Animator");
  CHECK(asset.found.property->asset == AssetKind::Controller);
  CHECK(asset.found.referent == Referent::Asset);

  const Described member(
      FileKind::Scene,
      "scene { node { component \"render2d.PostProcess\" { effects=[{ parameters=[{ ki|nd=int }] }] } } }");
  CHECK(member.found.holder->name == "parameters");
  CHECK(member.found.property->name == "kind");

  const Described overridden(
      FileKind::Scene,
      "scene { node prefab=\"\" { override \"a\" prop=\"physics.Body2D.layer\" value=|1 {} } }");
  CHECK(overridden.found.referent == Referent::Layer);

  const Described label(FileKind::Settings, "project { animation { event \"H|it\" {} } }");
  CHECK(label.found.scope().spec->type == BlockType::EventDeclaration);
  CHECK(label.found.referent == Referent::Event);

  const Described key(FileKind::Settings, "project { physics { collide { Pla|yer=[Wall] } } }");
  CHECK(key.found.referent == Referent::Layer);

  const Described space(FileKind::Scene, "scene { node { transform { | } } }");
  CHECK(space.found.scope().spec->type == BlockType::Transform);
  CHECK(space.found.property == nullptr);

  const Described stray(FileKind::Scene, "scene { transform { posi|tion=[0, 0] } }");
  CHECK(stray.found.scope().spec == nullptr);
}
