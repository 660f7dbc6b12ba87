// Every diagnostic, with the help and the example that its reference page shows. Those of scenes and other
// files are in formats/format_codes.cpp.

#include "language/codes.hpp"
#include "language/formats/format_codes.hpp"

#include <array>

namespace aetext::language {
namespace {

// clang-format off
constexpr CodeInfo generalCodeRows[] = {
    {Code::Syntax, "syntax", Severity::Error, "Not valid aetext",
     "The engine cannot parse the file. The format has no comments, semicolons or single quotes, and it must be "
     "saved as UTF-8 without a byte order mark. The rest of the file is still checked.",
     R"(controller {
  state "Idle" speed=1,5 {}
})"},
    {Code::Limit, "limit", Severity::Error, "Too large or too deep",
     "aetext does not check a file that is over 64 MiB or nested deeper than 256 levels. These limits are ours, not "
     "the engine's.",
     "data { a=[[[[ … 256 more … ]]]] }"},
    {Code::BadCond, "ANC001", Severity::Error, "Unknown param, or an op that does not fit it",
     "A cond must name a declared param. `set` fits a bool or a trigger, `eq` and `ne` anything but a trigger, and "
     "the other ops an int or a float.",
     R"(controller {
  param "Speed" kind=float {}
  state "Idle" {}
  state "Run" {}
  transition "Idle" to="Run" {
    cond "Sped" op=gt value=0 {}
  }
})"},
    {Code::UnknownState, "ANC002", Severity::Error, "Unknown state",
     "`entry`, a transition's source and its `to` must each name a state, and a controller needs at least one. "
     "`any` is only a source.",
     R"(controller {
  entry="Idel"
  state "Idle" {}
})"},
    {Code::SelfTransition, "ANC003", Severity::Error, "Self-transition without exitTime",
     "A transition from a state to itself needs an `exitTime`. With 0, a trigger restarts the state at once.",
     R"(controller {
  param "Jump" kind=trigger {}
  state "Air" {}
  transition "Air" to="Air" {
    cond "Jump" {}
  }
})"},
    {Code::MissingClip, "ANC004", Severity::Warning, "A state's clip is missing",
     "No clip in the project has this id, or the clip has an error and does not import, so the state plays nothing.",
     R"(state "Idle" clip=asset("dead0000000000000000000000000001") {})", true},
    {Code::InstantLoop, "ANC005", Severity::Error, "Loop of instant transitions",
     "Transitions without a duration, an exitTime or a cond may not form a loop. An `any` transition counts as one "
     "from every state but its target.",
     R"(controller {
  state "Idle" {}
  state "Run" {}
  transition "Idle" to="Run" {}
  transition "Run" to="Idle" {}
})"},
    {Code::BadController, "ANC006", Severity::Error, "Bad controller structure",
     "A block, attribute or value is unknown, misplaced, missing or of the wrong type, or a name is empty, reserved "
     "or declared twice.",
     R"(controller {
  state "Idle" loop=true {}
})"},
    {Code::BadClip, "ANM001", Severity::Error, "Bad clip structure, or a track that cannot bind",
     "A block, attribute or value is unknown, misplaced, missing or of the wrong type. In a project it is also a "
     "warning, for a track whose prop names nothing that a track can drive on its node, or has another kind; such "
     "a track is off at play time. It is only a hint for a name that a newer engine may have.",
     R"(anim length=1 {
  track "" prop="Light2D.range" kind=float {
    key t=0 v=1 {}
  }
})"},
    {Code::OutsideClip, "ANM002", Severity::Error, "Outside the clip's length",
     "The length must be above 0, and every key, event and sprite must start within it. The engine adds up sprite "
     "times in 32-bit floats, so 8 sprites at 10 fps do not fit in 0.7 s.",
     R"(anim length=1 {
  event t=1.5 name="Hit" {}
})"},
    {Code::UndeclaredEvent, "ANM003", Severity::Error, "Undeclared event",
     "The `animation` block of `project.aego` must declare every event but `Footstep` and `Hit`. An undeclared one "
     "never fires, and the engine's own check refuses it.",
     R"(event t=0 name="Land" {})", true},
    {Code::DrivenTwice, "ANM004", Severity::Warning, "A property is driven twice",
     "The engine turns off a track whose property another track already drives. An Animator binds all its clips "
     "together, so `tint` in one of them also clashes with `tint.a` in another. Two players may not "
     "drive one property, and a Motion2D owns the position of its node: animate a child node instead.",
     R"(anim length=1 {
  track "" prop="SpriteRenderer.tint" kind=color {
    key t=0 v=#ffffffff {}
  }
  track "" prop="SpriteRenderer.tint.a" kind=float32 {
    key t=0 v=0 {}
  }
})"},
    {Code::MissingNode, "ANM005", Severity::Warning, "No node at a track's path",
     "None of the nodes that play this clip has a node at that path, so the track is off.",
     R"(frames "Wepon" { … })", true},
    {Code::ForbiddenByBody, "ANM006", Severity::Warning, "The node's body forbids a transform track",
     "Physics owns the transform of a dynamic body. A kinematic body needs `authority=simulation`, and a static "
     "body should not have it.",
     R"(track "" prop="transform.position" kind=vec2 { … })", true},
    {Code::Unscaled, "ANM007", Severity::Warning, "An unscaled player may not change the game",
     "A player with `timeDomain=unscaled` runs outside the game's fixed steps. Its simulation tracks and its root "
     "motion are off, and its gameplay events arrive as presentation events.",
     R"(track "" prop="transform.rotation" kind=float32 authority=simulation { … })", true},
    {Code::LostRootMotion, "ANM009", Severity::Warning, "Root motion has nothing to move",
     "Only an Animator plays a root motion track, and with `rootMotion=toMotion` its node needs a Motion2D.",
     R"(track "" prop="transform.position" kind=vec2 root=true { … })", true},
    {Code::DuplicateId, "META003", Severity::Warning, "Two files have one id",
     "This happens when a file is copied with its `.meta`. Only one of them keeps the id, so references may lead "
     "to the other.",
     R"(meta version=1 { id="<the id of another file>" })", true},
    {Code::WrongType, "wrong-type", Severity::Warning, "A value of the wrong type",
     "The engine silently reads the value as 0 or false, or it does not suit its param's kind. In a script, the "
     "setter is for another kind of param. In a scene or another file, the message says what the game gets instead.",
     R"(controller {
  state "Idle" speed="2" {}
})"},
    {Code::NoEffect, "no-effect", Severity::Warning, "Text that the engine never reads",
     "A repeated attribute, a `value` under op `set`, `in` or `out` without a free tangent, `fps` beside "
     "`durations`, `numeric` on a track that is no int, a stray label, a key that another replaces, or a sprite "
     "that starts only at the clip's end. In a scene or another file: a repeat, or a member that is out of place. "
     "The example fires when Grounded is *true*.",
     R"(controller {
  param "Grounded" kind=bool {}
  state "Idle" {}
  state "Fall" {}
  transition "Idle" to="Fall" {
    cond "Grounded" value=false {}
  }
})"},
    {Code::DeadTransition, "dead-transition", Severity::Warning, "A transition that can never fire",
     "Its conds contradict each other, its exitTime is never reached, or earlier transitions always win. `any` "
     "transitions come before a state's own, wherever they stand in the file. The check allows for scripts that "
     "enter any state, with or without a blend. It is exact.",
     R"(controller {
  param "Speed" kind=float {}
  state "Idle" {}
  state "Walk" {}
  state "Run" {}
  transition "Idle" to="Walk" {
    cond "Speed" op=gt value=0.1 {}
  }
  transition "Idle" to="Run" {
    cond "Speed" op=gt value=5 {}
  }
})"},
    {Code::FlipFlop, "flip-flop", Severity::Warning, "States that fight",
     "With the params held at the values in the message, the machine goes round the same states for ever, without "
     "a trigger or an exitTime. Loops that share a state get one warning. A loop that an exitTime might break is "
     "not reported.",
     R"(controller {
  param "Speed" kind=float {}
  state "Idle" {}
  state "Run" {}
  transition "Idle" to="Run" {
    cond "Speed" op=gt value=0.1 {}
  }
  transition "Run" to="Idle" {
    cond "Speed" op=lt value=0.5 {}
  }
})"},
    {Code::TooManyParams, "too-many-params", Severity::Warning, "More than 32 params",
     "Only the first 32 params exist at run time. A cond on a later one never holds, and a script that sets one "
     "stops.",
     "controller {\n  … 32 params …\n  param \"OneTooMany\" kind=bool {}\n}"},
    {Code::MissingAsset, "missing-asset", Severity::Warning, "No asset has this id",
     "The id is in no `.meta` or `.aeart` file of the project, and is not built in. In a scene, it may also be "
     "malformed.",
     R"(sprites=[asset("dead0000000000000000000000000001")])", true},
    {Code::WrongAsset, "wrong-asset", Severity::Warning, "An asset of the wrong kind",
     "The id belongs to another kind of asset than this place needs.",
     R"(state "Idle" clip=asset("<the id of a sprite>") {})", true},
    {Code::UnknownName, "unknown-name", Severity::Warning, "A script names what is not declared",
     "No controller that the script works with there has this param or state, or `project.aego` declares no such "
     "event, input action, input context or physics layer. A comparison never matches, and any other call stops the "
     "script at run time. In a `.aetest` file, it is an event that is not declared, or a property that is not there.",
     R"(node.Get<Animator>().SetFloat("Sped", 1))", true},
    {Code::StuckValue, "stuck-value", Severity::Warning, "A property is left off its rest value",
     "Under a controller, a property keeps what was last written to it. A clip that is cut short, or that does not "
     "come back, leaves a hitbox on or a sprite squashed, and no clip on the way to the entry state writes it again. "
     "The rest value is the scene's, or the one that the track both starts and ends with. The way in the message has "
     "been played at 60 ticks a second, with any values for the params. Sprites, tracks whose keys are all one value, "
     "and curves that were only their last tick short are left alone. One fix adds a rest key to the fewest clips; "
     "another adds it to the clips that come right after each cut.",
     "slash.aeanim turns Hitbox2D.active on from 0.1 s to 0.3 s, Hurt can cut in, and neither Hurt nor Idle writes it", true},
    {Code::LostEvent, "lost-event", Severity::Hint, "An event never fires",
     "A state fires no event while it has less than half the weight of a blend, unless its `events` says so, and none "
     "in the tick in which it is left without a blend. The hint is on a state in which every run loses an event in one "
     "of these ways, and in a script that waits for an event that no clip has.",
     "an event at the very end of a clip, in a state that is left at exitTime=1", true},
    {Code::UnsetParam, "unset-param", Severity::Warning, "No script sets a param",
     "A cond fails on the param's default, and nothing changes that, so its transition never fires. It is reported "
     "only where all that could set the param is in sight: a node plays the controller, every script of such nodes "
     "is found, no setter computes its name, no other string equals the name, and the project is not `native`.",
     R"(param "Speed" kind=float {} … and no script calls SetFloat("Speed", …))", true},
    {Code::BadConfig, "bad-config", Severity::Warning, "A mistake in aetext.json",
     "The file is not valid JSON, or has an entry that aetext does not understand and so cannot apply.",
     R"({ "silense": [] })", true},
    {Code::BadTest, "bad-test", Severity::Error, "A mistake in a file of tests",
     "The `.aetest` file breaks the rules of its format, or names a controller, a state or a param that is not there. "
     "All its tests fail until it is mended. The engine never reads such a file.",
     R"(tests version=1 controller="hero.aectrl" {
  never "the dead do not attack" into="Attack" {}
})"},
    {Code::Unchecked, "unchecked", Severity::Warning, "A check gave up",
     "A check could not be finished, so the file may have mistakes that are not shown. The message names the check "
     "and the cause, such as a file that cannot be read or more work than a keystroke allows.",
     "controller {\n  … hundreds of transitions out of one state, on unrelated mixes of 32 params …\n}"},
    {Code::UnreachableState, "unreachable-state", Severity::Hint, "No way leads to a state",
     "No chain of transitions leads here from the entry state. A script that surely enters it with `Play` or "
     "`CrossFade` clears the hint.",
     R"(controller {
  state "Idle" {}
  state "Dance" {}
})", false, true},
    {Code::UnusedParam, "unused-param", Severity::Hint, "No cond reads a param",
     "Setting it changes nothing in the machine. A script that surely reads it back clears the hint.",
     R"(controller {
  param "Speed" kind=float {}
  state "Idle" {}
})", false, true},
    {Code::LostTrigger, "lost-trigger", Severity::Hint, "A press that will vanish",
     "A trigger lasts one tick. It is lost if it comes during a blend and its transition has no `interrupt`: "
     "for an `any` transition, a blend into any state but its target, and for a state's own, the blend into that "
     "state. It is also lost if its transition waits for an exitTime by which the state is left anyway or, in a "
     "project, is less than 1/60 s from being left. Each trigger gets one hint for each cause.",
     R"(controller {
  param "Hurt" kind=trigger {}
  state "Idle" {}
  state "Hit" {}
  transition "any" to="Hit" {
    cond "Hurt" {}
  }
  transition "Hit" to="Idle" exitTime=1 duration=0.1 {}
})"},
    {Code::SkippedState, "skipped-state", Severity::Hint, "A state is left as it is entered",
     "Its clip never plays. Either a way out lacks an exitTime, or a trigger leads here and an `any` transition on "
     "a held param takes the machine away in the same tick. An `any` transition that stands above the trigger's own "
     "`any` transition is taken to outrank it on purpose. The entry state also gets the hint if the params' "
     "defaults leave it in the first tick.",
     R"(controller {
  param "Attack" kind=trigger {}
  state "Idle" {}
  state "Punch" clip=asset("c11b0000000000000000000000000001") {}
  transition "Idle" to="Punch" {
    cond "Attack" {}
  }
  transition "Punch" to="Idle" {}
})"},
    {Code::DeadEnd, "dead-end", Severity::Hint, "No way leads back",
     "None of its own transitions leaves this state, or this group of states, so the character is stuck there. "
     "Games end a life in a single state that an `any` transition leads straight to, that has no clip, or that a "
     "script waits for; those get no hint. Nor does what the entry runs into without a cond, as after an intro, "
     "or any state if an `any` transition leads to the entry. In a project it also marks a state whose clip plays "
     "once, and whose only ways out are presses that cut the clip short: an attack that has cancels, but no end.",
     R"(controller {
  param "Attack" kind=trigger {}
  state "Idle" {}
  state "Punch" clip=asset("c11b0000000000000000000000000001") {}
  transition "Idle" to="Punch" {
    cond "Attack" {}
  }
})"},
    {Code::MissingMove, "missing-move", Severity::Hint, "A state lacks a move that its peers have",
     "A move is a target with its conds. Four or more states each share three moves with this one, and all of them "
     "have a further move, for whose conds this one has no transition. Failing that, the same is asked of the "
     "states that share four. The quick fix copies the move.",
     "controller {\n  … Idle, Walk, Run, Skid and Land can jump, fall and attack; all but Run can roll …\n}"},
    {Code::LateExit, "late-exit", Severity::Hint, "An exitTime that looks like frames",
     "An exitTime counts plays of the clip. With 3 or more on a clip that plays once, the character stands still "
     "for all plays but the first.",
     R"(transition "Punch" to="Idle" exitTime=24 {})", true},
    {Code::InexactFloat, "inexact-float", Severity::Hint, "A float that no script can give",
     "A script's float has 32 bits, and the cond's value has 64. No 32-bit float is exactly 0.7, so `eq` never holds "
     "for what a script sets, and `ne` always does. Whole numbers, halves and quarters are exact.",
     R"(controller {
  param "Speed" kind=float {}
  state "Idle" {}
  state "Walk" {}
  transition "Idle" to="Walk" {
    cond "Speed" op=eq value=0.7 {}
  }
})"},
    {Code::UnusedAsset, "unused-asset", Severity::Hint, "An asset that nothing uses",
     "Nothing refers to this clip or controller, no script has a string that could name it, and the project is not "
     "`native`. It also marks a `.meta` whose file is gone. If that file was plainly moved or renamed, the quick "
     "fix puts the `.meta` beside it again.",
     "assets/wave.aeanim.meta, without assets/wave.aeanim", true},
    {Code::MissingMeta, "missing-meta", Severity::Hint, "A clip or controller has no id yet",
     "Nothing can refer to it until it has a `.meta` file. The engine writes one when it next scans the project; "
     "the quick fix writes it now.",
     "assets/wave.aeanim, without assets/wave.aeanim.meta", true},
    {Code::TooManyProblems, "too-many-problems", Severity::Hint, "More problems than are shown",
     "A file reports at most 1,000 diagnostics, errors first.",
     "controller {\n  … 1,001 mistakes …\n}"},
};
// clang-format on

std::array<CodeInfo, codeCount> rowsByCode() {
  std::array<CodeInfo, codeCount> table{};
  for (const std::span<const CodeInfo> rows : {std::span<const CodeInfo>(generalCodeRows), formatCodes()}) {
    for (const CodeInfo& row : rows) {
      table[static_cast<std::size_t>(row.code)] = row;
    }
  }
  return table;
}

} // namespace

std::span<const CodeInfo> codeTable() {
  static const std::array<CodeInfo, codeCount> table = rowsByCode();
  return table;
}

} // namespace aetext::language
