#pragma once

// One mistake each: where it is reported, what the message says, and what its first fix gives.

#include "language/document.hpp"
#include "support/strings.hpp"

namespace aetext::testing {

struct Mistake {
  std::string_view code;
  /// Members of a controller or, after `@`, of a clip; after `!`, a whole file. `CLIP` stands for an asset.
  std::string_view fixture;
  std::string_view says;
  /// Empty if there is no fix.
  std::string_view fixed = {};
};

inline std::string wholeFile(std::string_view fixture) {
  constexpr std::string_view controllerHead = R"(controller version=1 {
  param "Speed" kind=float {}
  param "Count" kind=int {}
  param "Ground" kind=bool {}
  param "Press" kind=trigger {}
  state "Idle" {}
  state "Run" {}
  )";
  const std::string text =
      replaceAll(std::string(fixture), "CLIP", R"(asset("c11b0000000000000000000000000001"))");
  if (text.starts_with('!')) {
    return text.substr(1);
  }
  const bool isClip = text.starts_with('@');
  const std::string members = replaceAll(text.substr(isClip ? 1 : 0), "\n", "\n  ");
  return std::string(isClip ? "anim version=1 length=0.25 fps=24 {\n  " : controllerHead) + members + "\n}\n";
}

inline language::Document documentOf(std::string text) {
  const bool isClip = text.find("anim") < text.find("controller");
  return language::Document(std::move(text), isClip ? schema::FileKind::Clip : schema::FileKind::Controller);
}

/// The small fixtures leave states unreached and params unused, so faded hints count only when `wanted`.
inline std::vector<language::Diagnostic> problemsOf(const language::Document& document,
                                                    std::string_view wanted = {}) {
  std::vector<language::Diagnostic> problems = document.diagnostics();
  std::erase_if(problems, [&](const language::Diagnostic& found) {
    return infoFor(found.code).faded && infoFor(found.code).name != wanted;
  });
  sortAndLimit(problems);
  return problems;
}

// clang-format off
inline const std::vector<Mistake> mistakes = {
    // Habits from other formats.
    {"syntax", R"(entry="Idle" «// it's "the" start»)", "no comments", R"(entry="Idle")"},
    {"syntax", "«# 3 o'clock»\nentry=Idle", "no comments", "entry=Idle"},
    {"syntax", "«/* a \" {\nb */» entry=Idle", "no comments", "entry=Idle"},
    {"syntax", "entry=«'Idle'»", "single quotes", R"(entry="Idle")"},
    {"syntax", "state «“Bob’s”» {}\nentry=\"Bob’s\"", "curly quotes", "state \"Bob’s\" {}\nentry=\"Bob’s\""},
    {"syntax", "state «Walk Fast» {}\nentry=\"Walk Fast\"", "double quotes", "state \"Walk Fast\" {}\nentry=\"Walk Fast\""},
    {"syntax", "state \"Бег\" {}\nentry=«Бег»", "Without quotes", "state \"Бег\" {}\nentry=\"Бег\""},
    {"syntax", R"(entry«:» "Idle")", "colon", R"(entry="Idle")"},
    {"syntax", R"(entry="Idle"«;»)", "semicolon", R"(entry="Idle")"},
    {"syntax", R"(state "S" pos=[1, 2«,»] {})", "trailing comma", R"(state "S" pos=[1, 2] {})"},
    {"syntax", R"(state "S" speed=1«,»loop=once {})", "comma", R"(state "S" speed=1 loop=once {})"},
    {"syntax", R"(state "S" {}«,»)", "comma", R"(state "S" {})"},
    {"syntax", R"(state "S" speed=«1,5» {})", "decimal comma", R"(state "S" speed=1.5 {})"},
    {"syntax", R"(state "S" speed=«.5» {})", "0.5", R"(state "S" speed=0.5 {})"},
    {"syntax", R"(state "S" speed=«1.5f» {})", "suffix", R"(state "S" speed=1.5 {})"},
    {"syntax", R"(state "S" pos«=(1, 2)» {})", "square brackets", R"(state "S" pos=[1, 2] {})"},
    {"syntax", R"(transition "Idle" to="Run" { cond "Speed" op=«>=» value=1 {} })", "op=ge",
     R"(transition "Idle" to="Run" { cond "Speed" op=ge value=1 {} })"},
    {"syntax", R"(transition "Idle" to="Run" { cond "Speed" «> 1» {} })", "op=gt value=1",
     R"(transition "Idle" to="Run" { cond "Speed" op=gt value=1 {} })"},
    {"syntax", R"(transition "Idle" «-> "Run"» {})", "`to`", R"(transition "Idle" to="Run" {})"},
    {"syntax", R"(@track "" prop="A.b" kind=color { key t=0 v=«#ff8000» {} })", "8 hex digits",
     R"(@track "" prop="A.b" kind=color { key t=0 v=#ff8000ff {} })"},
    {"syntax", "state «\"S\"»\nentry=\"S\"", "braces", "state \"S\" {}\nentry=\"S\""},
    {"syntax", "transition \"Idle\" to=«\"Run\"»\n  cond \"Ground\" {}", "braces",
     "transition \"Idle\" to=\"Run\" {\n  cond \"Ground\" {}\n}"},
    {"syntax", "state«\u00A0»\"S\" {}", "no-break space", R"(state "S" {})"},
    {"syntax", "!«\uFEFF»controller { state \"S\" {} }", "byte order mark", R"(!controller { state "S" {} })"},
    {"syntax", "«<<<<<<< ours»\nstate \"P\" {}\n=======\nstate \"P\" speed=2 {}\n>>>>>>> theirs", "merge conflict",
     R"(state "P" {})"},

    // Slips of the hand.
    {"syntax", R"(state «"Walk Fast» speed=2 {})", "closing quote", R"(state "Walk Fast" speed=2 {})"},
    {"syntax", R"(transition «Idle"» to="Run" {})", "opening quote", R"(transition "Idle" to="Run" {})"},
    {"syntax", R"(state "a«\b»" {})", "escape", R"(state "a\\b" {})"},
    {"syntax", R"(state "S" «speed» 2 {})", "`=`", R"(state "S" speed=2 {})"},
    {"syntax", R"(entry «"Idle"»)", "`=`", R"(entry="Idle")"},
    {"syntax", R"(@event «t0.1» name="Hit" {})", "`=`", R"(@event t=0.1 name="Hit" {})"},
    {"syntax", R"(transition "Idle" to="Run" duration=«1»exitTime=1 {})", "exponent",
     R"(transition "Idle" to="Run" duration=1 exitTime=1 {})"},
    {"syntax", R"(state "S" pos=[«1» 2] {})", "`,`", R"(state "S" pos=[1, 2] {})"},
    {"syntax", R"(state "S" pos=«1», 2] {})", "`[`", R"(state "S" pos=[1, 2] {})"},
    {"syntax", R"(state "S" pos=[1, «2» {})", "`]`", R"(state "S" pos=[1, 2] {})"},
    {"syntax", R"(state "S" clip=«asset(c11b0000000000000000000000000001)» {})", "quotes", R"(state "S" clip=CLIP {})"},
    {"syntax", R"(state "S" speed«=» {})", "Missing value"},
    {"syntax", R"(state "S" speed=«1e999» {})", "64 bits"},
    {"syntax", R"(transition "Idle" to=Walk «Fast» {})", "needs `=`"},
    {"syntax", "«tra»", "unfinished"},
    {"syntax", R"(state «"S"» })", "`{`", R"(state "S" {})"},
    {"syntax", "transition \"Idle\" to=\"Run\" «{»\n  cond \"Ground\" {}\nstate \"S\" {}", "never closed",
     "transition \"Idle\" to=\"Run\" {\n  cond \"Ground\" {}\n}\nstate \"S\" {}"},
    {"syntax", "!controller {\nstate \"A\" «{»\nstate \"B\" {}\n}\n", "never closed",
     "!controller {\nstate \"A\" {}\nstate \"B\" {}\n}\n"},
    {"syntax", "transition \"Idle\" to=\"Run\" {\n  cond \"Ground\" {}«}»\n  cond \"Press\" {}\n}", "closes nothing",
     "transition \"Idle\" to=\"Run\" {\n  cond \"Ground\" {}\n  cond \"Press\" {}\n}"},
    {"syntax", "!controller {\n  state \"A\" {}\n«}»\n  state \"B\" {}\n", "one block",
     "!controller {\n  state \"A\" {}\n  state \"B\" {}\n}\n"},
    {"syntax", "!controller {\n  state \"A\" {«}»\n", "file ends", "!controller {\n  state \"A\" {}\n}\n"},

    // What the engine refuses in a controller.
    {"ANC006", "«stat» \"S\" {}\nentry=\"S\"", "`state`", "state \"S\" {}\nentry=\"S\""},
    {"ANC006", R"(transition "Idle" to="Idle" «exittime»=1 {})", "`exitTime`", R"(transition "Idle" to="Idle" exitTime=1 {})"},
    {"ANC006", R"(state "S" «colour»=1 {})", "It takes clip", R"(state "S" {})"},
    {"ANC006", R"(transition «from»="Idle" to="Run" {})", "label", R"(transition "Idle" to="Run" {})"},
    {"ANC006", "state \"S\" {\n  «speed»=2\n}", "before the opening brace", R"(state "S" speed=2 {})"},
    {"ANC006", "!controller «entry»=\"A\" {\n  state \"A\" {}\n}", "inside the braces",
     "!controller {\n  entry=\"A\"\n  state \"A\" {}\n}"},
    {"ANC006", R"(«cond» "Ground" {})", "inside a transition"},
    {"ANC006", R"(«param» "P" default=true {})", "needs `kind`", R"(param "P" default=true kind=bool {})"},
    {"ANC006", R"(«param» "P" {} transition "Idle" to="Run" { cond "P" {} })", "bool, int, float or trigger",
     R"(param "P" kind=bool {} transition "Idle" to="Run" { cond "P" {} })"},
    {"ANC006", R"(«transition» "Idle" exitTime=1 {})", "needs `to`", R"(transition "Idle" exitTime=1 to="Run" {})"},
    {"ANC006", R"(transition "Idle" to="Run" { «cond» "Ground" op=eq {} })", "needs `value`",
     R"(transition "Idle" to="Run" { cond "Ground" op=eq value=true {} })"},
    {"ANC006", R"(state "S" loop=«true» {})", "Did you mean loop?", R"(state "S" loop=loop {})"},
    {"ANC006", R"(state "S" pos=«[1]» {})", "2 numbers"},
    {"ANC006", R"(state "S" clip=«"c11b0000000000000000000000000001"» {})", "asset(", R"(state "S" clip=CLIP {})"},
    {"ANC006", R"(param "P" kind=int default=«1.0» {})", "whole number", R"(param "P" kind=int default=1 {})"},
    {"ANC006", R"(param "P" kind=trigger «default=true» {})", "no default", R"(param "P" kind=trigger {})"},
    {"ANC006", R"(state «"any"» {})", "every state"},
    {"ANC006", "state \"S\" {}\nstate «\"\\u0053\"» {}", "already", R"(state "S" {})"},
    {"ANC006", R"(transition "Idle" to="Run" { «cond» "Speed" op=gt {} })", "needs `value`",
     R"(transition "Idle" to="Run" { cond "Speed" op=gt value=0 {} })"},
    {"ANC006", R"(!controller version=«2» { state "S" {} })", "version 1", R"(!controller version=1 { state "S" {} })"},
    {"ANC001", R"(transition "Idle" to="Run" { cond «"Gronud"» {} })", R"(Did you mean "Ground"?)",
     R"(transition "Idle" to="Run" { cond "Ground" {} })"},
    {"ANC001", "!controller {\n  state \"A\" {}\n  transition \"A\" to=\"A\" exitTime=1 { cond «\"Ammo\"» op=eq value=2 {} }\n}", "no param",
     "!controller {\n  param \"Ammo\" kind=int {}\n  state \"A\" {}\n  transition \"A\" to=\"A\" exitTime=1 { cond \"Ammo\" op=eq value=2 {} }\n}"},
    {"ANC001", R"(transition "Idle" to="Run" { cond «"Count"» value=2 {} })", "is an int",
     R"(transition "Idle" to="Run" { cond "Count" op=eq value=2 {} })"},
    {"ANC001", R"(transition "Idle" to="Run" { cond "Press" op=«eq» value=true {} })", "trigger",
     R"(transition "Idle" to="Run" { cond "Press" {} })"},
    {"ANC002", R"(entry=«idle»)", R"(Did you mean "Idle"?)", R"(entry="Idle")"},
    {"ANC002", R"(transition "Idle" to=«"Crouch"» {})", "no state", "state \"Crouch\" {}\ntransition \"Idle\" to=\"Crouch\" {}"},
    {"ANC002", R"(transition «"Any"» to="Run" {})", R"("any")", R"(transition "any" to="Run" {})"},
    {"ANC002", R"(transition "Idle" to=«"any"» {})", "only be the source"},
    {"ANC002", "!«controller» {}", "at least one", "!controller {\n  state \"Idle\" {}\n}"},
    {"ANC003", R"(«transition "Run" to="Run"» { cond "Press" {} })", "exitTime=0",
     R"(transition "Run" to="Run" exitTime=0 { cond "Press" {} })"},
    {"ANC003", R"(«transition "Run" to="Run"» { cond "Ground" {} })", "exitTime=1",
     R"(transition "Run" to="Run" exitTime=1 { cond "Ground" {} })"},
    {"ANC005", "transition \"any\" to=\"Run\" {}\n«transition \"Run\" to=\"Idle\"» {}", R"("Idle" → "Run" → "Idle")",
     "transition \"any\" to=\"Run\" {}\ntransition \"Run\" to=\"Idle\" exitTime=1 {}"},

    // What it refuses in a clip.
    {"ANM001", R"(@track "" prop="A.b" kind=«float» { key t=0 v=1 {} })", "float32?",
     R"(@track "" prop="A.b" kind=float32 { key t=0 v=1 {} })"},
    {"ANM001", R"(@track "" prop="A.b" kind=bool { key t=0 «value»=true {} })", "`v`",
     R"(@track "" prop="A.b" kind=bool { key t=0 v=true {} })"},
    {"ANM001", R"(@track "" prop="A.b" kind=vec2 { «key» t=0 {} })", "needs `v`",
     R"(@track "" prop="A.b" kind=vec2 { key t=0 v=[0, 0] {} })"},
    {"ANM001", R"(@«track» "" prop="A.b" { key t=0 v=[1, 2] {} })", "needs `kind`",
     R"(@track "" prop="A.b" kind=vec2 { key t=0 v=[1, 2] {} })"},
    {"ANM001", R"(@track "" prop="A.b" kind=color { «key» t=0 v=#00000000 tangent=free in=[1, 1, 1, 1] {} })", "needs `out`",
     R"(@track "" prop="A.b" kind=color { key t=0 v=#00000000 tangent=free in=[1, 1, 1, 1] out=[0, 0, 0, 0] {} })"},
    {"ANM001", R"(@«frames» "" {})", "needs `sprites`",
     "@frames \"\" {\n  sprites=[asset(\"00000000000000000000000000000000\")]\n}"},
    {"ANM001", R"(!«anim» { event t=2.5 name=Hit {} })", "needs `length`", R"(!anim length=2.5 { event t=2.5 name=Hit {} })"},
    {"ANM001", R"(@«track» "" prop="A.b" kind=color {})", "one key", "@track \"\" prop=\"A.b\" kind=color {\n  key t=0 v=#ffffffff {}\n}"},
    {"ANM001", R"(@track "Arm" prop="transform.position" kind=vec2 «root=true» { key t=0 v=[0, 0] {} })", "Root motion",
     R"(@track "Arm" prop="transform.position" kind=vec2 { key t=0 v=[0, 0] {} })"},
    {"ANM001", R"(@event «"Hit"» t=0 {})", "not a label", R"(@event name="Hit" t=0 {})"},
    {"ANM001", R"(@frames "" «sprites»=[CLIP] {})", "inside the braces", "@frames \"\" {\n  sprites=[CLIP]\n}"},
    {"ANM001", R"(@frames "" { sprites=[CLIP] durations=«[1, 2]» })", "each sprite (1)"},
    {"ANM001", "!anim {\n  «length»=1\n}", "before the opening brace", "!anim length=1 {}"},
    {"ANM002", R"(!anim length=«"1"» {})", "above 0", "!anim length=1 {}"},
    {"ANM002", R"(!anim length=1 { event t=«1.5» name=Hit {} })", "past the clip's end", "!anim length=1.5 { event t=1.5 name=Hit {} }"},
    {"ANM002", R"(@frames "" { sprites=[CLIP, CLIP, CLIP, CLIP, «CLIP»] })", "Sprite 5 of 5",
     R"(@frames "" fps=24 { sprites=[CLIP, CLIP, CLIP, CLIP, CLIP] })"},
    {"ANM002", R"(!anim length=0.7 { frames "" fps=10 { sprites=[CLIP, CLIP, CLIP, CLIP, CLIP, CLIP, CLIP, «CLIP»] } })", "0.70000005",
     R"(!anim length=0.8 { frames "" fps=10 { sprites=[CLIP, CLIP, CLIP, CLIP, CLIP, CLIP, CLIP, CLIP] } })"},

    // What it takes, but misreads or ignores.
    {"wrong-type", R"(state "S" speed=«"2"» {})", "freezes", R"(state "S" speed=2 {})"},
    {"wrong-type", R"(transition "Idle" to="Run" interrupt=«1» {})", "as false", R"(transition "Idle" to="Run" interrupt=true {})"},
    {"wrong-type", R"(transition "Idle" to="Run" { cond "Count" op=ne value=«1.5» {} })", "always holds",
     R"(transition "Idle" to="Run" { cond "Count" op=ne value=2 {} })"},
    {"wrong-type", R"(transition "Idle" to="Run" { cond "Speed" op=gt value=«true» {} })", "with 1",
     R"(transition "Idle" to="Run" { cond "Speed" op=gt value=1 {} })"},
    {"no-effect", R"(transition "Idle" to="Run" { cond "Ground" «value=false» {} })", "is true",
     R"(transition "Idle" to="Run" { cond "Ground" op=eq value=false {} })"},
    {"no-effect", R"(state "S" loop=once «loop=never» {})", "only the first", R"(state "S" loop=once {})"},
    {"no-effect", "entry=Idle\n«entry=Run»", "only the first", "entry=Idle"},
    {"no-effect", R"(@track "" prop="A.b" kind=float32 { key t=0 v=1 «in=2» {} })", "tangent=free",
     R"(@track "" prop="A.b" kind=float32 { key t=0 v=1 {} })"},
    {"no-effect", R"(@frames "" «fps=5» { sprites=[CLIP] durations=[1] })", "beside", R"(@frames "" { sprites=[CLIP] durations=[1] })"},
    {"no-effect", R"(@track "" prop="A.b" kind=enum «numeric=true» { key t=0 v=1 {} })", "int32",
     R"(@track "" prop="A.b" kind=enum { key t=0 v=1 {} })"},
    {"no-effect", R"(@event «"Hit"» t=0 name="Hit" {})", "label", R"(@event t=0 name="Hit" {})"},
    {"no-effect", R"(@track "" prop="A.b" kind=enum { «key t=0 v=1» {} key t=0 v=2 {} })", "later key",
     R"(@track "" prop="A.b" kind=enum { key t=0 v=2 {} })"},
    {"no-effect", R"(@frames "" { sprites=[CLIP, CLIP, CLIP, «CLIP»] })", "very end",
     R"(@frames "" fps=24 { sprites=[CLIP, CLIP, CLIP, CLIP] })"},
    {"ANM004", "@frames \"Arm\" { sprites=[CLIP] }\ntrack \"./Arm\" prop=«\"engine.SpriteRenderer.Sprite\"» kind=assetRef { key t=0 v=CLIP {} }",
     "already drives", R"(@frames "Arm" { sprites=[CLIP] })"},

    // What the machine will not do.
    {"dead-transition", "entry=Idle\n«transition \"Idle\" to=\"Run\"» { cond \"Count\" op=gt value=1 {} cond \"Count\" op=lt value=2 {} }",
     "contradict", "entry=Idle"},
    {"dead-transition", "state \"S\" clip=CLIP speed=0 {}\n«transition \"S\" to=\"Run\"» exitTime=1 {}", "stands still",
     "state \"S\" clip=CLIP speed=0 {}"},
    {"dead-transition", "transition \"Idle\" to=\"Run\" {\n  cond \"Speed\" op=gt value=1 {}\n}\n«transition \"Idle\" to=\"Run\"» duration=1 {\n  cond \"Speed\" op=gt value=5 {}\n}",
     "tried first",
     "transition \"Idle\" to=\"Run\" duration=1 {\n  cond \"Speed\" op=gt value=5 {}\n}\ntransition \"Idle\" to=\"Run\" {\n  cond \"Speed\" op=gt value=1 {}\n}"},
    {"dead-transition", "state \"S\" {}\n«transition \"Idle\" to=\"S\"» { cond \"Ground\" {} cond \"Press\" {} }\ntransition \"any\" to=\"Run\" { cond \"Ground\" {} }",
     "before a state's own",
     "state \"S\" {}\ntransition \"Idle\" to=\"S\" { cond \"Ground\" {} cond \"Press\" {} }\ntransition \"Idle\" to=\"Run\" { cond \"Ground\" {} }\ntransition \"S\" to=\"Run\" { cond \"Ground\" {} }"},
    {"flip-flop", "transition \"Idle\" to=\"Run\" { cond \"Speed\" op=gt value=0.1 {} }\n«transition \"Run\" to=\"Idle\"» { cond \"Speed\" op=lt value=0.5 {} }",
     "While Speed = 0.2"},
    {"flip-flop", "state \"S\" {}\ntransition \"any\" to=\"Run\" { cond \"Ground\" {} }\n«transition \"any\" to=\"S\"» { cond \"Count\" op=eq value=3 {} }",
     "Count = 3 and Ground = true"},
    {"lost-trigger", "«transition \"any\" to=\"Run\"» duration=0.1 { cond \"Press\" {} }\ntransition \"Run\" to=\"Idle\" duration=0.1 { cond \"Ground\" {} }", "during a blend",
     "transition \"any\" to=\"Run\" duration=0.1 interrupt=true { cond \"Press\" {} }\ntransition \"Run\" to=\"Idle\" duration=0.1 { cond \"Ground\" {} }"},
    {"lost-trigger", "state \"S\" clip=CLIP {}\n«transition \"S\" to=\"Run\"» exitTime=1 { cond \"Press\" {} }\ntransition \"S\" to=\"Idle\" exitTime=1 {}", "is left at 1",
     "state \"S\" clip=CLIP {}\ntransition \"S\" to=\"Run\" exitTime=0.5 { cond \"Press\" {} }\ntransition \"S\" to=\"Idle\" exitTime=1 {}"},
    {"skipped-state", "state «\"S\"» clip=CLIP {}\ntransition \"S\" to=\"Idle\" {}", "does not wait",
     "state \"S\" clip=CLIP {}\ntransition \"S\" to=\"Idle\" exitTime=1 {}"},
    {"skipped-state", "state «\"S\"» clip=CLIP {}\ntransition \"any\" to=\"S\" { cond \"Press\" {} }\ntransition \"any\" to=\"Run\" { cond \"Ground\" {} }",
     "pressed while Ground"},
    {"unreachable-state", R"(!controller { state "A" {} state «"B"» {} })", "No way leads"},
    {"unused-param", R"(!controller { param «"P"» kind=int {} state "A" {} })", "No cond reads", R"(!controller { state "A" {} })"},
};
// clang-format on

} // namespace aetext::testing
