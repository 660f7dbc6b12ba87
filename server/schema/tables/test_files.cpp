// Tests of a controller. The format is our own, and the engine never reads it.

#include "schema/tables/tables.hpp"

namespace aetext::schema {
namespace {

// clang-format off
constexpr PropertySpec testsProperties[] = {
    attribute("version", ValueType::Int64, "1", "The version of the format. This aetext reads only 1.").within(1, 1),
    attribute("controller", ValueType::AssetOrPath, "",
              "The controller under test: an `asset(\"…\")`, or a path from this file's folder.")
        .of(AssetKind::Controller).required().example("\"\""),
};

constexpr PropertySpec testProperties[] = {
    attribute("from", ValueType::StateName, "",
              "The state to start in, instead of the entry. With `any`, the test runs once from every state that "
              "can be reached.").example("\"any\""),
};

constexpr PropertySpec setStepProperties[] = {
    attribute("value", ValueType::Scalar, "", "A value of the param's kind.").required().example("true"),
};

constexpr PropertySpec playStepProperties[] = {
    attribute("duration", ValueType::Number, "0", "Seconds of blend.").within(0, 3600).example("0.1"),
};

constexpr PropertySpec waitStepProperties[] = {
    attribute("ticks", ValueType::Int64, "", "How many ticks to run. A second has 60.").within(0, 216000).example("1"),
    attribute("seconds", ValueType::Number, "", "How long to run. It is rounded to the nearest tick.")
        .within(0, 3600).example("1"),
};

constexpr PropertySpec expectStepProperties[] = {
    attribute("event", ValueType::EventName, "",
              "An event that must have fired since the last `expect event`, or since the start.").example("\"\""),
    attribute("node", ValueType::NodePath, "\"\"", "The node that has `prop`, as a path from the animated one."),
    attribute("prop", ValueType::PropertyPath, "", "The property to look at, as `Component.field`.").example("\"\""),
    attribute("value", ValueType::Any, "", "What `prop` must hold, within 0.001. It is written as a key's `v` is.")
        .example("0"),
};

constexpr PropertySpec neverProperties[] = {
    attribute("from", ValueType::StateName, "", "The state, or a list of states, that the step leaves. Every state if absent.")
        .example("\"\""),
    attribute("to", ValueType::StateName, "", "The state, or a list of states, that the step enters. Every state if absent.")
        .example("\"\""),
    attribute("except", ValueType::StateName, "", "The state, or a list of states, that the step may enter after all.")
        .example("\"\""),
};

constexpr PropertySpec canProperties[] = {
    attribute("from", ValueType::StateName, "",
              "The state, or a list of states, to start in, just entered and without a blend. The entry if absent, "
              "and with `any` every state that can be reached.").example("\"\""),
    attribute("to", ValueType::StateName, "", "The state, or a list of states, that some run must enter.")
        .required().example("\"\""),
};

constexpr BlockType testsChildren[] = {BlockType::Handler, BlockType::Test, BlockType::Never, BlockType::Can};
constexpr BlockType handlerChildren[] = {BlockType::SetStep, BlockType::PressStep, BlockType::PlayStep};
constexpr BlockType testChildren[] = {BlockType::SetStep, BlockType::PressStep, BlockType::PlayStep,
                                      BlockType::WaitStep, BlockType::ExpectStep};
constexpr BlockType claimChildren[] = {BlockType::Cond};

constexpr Rules testRules = {.repeats = Repeat::Refused};
constexpr Identity stepIdentity = {.ordered = true, .isStep = true};
constexpr std::string_view testNameHelp = "Its name in the results. No two in a file may be the same.";

constexpr BlockSpec testFileRows[] = {
    {.type = BlockType::Tests, .name = "tests", .help = "Tests of one controller, which `aetext test` runs.",
     .properties = testsProperties, .children = testsChildren, .isRoot = true, .rules = testRules},
    {.type = BlockType::Handler, .name = "on",
     .help = "Stands in for a script's handler: in every `test`, its steps are taken whenever the event fires.",
     .label = LabelRole::EventUse, .labelHelp = "The event.", .needsLabel = true, .children = handlerChildren,
     .rules = testRules, .identity = {.ordered = true}},
    {.type = BlockType::Test, .name = "test", .help = "One run of the controller, step by step, at 60 ticks a second.",
     .label = LabelRole::Name, .labelHelp = testNameHelp, .needsLabel = true, .properties = testProperties,
     .children = testChildren, .rules = testRules},
    {.type = BlockType::SetStep, .name = "set", .help = "Sets a param, for the next tick and from then on.",
     .label = LabelRole::ParamUse, .labelHelp = "The param.", .needsLabel = true, .properties = setStepProperties,
     .rules = testRules, .identity = stepIdentity},
    {.type = BlockType::PressStep, .name = "press", .help = "Sets a trigger for the next tick.",
     .label = LabelRole::ParamUse, .labelHelp = "The trigger.", .needsLabel = true, .rules = testRules,
     .identity = stepIdentity},
    {.type = BlockType::PlayStep, .name = "play", .help = "Enters a state at the next tick, as a script does.",
     .label = LabelRole::StateUse, .labelHelp = "The state.", .needsLabel = true, .properties = playStepProperties,
     .rules = testRules, .identity = stepIdentity},
    {.type = BlockType::WaitStep, .name = "wait", .help = "Lets time pass. It takes either `ticks` or `seconds`.",
     .properties = waitStepProperties, .rules = testRules, .identity = stepIdentity},
    {.type = BlockType::ExpectStep, .name = "expect",
     .help = "Checks one thing: the current state, an `event`, or the `value` of a `prop`. It first runs one tick if "
             "none has run yet, or if something was set, pressed or played since the last.",
     .label = LabelRole::StateUse, .labelHelp = "The state that must be the current one.",
     .properties = expectStepProperties, .rules = testRules, .identity = stepIdentity},
    {.type = BlockType::Never, .name = "never",
     .help = "Claims that no run takes such a step in a tick whose params meet all the conds.",
     .label = LabelRole::Name, .labelHelp = testNameHelp, .needsLabel = true, .properties = neverProperties,
     .children = claimChildren, .rules = testRules},
    {.type = BlockType::Can, .name = "can",
     .help = "Claims that from each of `from` some run steps to each of `to`, while the conds hold in every tick.",
     .label = LabelRole::Name, .labelHelp = testNameHelp, .needsLabel = true, .properties = canProperties,
     .children = claimChildren, .rules = testRules},
};
// clang-format on

} // namespace

constinit const std::span<const BlockSpec> testFileBlocks = testFileRows;

} // namespace aetext::schema
