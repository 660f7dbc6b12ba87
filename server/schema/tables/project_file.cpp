// project.aego, but for its `defaults`.

#include "schema/tables/tables.hpp"

namespace aetext::schema {
namespace {

// clang-format off
constexpr Rules strictSection = {.unknownAttribute = Verdict::Dropped, .repeats = Repeat::LastCounts};
constexpr Rules looseSection = {
    .unknownAttribute = Verdict::Dropped, .misfit = Verdict::Misread, .repeats = Repeat::LastCounts};
constexpr Rules inputEntryRules = {
    .unknownAttribute = Verdict::Dropped, .unknownBlock = Verdict::Dropped, .misfit = Verdict::Misread,
    .repeats = Repeat::LastCounts};

constexpr Row sectionVersion =
    attribute("version", ValueType::Int64, "1", "The version of the section. The engine refuses any other.")
        .misfit(Verdict::Misread).within({}, 1);

constexpr PropertySpec projectProperties[] = {
    fileVersion,
    field("name", ValueType::Text, "", "The game's name. Without it, that is the folder's."),
    field("module", ValueType::Text, "",
          "What the names of the game's scripts start with. It is made of `a-z`, digits, `_`, `/` and `-`, and may "
          "not be `aego`.").misfit(Verdict::Refused).example("\"game\""),
    field("mainScene", ValueType::LooseAsset, "", "The scene in which the game starts. An export needs it.")
        .of(AssetKind::Scene).misfit(Verdict::Refused),
    field("native", ValueType::Bool, "false",
          "Whether the game has Go code, which may add components, data types and sections."),
    field("gameVersion", ValueType::Text, "", "The game's own version."),
    field("icon", ValueType::Text, "", "The path of the game's icon, from the project's folder."),
    field("defaultSpace", ValueType::TextChoice, "\"2d\"", "The space that new scenes start in.")
        .oneOf(spaceChoices).misfit(Verdict::Refused),
};

constexpr PropertySpec windowProperties[] = {
    field("width", ValueType::Int32, "1280", "In pixels. At 0 or less the default applies.")
        .within(1, {}, Verdict::Dropped),
    field("height", ValueType::Int32, "720", "In pixels. At 0 or less the default applies.")
        .within(1, {}, Verdict::Dropped),
    field("title", ValueType::Text, "", "The text of the title bar. Without it, that is the game's name."),
};

constexpr PropertySpec engineProperties[] = {
    sectionVersion,
    field("fixedHz", ValueType::Number, "0", "Fixed steps a second. 0 means 60.").within(0, 1000),
    field("maxFrameDelta", ValueType::Number, "0", "The most seconds that one frame counts for. 0 means 0.1.")
        .within(0, 1),
    field("maxFixedSteps", ValueType::Int32, "0", "The most fixed steps in one frame. 0 means 4.").within(0, 64),
    field("crashScene", ValueType::Bool, "true", "Whether the engine's crash scene is on."),
    field("spikeMs", ValueType::Number, "0", "How many milliseconds make a frame a spike.").within(0, {}),
};

constexpr PropertySpec renderProperties[] = {
    sectionVersion,
    field("pixelsPerUnit", ValueType::Int32, "64", "How many pixels of a sprite make one unit of the world.")
        .within(0, {}),
};

constexpr PropertySpec debugProperties[] = {
    sectionVersion,
    field("enabled", ValueType::Bool, "true", "Whether debug shapes are drawn."),
    field("maxPrimitives", ValueType::Int32, "16384", "The most debug shapes at one time.").within(0, 1048576),
    field("maxPerChannel", ValueType::Int32, "4096", "The most debug shapes in one channel.").within(0, {}),
};

constexpr PropertySpec updateProperties[] = {
    sectionVersion,
    field("url", ValueType::Text, "",
          "Where the game looks for updates. It needs `publicKey`, and starts with `https://` unless it is on the "
          "same machine."),
    field("publicKey", ValueType::Text, "", "The key that updates are verified with."),
};

constexpr PropertySpec onlyVersion[] = {sectionVersion};

constexpr Choice payloadChoices[] = {
    {"none", "The event carries no value."},
    {"int", "A whole number."},
    {"float", "A number."},
    {"bool", "True or false."},
};

constexpr PropertySpec eventDeclarationProperties[] = {
    attribute("payload", ValueType::Choice, "none", "The kind of value that scripts get with the event.")
        .oneOf(payloadChoices).misfit(Verdict::Refused),
};

/// The engine takes 0 for the default, and refuses a negative number.
constexpr Row tuning(std::string_view name, ValueType type, std::string_view fallback, std::string_view help,
                     std::optional<double> max = {}) {
  return field(name, type, fallback, help).within(0, max);
}

constexpr PropertySpec physicsProperties[] = {
    sectionVersion,
    field("gravity", ValueType::LoosePoint, "[0, 9.81]", "The pull on dynamic bodies. Positive y is down.")
        .misfit(Verdict::Refused),
    tuning("substeps", ValueType::Int32, "4", "How many parts a fixed step is solved in.", 64),
    tuning("velocityIterations", ValueType::Int32, "1", "Passes of the solver in each part.", 64),
    tuning("relaxIterations", ValueType::Int32, "1", "Passes that then take out the energy that it added.", 64),
    tuning("contactHertz", ValueType::Number, "30", "How stiff contacts are."),
    tuning("contactDampingRatio", ValueType::Number, "10", "How strongly contacts are damped."),
    tuning("contactPushVelocity", ValueType::Number, "3", "The top speed at which overlapping bodies part."),
    tuning("restitutionThreshold", ValueType::Number, "1", "The speed below which nothing bounces."),
    tuning("linearSlop", ValueType::Number, "0.005", "How far bodies may overlap and be left so.", 0.02),
    tuning("sleepLinear", ValueType::Number, "0.01", "The speed below which a body may fall asleep."),
    tuning("sleepAngular", ValueType::Number, "0.0349", "The same for turning, in radians a second."),
    tuning("sleepTime", ValueType::Number, "0.5", "How many seconds it must stay that slow."),
    field("layers", ValueType::LayerName, "[Default]",
          "Up to 32 names for the layers, from number 0 on. `\"\"` leaves one unnamed.")
        .list().declares().misfit(Verdict::Refused).itemMisfit(Verdict::Misread),
};

constexpr PropertySpec anyCollisionRule =
    field("", ValueType::LayerName, "", "The layers that the layer of this name collides with.").list();

constexpr PropertySpec inputVersion =
    attribute("version", ValueType::Int64, "1", "2 for actions and contexts. Version 1 has only `axes`.")
        .within({}, 2).example("2");

constexpr PropertySpec oldInputProperties[] = {inputVersion};

constexpr PropertySpec inputProperties[] = {
    inputVersion,
    field("players", ValueType::Int32, "1", "How many people play on this machine.").within(1, 4),
    field("deadzone", ValueType::Number, "0.2", "How far a stick must move before it counts.").belowOne(),
    field("stack", ValueType::ContextName, "[]", "The contexts that are active at the start.").list(),
    field("migrated", ValueType::Bool, "false", "The engine's note that it converted this section from version 1."),
};

constexpr Choice actionTypeChoices[] = {
    {"button", "Down or up. A binding is one control."},
    {"axis1", "One number. A binding is one control, or two for the two directions."},
    {"axis2", "Two numbers. A binding is four controls, or one stick."},
    {"pointer", "Where the pointer is. It takes no control."},
    {"pointerDelta", "How far the pointer moved. It takes no control."},
};

constexpr Choice interactionChoices[] = {
    {"press", "When the control goes down."},
    {"release", "When it comes up."},
    {"hold", "When it has been down for a while."},
    {"tap", "When it comes up again quickly."},
    {"doubleTap", "On the second of two quick presses."},
    {"toggle", "Each press switches the action on or off."},
};

constexpr PropertySpec actionProperties[] = {
    field("name", ValueType::ActionName, "", "What scripts and contexts call it: letters, digits and `_`.")
        .required().declares().misfit(Verdict::Refused).example("Jump"),
    field("type", ValueType::Choice, "button", "What the action gives.")
        .oneOf(actionTypeChoices).misfit(Verdict::Refused),
    field("interaction", ValueType::Choice, "press", "When it fires.")
        .oneOf(interactionChoices).misfit(Verdict::Refused),
    field("time", ValueType::Number, "0", "The seconds that a hold or a tap is measured against.").within(0, {}),
    field("buffer", ValueType::Number, "0", "For how many seconds a press is remembered.").within(0, {}),
    field("smoothing", ValueType::Number, "0", "How much changes of the value are smoothed.").within(0, {}),
    field("deadzone", ValueType::Number, "0", "How far a control must move before this action sees it.").belowOne(),
    field("sensitivity", ValueType::Number, "0", "How strongly the value follows the control."),
    field("bind", ValueType::Binding, "[]",
          "Controls such as `\"Key.Space\"`, `\"Key.A/Key.D\"` or `\"Key.LCtrl+Key.S\"`. After a space, `invert`, "
          "`scale=N` and `deadzone=N` may follow.").list().addsUp().itemMisfit(Verdict::Refused),
};

constexpr PropertySpec contextProperties[] = {
    field("name", ValueType::ContextName, "", "What scripts and `stack` call it: letters, digits and `_`.")
        .required().declares().misfit(Verdict::Refused).example("Gameplay"),
    field("priority", ValueType::Int32, "0", "Its rank among the active contexts."),
    field("consume", ValueType::Bool, "false", "Whether it keeps its controls from the contexts below it."),
    field("release", ValueType::Bool, "false", "Whether a change to this context releases held actions."),
    field("actions", ValueType::ActionName, "[]", "The actions that work while it is active.").list(),
};

constexpr PropertySpec axisProperties[] = {
    field("negative", ValueType::KeyName, "", "The key that gives -1, such as `A`."),
    field("positive", ValueType::KeyName, "", "The key that gives 1, such as `D`."),
    field("altNegative", ValueType::KeyName, "", "A second key that gives -1."),
    field("altPositive", ValueType::KeyName, "", "A second key that gives 1."),
};

constexpr BlockType projectChildren[] = {
    BlockType::Window, BlockType::Engine, BlockType::Render2d, BlockType::Debug, BlockType::Update,
    BlockType::Animation, BlockType::Physics, BlockType::Input, BlockType::Defaults};
constexpr BlockType animationChildren[] = {BlockType::EventDeclaration};
constexpr BlockType physicsChildren[] = {BlockType::Collide};
constexpr BlockType oldInputChildren[] = {BlockType::Axes};
constexpr BlockType inputChildren[] = {BlockType::Action, BlockType::Context};
constexpr BlockType axesChildren[] = {BlockType::Axis};

constexpr BlockSpec inputRows[] = {
    {.type = BlockType::Input, .name = "input",
     .help = "The game's actions and contexts. They replace the built-in `Move`, `Jump`, `horizontal` and `vertical`.",
     .properties = inputProperties, .children = inputChildren, .rules = looseSection, .identity = firstOfItsName,
     .variant = "2"},
};

std::span<const BlockSpec> inputVariants() {
  return inputRows;
}

constexpr BlockSpec projectRows[] = {
    {.type = BlockType::Project, .name = "project", .help = "The settings of a game. Go code may add sections.",
     .properties = projectProperties, .children = projectChildren, .isRoot = true,
     .rules = {.unknownAttribute = Verdict::Dropped, .unknownField = Verdict::Dropped, .unknownBlock = Verdict::Kept,
               .misfit = Verdict::Misread}},
    {.type = BlockType::Window, .name = "window", .help = "The game's window as it first opens.",
     .properties = windowProperties, .rules = forgiving(Verdict::Dropped, Repeat::FirstCounts),
     .identity = firstOfItsName},
    {.type = BlockType::Engine, .name = "engine", .help = "The timing of the main loop.",
     .properties = engineProperties, .rules = strictSection, .identity = firstOfItsName},
    {.type = BlockType::Render2d, .name = "render2d", .help = "How 2d scenes are drawn.",
     .properties = renderProperties, .rules = strictSection, .identity = firstOfItsName, .former = "render"},
    {.type = BlockType::Debug, .name = "debug", .help = "The limits of debug drawing.",
     .properties = debugProperties, .rules = strictSection, .identity = firstOfItsName},
    {.type = BlockType::Update, .name = "update", .help = "How the exported game updates itself.",
     .properties = updateProperties, .rules = forgiving(Verdict::Dropped, Repeat::LastCounts),
     .identity = firstOfItsName},
    {.type = BlockType::Animation, .name = "animation", .help = "The events that the game's clips may send.",
     .properties = onlyVersion, .children = animationChildren,
     .rules = {.unknownAttribute = Verdict::Dropped, .unknownField = Verdict::Dropped}, .identity = firstOfItsName},
    {.type = BlockType::EventDeclaration, .name = "event", .help = "An event that clips send and scripts handle.",
     .label = LabelRole::DeclaresEvent, .labelHelp = "The event's name. No other event may have it.",
     .needsLabel = true, .properties = eventDeclarationProperties,
     .rules = forgiving(Verdict::Dropped, Repeat::FirstCounts), .identity = {.twins = Repeat::Refused}},
    {.type = BlockType::Physics, .name = "physics", .help = "The 2d physics. A number that is 0 means its default.",
     .properties = physicsProperties, .children = physicsChildren, .rules = looseSection, .identity = firstOfItsName},
    {.type = BlockType::Collide, .name = "collide",
     .help = "Which layers collide. A layer without a rule collides with all; a pair does not if either rule leaves "
             "the other out.",
     .anyField = &anyCollisionRule, .fieldNames = Referent::Layer,
     .rules = {.unknownAttribute = Verdict::Dropped, .unknownBlock = Verdict::Dropped, .repeats = Repeat::Refused}},
    {.type = BlockType::Input, .name = "input",
     .help = "The game's controls. Actions and contexts need `version=2`.",
     .properties = oldInputProperties, .children = oldInputChildren, .rules = looseSection,
     .identity = firstOfItsName, .variants = {ChosenBy::Attribute, "version", inputVariants}},
    {.type = BlockType::Action, .name = "action", .help = "Something that the player can do, and its controls.",
     .properties = actionProperties, .rules = inputEntryRules,
     .identity = {.properties = {"name"}, .twins = Repeat::Refused}},
    {.type = BlockType::Context, .name = "context", .help = "A set of actions that are switched on together.",
     .properties = contextProperties, .rules = inputEntryRules,
     .identity = {.properties = {"name"}, .twins = Repeat::Refused}},
    {.type = BlockType::Axes, .name = "axes", .help = "The axes of version 1, which the engine turns into actions.",
     .children = axesChildren, .rules = forgiving(Verdict::Dropped, Repeat::LastCounts)},
    {.type = BlockType::Axis, .name = "", .help = "An axis, under its own name.",
     .properties = axisProperties, .rules = forgiving(Verdict::Dropped, Repeat::LastCounts)},
};
// clang-format on

} // namespace

constinit const std::span<const BlockSpec> projectBlocks = projectRows;

} // namespace aetext::schema
