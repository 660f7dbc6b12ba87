// Controllers and clips.

#include "schema/tables/tables.hpp"

namespace aetext::schema {
namespace {

// clang-format off
constexpr Choice easeChoices[] = {
    {"linear", "At a constant rate."},
    {"none", "Another name for `linear`."},
    {"inQuad", "Starts gently."},
    {"outQuad", "Ends gently."},
    {"inOutQuad", "Starts and ends gently."},
    {"inCubic", "Starts slowly."},
    {"outCubic", "Ends slowly."},
    {"inOutCubic", "Starts and ends slowly."},
    {"inSine", "Starts a little slower than it ends."},
    {"outSine", "Ends a little slower than it starts."},
    {"inOutSine", "Slows a little at both ends."},
    {"inExpo", "Barely moves at first, then rushes."},
    {"outExpo", "Rushes, then barely moves."},
    {"inOutExpo", "Makes nearly all of the change in the middle."},
    {"inBack", "Pulls back before it starts."},
    {"outBack", "Overshoots, then settles."},
    {"inOutBack", "Pulls back at the start and overshoots at the end."},
    {"inElastic", "Swings ever wider, then snaps to the end."},
    {"outElastic", "Snaps to the end and swings around it."},
    {"inOutElastic", "Swings around both ends."},
    {"inBounce", "Bounces off the start."},
    {"outBounce", "Bounces on the end."},
    {"inOutBounce", "Bounces at both ends."},
};

constexpr Choice paramKindChoices[] = {
    {"bool", "True or false. It keeps its value until a script changes it."},
    {"int", "A whole number."},
    {"float", "A number. A script's value is rounded to 32 bits, so 0.1 from a script is just above `0.1` here."},
    {"trigger", "A press. It lasts one tick and is then cleared, whether or not a transition used it."},
};

constexpr Choice loopChoices[] = {
    {"once", "Plays to the end and holds the last pose."},
    {"loop", "Starts over at the end."},
    {"pingPong", "Plays forwards, then backwards, and so on."},
};

constexpr Choice blendEventChoices[] = {
    {"dominant", "Only the events of the state that has more weight."},
    {"both", "The events of both states."},
    {"incoming", "Only the events of the state being entered."},
};

constexpr Choice opChoices[] = {
    {"set", "The bool is true, or the trigger was pressed. `value` is ignored."},
    {"eq", "Equal to `value`. For a bool, int or float."},
    {"ne", "Not equal to `value`. For a bool, int or float."},
    {"gt", "Greater than `value`. For an int or float."},
    {"ge", "Greater than or equal to `value`. For an int or float."},
    {"lt", "Less than `value`. For an int or float."},
    {"le", "Less than or equal to `value`. For an int or float."},
};

constexpr Choice trackKindChoices[] = {
    {"float32", "A number."},
    {"float64", "A number. Keys are still rounded to 32 bits."},
    {"vec2", "A list of 2 numbers."},
    {"vec3", "A list of 3 numbers."},
    {"vec4", "A list of 4 numbers."},
    {"color", "`#RRGGBBAA`, or a list of 4 numbers from 0 to 1."},
    {"rect", "A list of 4 numbers: x, y, width and height."},
    {"quat", "A rotation as a list of 4 numbers. It turns the shorter way."},
    {"int32", "A whole number. It steps, unless the track is `numeric`."},
    {"int64", "A whole number. It steps, unless the track is `numeric`."},
    {"bool", "`true` or `false`. It always steps."},
    {"enum", "The number of one of a field's options. It always steps."},
    {"assetRef", "An `asset(\"…\")`, such as a sprite. It always steps."},
};

constexpr Choice authorityChoices[] = {
    {"presentation", "An animated transform is only drawn. Scripts and physics do not see it."},
    {"simulation", "An animated transform really moves the node."},
};

constexpr Choice onEndChoices[] = {
    {"hold", "The property keeps the track's last value."},
    {"restore", "The property gets back the value that it had before the clip."},
};

constexpr Choice interpChoices[] = {
    {"bezier", "A smooth curve to the next key, shaped by the tangents of both."},
    {"linear", "A straight line to the next key."},
    {"step", "Holds this value until the next key."},
};

constexpr Choice tangentChoices[] = {
    {"auto", "Smooth, and flat at a peak so that the curve does not overshoot."},
    {"linear", "Each side points at the neighbouring key."},
    {"free", "The slopes written in `in` and `out`."},
};

constexpr Choice eventModeChoices[] = {
    {"gameplay", "Fires on the fixed step that passes it, the same in every replay."},
    {"presentation", "Fires when the drawn time passes it. For sounds and effects."},
    {"preview", "Fires only in the editor's preview."},
};

constexpr PropertySpec versionProperty = {
    .name = "version", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "The version of the format. The engine refuses a file whose version is 2 or more.", .example = "1"};

constexpr PropertySpec authorityProperty = {
    .name = "authority", .type = ValueType::Choice,
    .help = "Whether the game's logic sees an animated transform.",
    .fallback = "presentation", .example = "simulation", .choices = authorityChoices};

constexpr PropertySpec controllerProperties[] = {
    versionProperty,
    {.name = "ease", .type = ValueType::Choice, .help = "How the new state's weight grows during every blend.",
     .fallback = "inOutQuad", .example = "linear", .choices = easeChoices},
    {.name = "entryPos", .type = ValueType::LoosePoint, .help = "Where the graph draws Entry.", .example = "[0, 0]",
     .placesBox = true},
    {.name = "anyPos", .type = ValueType::LoosePoint, .help = "Where the graph draws Any State.", .example = "[0, 0]",
     .placesBox = true},
    {.name = "entry", .type = ValueType::StateName,
     .help = "The state in which the machine starts. Without it, that is the first state.",
     .example = "\"\"", .place = Place::Field},
};

constexpr PropertySpec paramProperties[] = {
    {.name = "kind", .type = ValueType::Choice, .help = "What the param holds, which decides the ops that fit it.",
     .example = "float", .choices = paramKindChoices, .required = true},
    {.name = "default", .type = ValueType::ParamDefault,
     .help = "The value until a script sets one: 0 or false if absent. A trigger takes none.", .example = "0"},
};

constexpr PropertySpec stateProperties[] = {
    {.name = "clip", .type = ValueType::Asset,
     .help = "The clip that the state plays. A state without one plays nothing, and has reached every `exitTime`.",
     .example = "asset(\"00000000000000000000000000000000\")", .asset = AssetKind::Clip},
    {.name = "speed", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "How fast the state's time runs. At 0 it stands still, and below 0 it runs backwards.",
     .fallback = "1", .example = "1"},
    {.name = "loop", .type = ValueType::Choice, .help = "Replaces the clip's own loop mode in this state.",
     .example = "loop", .choices = loopChoices},
    {.name = "pos", .type = ValueType::Point,
     .help = "Where the graph draws the state. The engine's grid is 220 by 110.", .example = "[0, 0]", .placesBox = true},
    {.name = "events", .type = ValueType::Choice, .help = "Whose clip events fire while this state blends in.",
     .fallback = "dominant", .example = "both", .choices = blendEventChoices},
};

constexpr PropertySpec transitionProperties[] = {
    {.name = "to", .type = ValueType::StateName, .help = "The state that the transition enters, at time 0.",
     .example = "\"\"", .required = true},
    {.name = "duration", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "Seconds of blend. At 0 the switch is instant, and another transition may follow in the same tick.",
     .fallback = "0", .example = "0.1"},
    {.name = "exitTime", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "How many plays of the source's clip must be over: 1 is one whole play, 0.5 is half. "
             "Without it the transition does not wait.", .example = "1"},
    {.name = "interrupt", .type = ValueType::Bool, .misfit = Verdict::Misread,
     .help = "Lets the transition fire during a blend.",
     .fallback = "false", .example = "true"},
};

constexpr PropertySpec condProperties[] = {
    {.name = "op", .type = ValueType::Choice, .help = "How the param is tested.",
     .fallback = "set", .example = "eq", .choices = opChoices},
    {.name = "value", .type = ValueType::Scalar,
     .help = "What the param is compared with. Every op needs it but `set`, which ignores it.", .example = "0"},
};

constexpr PropertySpec animProperties[] = {
    versionProperty,
    {.name = "length", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "Seconds, above 0. Every key, event and sprite must start within it.", .example = "1", .required = true,
     .ownCheck = true},
    {.name = "fps", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "The grid that the engine's editor snaps keys to. It does not set the rate of `frames`.", .example = "12"},
    {.name = "loop", .type = ValueType::Choice, .help = "What happens at the end of the clip.",
     .fallback = "once", .example = "loop", .choices = loopChoices},
};

constexpr PropertySpec trackProperties[] = {
    {.name = "prop", .type = ValueType::PropertyPath,
     .help = "The property to drive, such as `SpriteRenderer.tint`, `transform.position.x` or `script/Name.Field`.",
     .example = "\"transform.position\"", .required = true},
    {.name = "kind", .type = ValueType::Choice, .help = "The type of the property, and so the shape of each key's `v`.",
     .example = "float32", .choices = trackKindChoices, .required = true},
    {.name = "numeric", .type = ValueType::Bool, .misfit = Verdict::Misread,
     .help = "Makes an int track pass through the numbers between its keys.", .fallback = "false", .example = "true",
     .ownCheck = true},
    {.name = "root", .type = ValueType::Bool, .misfit = Verdict::Misread,
     .help = "Root motion: the change of this track moves the node. It needs the label `\"\"`, "
             "`prop=\"transform.position\"` and `kind=vec2`.", .fallback = "false", .example = "true"},
    authorityProperty,
    {.name = "onEnd", .type = ValueType::Choice,
     .help = "What an AnimationPlayer does with the property when the clip ends. A controller ignores it.",
     .fallback = "hold", .example = "restore", .choices = onEndChoices},
};

constexpr PropertySpec keyProperties[] = {
    {.name = "t", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "Seconds from the clip's start. Of two keys at one time, the later in the file wins.",
     .example = "0", .required = true},
    {.name = "v", .type = ValueType::KeyValue, .help = "The property's value at this time.",
     .example = "0", .required = true},
    {.name = "interp", .type = ValueType::Choice, .help = "How the value goes from this key to the next.",
     .fallback = "bezier", .example = "linear", .choices = interpChoices},
    {.name = "tangent", .type = ValueType::Choice, .help = "Where a curve's slopes at this key come from.",
     .fallback = "auto", .example = "free", .choices = tangentChoices},
    {.name = "in", .type = ValueType::KeySlope,
     .help = "The slope arriving at this key, in units a second. Read only with `tangent=free`.", .example = "0"},
    {.name = "out", .type = ValueType::KeySlope,
     .help = "The slope leaving this key, in units a second. Read only with `tangent=free`.", .example = "0"},
};

constexpr PropertySpec framesProperties[] = {
    {.name = "start", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "When the first sprite shows, in seconds.",
     .fallback = "0", .example = "0"},
    {.name = "fps", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "Sprites a second, above 0, whatever the anim's `fps` is. Not read when there are `durations`.",
     .fallback = "12", .example = "12", .ownCheck = true},
    {.name = "prop", .type = ValueType::PropertyPath, .help = "The property that the sprites go to.",
     .fallback = "\"SpriteRenderer.sprite\"", .example = "\"SpriteRenderer.sprite\"", .ownCheck = true},
    {.name = "flipProp", .type = ValueType::PropertyPath, .help = "The property that `flipX` goes to.",
     .fallback = "\"SpriteRenderer.flipX\"", .example = "\"SpriteRenderer.flipX\"", .ownCheck = true},
    authorityProperty,
    {.name = "sprites", .type = ValueType::Asset, .help = "The sprites, in order. At least one.",
     .example = "[]", .required = true, .place = Place::Field, .isList = true, .asset = AssetKind::Sprite,
     .ownCheck = true},
    {.name = "durations", .type = ValueType::Number,
     .help = "How long each sprite shows, in seconds above 0. One for each sprite.",
     .example = "[]", .place = Place::Field, .isList = true, .ownCheck = true},
    {.name = "flipX", .type = ValueType::Bool, .help = "Whether each sprite is mirrored. One for each sprite.",
     .example = "[]", .place = Place::Field, .isList = true, .ownCheck = true},
};

constexpr PropertySpec eventProperties[] = {
    {.name = "t", .type = ValueType::Number, .misfit = Verdict::Misread,
     .help = "Seconds from the clip's start.",
     .example = "0", .required = true},
    {.name = "name", .type = ValueType::EventName,
     .help = "An event that `project.aego` declares, or one of the built-in `Footstep` and `Hit`.",
     .example = "\"Hit\"", .required = true},
    {.name = "payload", .type = ValueType::Scalar, .help = "A value that scripts get with the event.", .example = "1"},
    {.name = "mode", .type = ValueType::Choice, .help = "When the event fires.",
     .fallback = "gameplay", .example = "presentation", .choices = eventModeChoices},
};

constexpr std::string_view nodePathHelp =
    "The node to animate: `\"\"` is the one that plays the clip, `\"Arm/Hand\"` one below it.";

constexpr BlockType controllerChildren[] = {BlockType::Param, BlockType::State, BlockType::Transition};
constexpr BlockType transitionChildren[] = {BlockType::Cond};
constexpr BlockType animChildren[] = {BlockType::Track, BlockType::Frames, BlockType::Event};
constexpr BlockType trackChildren[] = {BlockType::Key};

constexpr BlockSpec animationRows[] = {
    {.type = BlockType::Controller, .name = "controller",
     .help = "A state machine that decides which clip a node plays. Each tick it tries the `any` transitions, then "
             "those of the current state, both in file order.",
     .properties = controllerProperties, .children = controllerChildren, .isRoot = true},
    {.type = BlockType::Param, .name = "param",
     .help = "A value that scripts set and conds test. Only the first 32 params exist at run time.",
     .label = LabelRole::DeclaresParam, .labelHelp = "The param's name. No other param may have it.",
     .properties = paramProperties, .identity = {.twins = Repeat::Refused, .ordered = true}},
    {.type = BlockType::State, .name = "state", .help = "A state of the machine, which plays one clip.",
     .label = LabelRole::DeclaresState,
     .labelHelp = "The state's name. It may not be `any`, and no other state may have it.",
     .properties = stateProperties, .identity = {.twins = Repeat::Refused, .ordered = true}},
    {.type = BlockType::Transition, .name = "transition",
     .help = "A way from one state to another. It fires when all its conds hold and its `exitTime` is reached, "
             "unless an earlier one does.",
     .label = LabelRole::SourceState,
     .labelHelp = "The state that it leaves, or `any` for every state but its target.",
     .properties = transitionProperties, .children = transitionChildren,
     .identity = {.properties = {"to"}, .ordered = true}},
    {.type = BlockType::Cond, .name = "cond", .help = "A test on a param. All conds of a transition must hold.",
     .label = LabelRole::ParamUse, .labelHelp = "The param to test.", .properties = condProperties,
     .identity = {.properties = {"op"}}},
    {.type = BlockType::Anim, .name = "anim",
     .help = "A clip: properties of a node and its children over time, and events along the way.",
     .properties = animProperties, .children = animChildren, .isRoot = true},
    {.type = BlockType::Track, .name = "track", .help = "The keys of one property of one node. It needs at least one.",
     .label = LabelRole::NodePath, .labelHelp = nodePathHelp, .properties = trackProperties,
     .children = trackChildren, .identity = {.properties = {"prop"}}},
    {.type = BlockType::Key, .name = "key",
     .help = "A value at a time. Before the first key and after the last, the nearest one holds.",
     .properties = keyProperties, .identity = {.properties = {"t"}, .twins = Repeat::LastCounts}},
    {.type = BlockType::Frames, .name = "frames",
     .help = "Sprites shown one after another. Short for a stepped sprite track, and a flip track if there is "
             "`flipX`.",
     .label = LabelRole::NodePath, .labelHelp = nodePathHelp, .properties = framesProperties,
     .identity = {.properties = {"prop"}}},
    {.type = BlockType::Event, .name = "event",
     .help = "A signal to the node's scripts, sent when the clip passes a time.",
     .properties = eventProperties, .identity = {.properties = {"name", "t"}}},
};

constexpr Choice wrapChoices[] = {
    {"clamp", "Holds the nearest key's value."},
    {"loop", "Repeats the keys."},
    {"pingPong", "Repeats the keys, backwards every other time."},
};

constexpr PropertySpec curveRows[] = {
    field("ease", ValueType::Enum, "", "A ready-made shape, which is used in place of `keys`.").oneOf(easeChoices),
    field("pre", ValueType::Enum, "clamp", "What the curve gives before its first key.").oneOf(wrapChoices),
    field("post", ValueType::Enum, "clamp", "What the curve gives after its last key.").oneOf(wrapChoices),
    field("keys", ValueType::Any, "[]",
          "Each is a list of a time and a value. The slopes in and out may follow, then `bezier`, `linear` or "
          "`step`, then `auto`, `linear` or `free`.").list(),
};
// clang-format on

} // namespace

constinit const std::span<const BlockSpec> animationBlocks = animationRows;

std::span<const PropertySpec> curveMembers() {
  return curveRows;
}

} // namespace aetext::schema
