// .meta files, materials and data files. The fields of data types are in components.aetext.

#include "schema/components.hpp"
#include "schema/tables/tables.hpp"

namespace aetext::schema {
namespace {

// clang-format off
constexpr Rules metaRules = forgiving(Verdict::Kept, Repeat::FirstCounts);
constexpr Rules settingsRules = {
    .unknownAttribute = Verdict::Kept, .unknownField = Verdict::Kept, .unknownBlock = Verdict::Kept,
    .misfit = Verdict::Dropped, .repeats = Repeat::LastCounts};
constexpr Rules materialRules = {
    .unknownAttribute = Verdict::Kept, .unknownField = Verdict::Kept, .unknownBlock = Verdict::Kept,
    .repeats = Repeat::Refused};

constexpr std::string_view pivotHelp = "The point that the sprite turns about, from 0 to 1 across it.";
constexpr PropertySpec pivotAttribute =
    attribute("pivot", ValueType::Point, "", pivotHelp).misfit(Verdict::Refused).within(0, 1).example("[0.5, 0.5]");
constexpr PropertySpec pivotField =
    field("pivot", ValueType::Point, "", pivotHelp).misfit(Verdict::Refused).within(0, 1).example("[0.5, 0.5]");

constexpr PropertySpec metaProperties[] = {
    fileVersion,
    pivotAttribute,
    field("id", ValueType::AssetId, "", "What `asset(\"…\")` finds the file by. No other asset may have it.")
        .required().declares().misfit(Verdict::Refused).example("\"\""),
    field("importer", ValueType::Text, "", "What reads the file, such as `\"texture\"`. It decides the settings."),
    field("importerVersion", ValueType::Any, "", "The importer's version when this was written. An old one is fine."),
    pivotField,
};

constexpr PropertySpec subProperties[] = {
    attribute("id", ValueType::AssetId, "", "What `asset(\"…\")` finds this part by.")
        .required().declares().misfit(Verdict::Refused).example("\"\""),
    attribute("rect", ValueType::Rect, "", "Where it lies in the image, in pixels.").example("[0, 0, 16, 16]"),
    pivotAttribute,
    pivotField,
};

constexpr Choice roleChoices[] = {
    {"auto", "By the end of the file's name: `_n` is normal, `_e` and `_em` emission, and all else colour."},
    {"color", "A picture."},
    {"normal", "The directions of a surface, for lighting."},
    {"height", "The heights of a surface."},
    {"emission-rgb", "The colours that a sprite glows in."},
    {"emission-mask", "How strongly it glows."},
    {"cookie-mask", "The shape of a light."},
    {"data", "Numbers rather than colours."},
    {"mask", "A mask."},
};

constexpr Choice colorspaceChoices[] = {
    {"auto", "Whichever suits the role."},
    {"srgb", "As pictures are saved. Only for the roles `color` and `emission-rgb`."},
    {"linear", "The numbers as they are."},
};

constexpr Choice filterChoices[] = {
    {"nearest", "Sharp pixels."},
    {"linear", "Smoothed between pixels."},
};

constexpr Choice normalYChoices[] = {
    {"up", "Green points up."},
    {"down", "Green points down."},
};

constexpr Choice channelChoices[] = {
    {"r", "Red."}, {"g", "Green."}, {"b", "Blue."}, {"a", "Alpha."}, {"luminance", "The brightness."},
};

constexpr Row mapField(std::string_view name, std::string_view help) {
  return field(name, ValueType::Asset, "", help).of(AssetKind::Sprite);
}

constexpr PropertySpec albedoMember = mapField("albedo", "A cell of this image.");
constexpr PropertySpec normalFrameMembers[] = {albedoMember, mapField("normal", "Its normal map.")};
constexpr PropertySpec heightFrameMembers[] = {albedoMember, mapField("height", "Its height map.")};
constexpr PropertySpec emissionFrameMembers[] = {albedoMember, mapField("emission", "Its emission map.")};

constexpr PropertySpec textureSettings[] = {
    field("role", ValueType::Choice, "auto", "What the pixels mean.").oneOf(roleChoices).misfit(Verdict::Refused),
    field("semantic", ValueType::Choice, "auto", "The older name of `role`.").oneOf(roleChoices),
    field("colorspace", ValueType::Choice, "auto", "How the pixels are encoded.")
        .oneOf(colorspaceChoices).misfit(Verdict::Refused),
    field("filter", ValueType::Choice, "nearest", "How the image looks when it is scaled.").oneOf(filterChoices),
    field("normal_y", ValueType::Choice, "up", "The convention of a normal map.").oneOf(normalYChoices),
    field("height_channel", ValueType::Choice, "r", "The channel that holds heights.").oneOf(channelChoices),
    field("mask_channel", ValueType::Choice, "r", "The channel that holds a mask.").oneOf(channelChoices),
    field("atlas", ValueType::Word, "\"\"", "The atlas to pack the image into. Not with `mips` or any `sub`."),
    field("padding", ValueType::Int32, "2", "Pixels around it in the atlas.").within(0, 64, Verdict::Dropped),
    field("height_strength", ValueType::Number, "1", "How steep the heights are.").within(0, 65536, Verdict::Dropped),
    field("srgb", ValueType::Bool, "true", "Whether the colours are sRGB."),
    field("extrude", ValueType::Bool, "true", "Repeats the edge pixels into the padding."),
    field("auto_normal", ValueType::Bool, "true", "Looks for the image's normal map by its name."),
    field("auto_emission", ValueType::Bool, "true", "Looks for the image's emission map by its name."),
    field("data", ValueType::Bool, "false", "Makes the role `auto` mean `data`."),
    field("trim", ValueType::Bool, "false", "Cuts off transparent borders. It needs `atlas`."),
    field("rotate", ValueType::Bool, "false", "Must stay false: the import fails otherwise."),
    field("mips", ValueType::Bool, "false", "Makes smaller copies for drawing the image small."),
    field("generate_normal", ValueType::Bool, "false", "Works out a normal map. It needs the role `height`."),
    mapField("normal", "The image's normal map."),
    mapField("height", "The image's height map."),
    mapField("emission", "The image's emission map."),
    field("normal_frames", ValueType::Struct, "[]", "A normal map for each cell.").list().members(normalFrameMembers),
    field("height_frames", ValueType::Struct, "[]", "A height map for each cell.").list().members(heightFrameMembers),
    field("emission_frames", ValueType::Struct, "[]", "An emission map for each cell.")
        .list().members(emissionFrameMembers),
};

constexpr Choice streamChoices[] = {
    {"auto", "The importer decides."},
    {"on", "Decoded while it plays."},
    {"off", "Decoded when it loads."},
    {"true", "The same as `on`."},
    {"false", "The same as `off`."},
};

constexpr PropertySpec audioSettings[] = {
    field("stream", ValueType::Choice, "auto", "When the sound is decoded.").oneOf(streamChoices),
    field("loopStart", ValueType::Number, "-1", "Where a loop starts over. -1 leaves it unset."),
    field("loopEnd", ValueType::Number, "-1", "Where a loop ends. -1 leaves it unset."),
    field("gain", ValueType::Number, "1", "What the sound's volume is multiplied by."),
    field("bus", ValueType::Word, "sfx", "The bus that it plays on, such as `music`."),
};

constexpr PropertySpec anySetting = field("", ValueType::Any, "", "A setting of the importer.");

constexpr BlockSpec importerRows[] = {
    {.type = BlockType::ImportSettings, .name = "settings", .help = "How an image is imported.",
     .properties = textureSettings, .rules = settingsRules, .identity = firstOfItsName, .variant = "texture"},
    {.type = BlockType::ImportSettings, .name = "settings", .help = "How a sound is imported.",
     .properties = audioSettings, .rules = settingsRules, .identity = firstOfItsName, .variant = "audio"},
};

std::span<const BlockSpec> importerVariants() {
  return importerRows;
}

constexpr Choice materialBlendChoices[] = {
    {"premultiplied", "Covers what is behind it as far as its alpha says."},
    {"opaque", "Hides what is behind it."},
    {"additive", "Adds its light to what is behind it."},
};

constexpr PropertySpec materialProperties[] = {
    attribute("version", ValueType::Int64, "", "The version of the format, which must be 1.")
        .required().within(1, 1).example("1"),
    attribute("shader", ValueType::Asset, "", "The shader that draws it.")
        .of(AssetKind::Shader).required().example("asset(\"\")"),
    field("blend", ValueType::Choice, "", "How it mixes with what is behind it. Without it, as the shader says.")
        .oneOf(materialBlendChoices),
    field("variants", ValueType::ShaderKeyword, "[]", "The shader's keywords to switch on, each once.").list(),
};

constexpr PropertySpec anyMaterialParam =
    field("", ValueType::Any, "", "A `uniform` that the shader declares after `#pragma material`.");

constexpr PropertySpec dataTypeProperty =
    attribute("type", ValueType::DataTypeName, "", "The full name of the type, such as `\"audio.AudioEvent\"`.")
        .required().misfit(Verdict::Refused).example("\"audio.AudioEvent\"");

constexpr PropertySpec dataProperties[] = {
    fileVersion,
    dataTypeProperty,
    attribute("base", ValueType::LooseAsset, "", "A data file of the same type, whose values this one starts from.")
        .of(AssetKind::Data).misfit(Verdict::Refused),
};
constexpr PropertySpec tableProperties[] = {fileVersion, dataTypeProperty};
constexpr PropertySpec anyDataField = field("", ValueType::Any, "", "A field of the type.");

constexpr BlockType metaChildren[] = {BlockType::ImportSettings, BlockType::Sub};
constexpr BlockType materialChildren[] = {BlockType::MaterialParams};
constexpr BlockType tableChildren[] = {BlockType::Row};

constexpr BlockSpec assetFileRows[] = {
    {.type = BlockType::Meta, .name = "meta", .help = "The id and import settings of the file that it lies beside.",
     .properties = metaProperties, .children = metaChildren, .isRoot = true, .rules = metaRules},
    {.type = BlockType::ImportSettings, .name = "settings",
     .help = "How the file is imported. The `importer` decides the fields.", .anyField = &anySetting,
     .rules = settingsRules, .identity = firstOfItsName, .variants = {ChosenBy::Parent, "importer", importerVariants}},
    {.type = BlockType::Sub, .name = "sub", .help = "A part with an id of its own, such as a cell of a sprite sheet.",
     .label = LabelRole::Name, .labelHelp = "The part's name.", .needsLabel = true, .properties = subProperties,
     .rules = metaRules},
    {.type = BlockType::Material, .name = "material", .help = "A shader, with values for its params.",
     .properties = materialProperties, .children = materialChildren, .isRoot = true, .rules = materialRules},
    {.type = BlockType::MaterialParams, .name = "params", .help = "The values that differ from the shader's defaults.",
     .anyField = &anyMaterialParam, .fieldNames = Referent::ShaderParam, .rules = materialRules,
     .identity = {.twins = Repeat::Refused}, .variants = {ChosenBy::Parent, "shader"}},
    {.type = BlockType::Data, .name = "data", .help = "One value of a type that Go code declares.",
     .properties = dataProperties, .anyField = &anyDataField, .isRoot = true,
     .rules = forgiving(Verdict::Dropped, Repeat::LastCounts),
     .variants = {ChosenBy::Attribute, "type", builtInDataTypes}},
    {.type = BlockType::Table, .name = "table", .help = "Many values of one data type, each under an id.",
     .properties = tableProperties, .children = tableChildren, .isRoot = true,
     .rules = forgiving(Verdict::Dropped, Repeat::LastCounts)},
    {.type = BlockType::Row, .name = "row", .help = "One value of the table's type.",
     .label = LabelRole::Name, .labelHelp = "The row's id. Of two rows with one id, the first counts.",
     .needsLabel = true, .anyField = &anyDataField,
     .rules = forgiving(Verdict::Dropped, Repeat::LastCounts, Verdict::Dropped),
     .identity = {.twins = Repeat::FirstCounts, .ordered = true},
     .variants = {ChosenBy::Parent, "type", builtInRowTypes}},
};
// clang-format on

} // namespace

constinit const std::span<const BlockSpec> assetFileBlocks = assetFileRows;

} // namespace aetext::schema
