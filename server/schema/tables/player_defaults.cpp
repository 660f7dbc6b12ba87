// The `defaults` section of project.aego: where the player's settings start.

#include "schema/tables/tables.hpp"

namespace aetext::schema {
namespace {

// clang-format off
constexpr Rules defaultsRules = {
    .unknownAttribute = Verdict::Kept, .unknownField = Verdict::Kept, .unknownBlock = Verdict::Kept,
    .misfit = Verdict::Dropped, .repeats = Repeat::LastCounts};

constexpr PropertySpec defaultsProperties[] = {
    attribute("version", ValueType::Int64, "1", "The version of the section."),
};

constexpr PropertySpec audioDefaults[] = {
    field("bus.master.volume", ValueType::Number, "1", "How loud all sound is.").within(0, 1, Verdict::Dropped),
    field("bus.master.mute", ValueType::Bool, "false", "Silences all sound."),
    field("bus.music.volume", ValueType::Number, "1", "How loud the music is.").within(0, 1, Verdict::Dropped),
    field("bus.music.mute", ValueType::Bool, "false", "Silences the music."),
    field("bus.sfx.volume", ValueType::Number, "1", "How loud the bus of effects is.").within(0, 1, Verdict::Dropped),
    field("bus.sfx.mute", ValueType::Bool, "false", "Silences the bus of effects."),
    field("bus.ui.volume", ValueType::Number, "1", "How loud the interface is.").within(0, 1, Verdict::Dropped),
    field("bus.ui.mute", ValueType::Bool, "false", "Silences the interface."),
    field("bus.ambience.volume", ValueType::Number, "1", "How loud the ambience is.").within(0, 1, Verdict::Dropped),
    field("bus.ambience.mute", ValueType::Bool, "false", "Silences the ambience."),
    field("bus.voice.volume", ValueType::Number, "1", "How loud speech is.").within(0, 1, Verdict::Dropped),
    field("bus.voice.mute", ValueType::Bool, "false", "Silences speech."),
};

constexpr Choice windowModeChoices[] = {
    {"windowed", "In a window with a frame."},
    {"borderless", "In a window without a frame."},
    {"fullscreen", "On the whole screen."},
};

constexpr Choice vsyncChoices[] = {
    {"on", "Each frame waits for the screen."},
    {"off", "No frame waits."},
    {"adaptive", "A frame waits unless it is late."},
};

constexpr Choice qualityChoices[] = {
    {"Low", "The fastest."},
    {"Medium", "Between `Low` and `High`."},
    {"High", "The usual quality."},
    {"Ultra", "The best."},
    {"Custom", "The player's own mix."},
};

constexpr PropertySpec displayDefaults[] = {
    field("window.mode", ValueType::Enum, "windowed", "How the game is shown.").oneOf(windowModeChoices),
    field("window.monitor", ValueType::Int32, "0", "The number of the screen that it opens on."),
    field("window.resolution", ValueType::Text, "\"\"", "Its size, such as `\"1920x1080\"`."),
    field("vsync", ValueType::Enum, "on", "Whether frames keep time with the screen.").oneOf(vsyncChoices),
    field("frameLimit", ValueType::Int32, "0", "The most frames a second. 0 sets no limit.")
        .within(0, 1000, Verdict::Dropped),
    field("renderScale", ValueType::Number, "1", "The size that the game is drawn at, against the window's.")
        .within(0.5, 2, Verdict::Dropped),
    field("uiScale", ValueType::Number, "1", "How large the interface is.").within(0.5, 2, Verdict::Dropped),
    field("preset", ValueType::Enum, "High", "The quality of the graphics.").oneOf(qualityChoices),
};

constexpr Choice paletteChoices[] = {
    {"none", "The colours as they are."},
    {"protanopia", "For people who do not see red."},
    {"deuteranopia", "For people who do not see green."},
    {"tritanopia", "For people who do not see blue."},
};

constexpr PropertySpec accessibilityDefaults[] = {
    field("reducedMotion", ValueType::Bool, "false", "Asks for less movement, as from particles."),
    field("highContrast", ValueType::Bool, "false", "Asks for stronger contrast."),
    field("subtitles", ValueType::Bool, "false", "Asks for subtitles."),
    field("screenShake", ValueType::Number, "1", "How strongly the camera shakes.").within(0, 1, Verdict::Dropped),
    field("colorblindPalette", ValueType::Enum, "none", "Which colours to use.").oneOf(paletteChoices),
};

constexpr PropertySpec renderDefaults[] = {
    field("postProcessing", ValueType::Bool, "true", "Whether the effects of cameras are drawn."),
};

constexpr PropertySpec particleDefaults[] = {
    field("enabled", ValueType::Bool, "true", "Whether particles are shown."),
};

constexpr BlockType defaultsChildren[] = {
    BlockType::AudioDefaults, BlockType::DisplayDefaults, BlockType::AccessibilityDefaults,
    BlockType::RenderDefaults, BlockType::ParticleDefaults};

constexpr BlockSpec defaultsRows[] = {
    {.type = BlockType::Defaults, .name = "defaults",
     .help = "The settings that a new player starts with, by module. The engine may have more than these.",
     .properties = defaultsProperties, .children = defaultsChildren, .rules = defaultsRules,
     .identity = firstOfItsName},
    {.type = BlockType::AudioDefaults, .name = "audio",
     .help = "The volumes. Only players may set `enabled`, `bufferSize` and `sampleRate`.",
     .properties = audioDefaults, .rules = defaultsRules},
    {.type = BlockType::DisplayDefaults, .name = "display", .help = "The window and the screen.",
     .properties = displayDefaults, .rules = defaultsRules},
    {.type = BlockType::AccessibilityDefaults, .name = "accessibility", .help = "Aids for players who need them.",
     .properties = accessibilityDefaults, .rules = defaultsRules},
    {.type = BlockType::RenderDefaults, .name = "render2d", .help = "The player's settings for 2d drawing.",
     .properties = renderDefaults, .rules = defaultsRules},
    {.type = BlockType::ParticleDefaults, .name = "particles", .help = "The player's settings for particles.",
     .properties = particleDefaults, .rules = defaultsRules},
};
// clang-format on

} // namespace

constinit const std::span<const BlockSpec> defaultsBlocks = defaultsRows;

} // namespace aetext::schema
