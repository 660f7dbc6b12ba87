#include "language/formats/format_codes.hpp"

namespace aetext::language {
namespace {

// clang-format off
constexpr CodeInfo formatCodeRows[] = {
    {Code::Refused, "refused", Severity::Error, "The engine refuses the file",
     "A scene, a prefab, a preset, `project.aego`, a material, a `.meta` or a data file breaks a rule for which the "
     "engine's import, its check or its export fails. The engine has no code of its own for these.",
     R"(project {
  physics {
    substeps=100
  }
})"},
    {Code::MisspeltName, "misspelt-name", Severity::Warning, "A near miss of one of the engine's names",
     "A component, field, choice, section or key is one or two slips away from a known one, or is a short name where "
     "only the full one works. The engine passes over it.",
     R"(scene {
  node {
    component "SpriteRenderer" {}
  }
})"},
    {Code::UnlistedName, "unlisted-name", Severity::Hint, "A name that aetext does not know",
     "The name is like none in aetext's tables. A newer engine or the game's Go code may have it, so a project with "
     "`native=true` gets no such hint.",
     R"(scene {
  node {
    component "weather.Rain2D" {}
  }
})"},
    {Code::OutOfRange, "out-of-range", Severity::Warning, "A number outside its range",
     "The engine uses the default for a player's setting (its CFG002) or an import setting. It takes a data field "
     "(DAT002) or a material's param as it is.",
     R"(project {
  defaults {
    audio {
      bus.music.volume=80
    }
  }
})"},
    {Code::BadNodeId, "bad-node-id", Severity::Warning, "A malformed node id or key",
     "A node's id is 32 hex digits, and a node with any other label gets a random one at each load. An instance's "
     "key matches only in lower case.",
     R"(scene {
  node "Hero" {}
})"},
    {Code::DuplicateNodeId, "duplicate-node-id", Severity::Warning, "Two nodes have one id",
     "This happens when a node is copied as text. The engine silently pours the second into the first, which keeps "
     "its name and parent.",
     R"(scene {
  node "c0de0000000000000000000000000001" name="Fox" {}
  node "c0de0000000000000000000000000001" name="Cub" {}
})"},
    {Code::DanglingNode, "dangling-node", Severity::Warning, "A reference to no node",
     "No node of the file has this id. Inside an instance, the nodes of its prefab count too, and in a prefab those "
     "of the files that place it.",
     R"(scene {
  node {
    component "camera.VirtualCamera2D" {}
    component "camera.CameraFollow2D" {
      target=node("dead0000000000000000000000000001")
    }
  }
})"},
    {Code::BadComponent, "bad-component", Severity::Warning, "A component that does not fit its node",
     "It needs another component, as Motion2D needs a Body2D, or excludes one, as an Animator does an "
     "AnimationPlayer, or is for the other space. The engine loads it all the same.",
     R"(scene {
  node {
    component "gameplay.Motion2D" {}
  }
})"},
    {Code::CameraWithoutRig, "CAM001", Severity::Warning, "Follow or shake without a virtual camera",
     "CameraFollow2D and CameraShake2D move the VirtualCamera2D of their own node.",
     R"(scene {
  node {
    component "camera.CameraShake2D" {}
  }
})"},
    {Code::BadEffects, "PFX001", Severity::Error, "Effects that cannot be drawn",
     "PostProcess needs a Camera2D on its node, and each effect a `typeID` and an `instanceID` of its own. An effect "
     "that is switched on also needs `version=1`, and params that its type has, each once, of the right kind and "
     "within its range. Otherwise the export fails. In a preset it is a warning.",
     R"(scene {
  node {
    component "render2d.PostProcess" {}
  }
})"},
    {Code::MotionWithoutKinematic, "GMP001", Severity::Error, "Motion2D on a body that is not kinematic",
     "The export fails unless the Body2D beside a Motion2D has `type=kinematic`. The default is `dynamic`.",
     R"(scene {
  node {
    component "physics.Body2D" {}
    component "gameplay.Motion2D" {}
  }
})"},
    {Code::BadPrefab, "PFB001", Severity::Warning, "An instance stays empty",
     "Its prefab has a syntax error or no node, holds itself, or holds more than 8 levels of instances. A prefab "
     "that is not there is a `missing-asset`.",
     R"(node "…" prefab=asset("<the id of this prefab>") {})", true},
    {Code::NoTarget, "PFB002", Severity::Warning, "An instance's entry has no target",
     "The prefab has no node with that key, or the node lacks the component or script, so the entry does nothing. "
     "For an entry that the editor has marked `orphan`, it is a hint.",
     R"(override "dead0000000000000000000000000001" prop="node.name" value="Boss" {})", true},
    {Code::UnknownScript, "unknown-script", Severity::Warning, "No script has this name",
     "A scene names a script by its package, with dots for slashes, and then its name. Nothing runs for any other "
     "name, and nothing checks the real script against this node.",
     R"(script "game.crab.Carb" {})", true},
    {Code::UnknownField, "unknown-field", Severity::Warning, "The script does not export this field",
     "A scene or an override can set only the fields that a script marks with `@export`, under their exact names.",
     R"(script "game.crab.Crab" { Strid=2 })", true},
    {Code::UnknownMaterialParam, "MAT001", Severity::Warning, "The shader has no such param",
     "A material sets the `uniform`s that its shader declares between `#pragma material` and `#pragma end`. "
     "So does a MaterialOverride.",
     R"(params { Strenght=1 })", true},
    {Code::BadMaterialParam, "MAT002", Severity::Error, "A param's value does not fit the shader",
     "It is of another type or length than the `uniform`, or one param is set under two of its names. "
     "A MaterialOverride may set at most 8 params, each once, and only those that the shader marks with `@instance`.",
     R"(params { Strength=[1, 1] })", true},
    {Code::BadKeyword, "MAT003", Severity::Warning, "The shader has no such variant",
     "The keyword is in no `#pragma variant` of the shader, or its `#pragma variants` does not allow these together.",
     R"(variants=[OUTLIEN])", true},
    {Code::NoMaterialToOverride, "MAT004", Severity::Warning, "A MaterialOverride with nothing to draw",
     "It changes the material of a SpriteRenderer or a Mesh2D on its own node.",
     R"(scene {
  node {
    component "engine.MaterialOverride" {}
  }
})"},
    {Code::BadTexture, "TEX001", Severity::Warning, "An image fails the engine's validation",
     "A cell is empty, leaves the image, or repeats another's name or id; or `generate_normal` is on without the role "
     "`height`; or a normal, height or emission map has the wrong role, or another size or pivot than its image.",
     R"(meta {
  id="c0de0000000000000000000000000001"
  importer="texture"
  sub "idle" id="c0de0000000000000000000000000002" rect=[0, 0, 0, 16] {}
})"},
    {Code::BadBase, "DAT001", Severity::Error, "A data file's base cannot be used",
     "It is missing, no `.aedata` or of another type, or the chain of bases is a ring or has over 16 files.",
     R"(data type="audio.AudioEvent" base=asset("<its own id>") {})", true},
    {Code::BadAudioEvent, "AUD006", Severity::Error, "An audio event that cannot play",
     "It has no sound in `variants`, or is `spatial` with a `maxDistance` that is not above its `minDistance`.",
     R"(data type="audio.AudioEvent" { variants=[] })"},
    {Code::OldVersion, "old-version", Severity::Hint, "A scene of version 0",
     "The engine converts it at each load, and logs a warning. The only difference is that a transform's `position` "
     "is called `pos`.",
     "scene version=0 {}"},
    {Code::NoMainScene, "no-main-scene", Severity::Hint, "The game has no scene to start in",
     "The engine opens, imports and checks a project without `mainScene`, but can neither start the game nor export "
     "it. A project that has no scene yet gets no hint.",
     R"(project version=1 { name="Fox" })", true},
};
// clang-format on

} // namespace

std::span<const CodeInfo> formatCodes() {
  return formatCodeRows;
}

} // namespace aetext::language
