// Scenes, prefabs and presets. The fields of components are in components.aetext.

#include "schema/components.hpp"
#include "schema/tables/tables.hpp"

namespace aetext::schema {
namespace {

// clang-format off
constexpr Rules nodeRules = forgiving(Verdict::Dropped, Repeat::FirstCounts);
constexpr Rules entryRules = forgiving(Verdict::Dropped, Repeat::FirstCounts, Verdict::Dropped);

constexpr PropertySpec sceneProperties[] = {
    fileVersion.within(0, 1),
    attribute("space", ValueType::TextChoice, "\"2d\"",
              "The space of nodes that are made later. The nodes in the file do not inherit it.").oneOf(spaceChoices),
};

constexpr PropertySpec nodeProperties[] = {
    attribute("name", ValueType::Text, "\"Node\"",
              "What tracks and scripts find the node by. Siblings may share a name."),
    attribute("enabled", ValueType::Bool, "true", "Whether the node takes part in the game."),
    attribute("layers", ValueType::Int64, "1",
              "64 bits that decide which cameras see the node. These are not the physics layers."),
    attribute("space", ValueType::TextChoice, "\"2d\"",
              "The node's space. The engine refuses a 3d node under a 2d one.").oneOf(spaceChoices),
    attribute("prefab", ValueType::LooseAsset, "", "Makes the node an instance of that prefab.").of(AssetKind::Prefab),
    attribute("instanceOf", ValueType::LooseAsset, "", "The editor's note of the prefab that this is a copy of.")
        .of(AssetKind::Prefab),
};

constexpr PropertySpec instanceProperties[] = {
    attribute("prefab", ValueType::LooseAsset, "", "The prefab that the node is made from.")
        .of(AssetKind::Prefab).misfit(Verdict::Dropped),
};

constexpr PropertySpec transformProperties[] = {
    field("position", ValueType::Point, "[0, 0]", "Where the node is, from its parent.").misfit(Verdict::Dropped),
    field("rotation", ValueType::Number, "0", "How far it is turned, in radians."),
    field("scale", ValueType::Point, "[1, 1]", "How much it is stretched along x and y.").misfit(Verdict::Dropped),
};

constexpr PropertySpec transform3dProperties[] = {
    field("position", ValueType::Vec3, "[0, 0, 0]", "Where the node is, from its parent.").misfit(Verdict::Dropped),
    field("rotation", ValueType::Quat, "[0, 0, 0, 1]", "How it is turned.").misfit(Verdict::Dropped),
    field("scale", ValueType::Vec3, "[1, 1, 1]", "How much it is stretched along x, y and z.").misfit(Verdict::Dropped),
};

constexpr PropertySpec componentProperties[] = {
    attribute("version", ValueType::Any, "1", "The editor writes it, but the engine never reads it."),
};
constexpr PropertySpec anyComponentField = field("", ValueType::Any, "", "A field of the component.");

constexpr PropertySpec scriptProperties[] = {
    attribute("enabled", ValueType::Bool, "true", "Whether the script runs.").misfit(Verdict::Misread),
};
constexpr PropertySpec anyScriptField =
    field("", ValueType::Any, "", "A field that the script marks with `@export`, under its exact name.");

constexpr PropertySpec orphanProperty =
    attribute("orphan", ValueType::Bool, "false", "Switches the entry off, as the editor does when its target is gone.");
constexpr PropertySpec idleOrphanProperty =
    attribute("orphan", ValueType::Bool, "false", "The editor's mark for a target that is gone. The entry still applies.");

constexpr PropertySpec removeProperties[] = {idleOrphanProperty};
constexpr PropertySpec additionProperties[] = {orphanProperty};

constexpr PropertySpec removeComponentProperties[] = {
    attribute("owner", ValueType::OwnerName, "", "The component's full name, or `script/` and a script's full name.")
        .required().example("\"\""),
    idleOrphanProperty,
};

constexpr PropertySpec overrideProperties[] = {
    attribute("prop", ValueType::OverridePath, "",
              "What to set: `node.name`, `transform.position`, `engine.SpriteRenderer.tint`, "
              "`script/game.Brain.Speed` or `script/game.Brain.#enabled`. Short names and lanes do not work here.")
        .required().example("\"transform.position\""),
    attribute("value", ValueType::OverrideValue, "", "What it is in this instance.").required().example("0"),
    orphanProperty,
};

constexpr PropertySpec orderProperties[] = {
    attribute("children", ValueType::NodeKey, "", "The keys of the children that come first. The rest follow.")
        .list().required().example("[]"),
    idleOrphanProperty,
};

constexpr PropertySpec idProperties[] = {
    attribute("node", ValueType::NodeId, "", "The id that `node(\"…\")` finds it by in this file.")
        .required().declares().example("\"\""),
    idleOrphanProperty,
};

constexpr BlockType onlyNodes[] = {BlockType::Node};
constexpr BlockType nodeChildren[] = {
    BlockType::Transform, BlockType::Transform3d, BlockType::Component, BlockType::Node};
constexpr BlockType instanceChildren[] = {
    BlockType::Remove, BlockType::RemoveComponent, BlockType::AddComponent, BlockType::Override, BlockType::AddNode,
    BlockType::Order, BlockType::Id};
constexpr BlockType addedComponents[] = {BlockType::Component, BlockType::Script};

constexpr std::string_view nodeIdHelp = "The node's id: 32 hex digits that no other node in the file has.";
constexpr std::string_view nodeKeyHelp =
    "The key of a node of the prefab, in lower case: its id there. Inside a nested instance it is that instance's "
    "id, a `/`, and the key in there.";

constexpr BlockSpec instanceRows[] = {
    {.type = BlockType::Node, .name = "node",
     .help = "An instance: a copy of a prefab, changed by the entries in it. A `transform`, `component` or `node` "
             "block does nothing here.",
     .label = LabelRole::DeclaresNode, .labelHelp = nodeIdHelp, .properties = instanceProperties,
     .children = instanceChildren, .rules = nodeRules, .identity = {.ordered = true}, .variant = "prefab"},
};

std::span<const BlockSpec> instanceVariants() {
  return instanceRows;
}

constexpr BlockSpec sceneRows[] = {
    {.type = BlockType::Scene, .name = "scene", .help = "A level or a screen: a tree of nodes.",
     .properties = sceneProperties, .children = onlyNodes, .isRoot = true, .rules = nodeRules},
    {.type = BlockType::Prefab, .name = "prefab",
     .help = "A tree of nodes to place in scenes. Instances use only its first node. A preset has this root too, "
             "and is the first component or script of that node.",
     .properties = sceneProperties, .children = onlyNodes, .isRoot = true, .rules = nodeRules},
    // Ids are unique in the whole file rather than among siblings, which is more than the walk sees.
    {.type = BlockType::Node, .name = "node", .help = "A thing in the game, with its place, components and children.",
     .label = LabelRole::DeclaresNode, .labelHelp = nodeIdHelp, .properties = nodeProperties,
     .children = nodeChildren, .rules = nodeRules, .identity = {.ordered = true},
     .variants = {ChosenBy::Presence, "prefab", instanceVariants}},
    {.type = BlockType::Transform, .name = "transform", .help = "The place of a 2d node. A 3d node ignores it.",
     .properties = transformProperties, .rules = nodeRules, .identity = {.twins = Repeat::LastCounts}},
    {.type = BlockType::Transform3d, .name = "transform3d", .help = "The place of a 3d node. A 2d node ignores it.",
     .properties = transform3dProperties, .rules = nodeRules, .identity = {.twins = Repeat::LastCounts}},
    {.type = BlockType::Component, .name = "component",
     .help = "Something that the node has or does. Its label decides its fields.",
     .label = LabelRole::ComponentName, .labelHelp = "The component's full name, such as `engine.SpriteRenderer`.",
     .needsLabel = true, .properties = componentProperties, .anyField = &anyComponentField,
     .rules = {.unknownAttribute = Verdict::Dropped, .unknownField = Verdict::Dropped, .unknownBlock = Verdict::Kept,
               .misfit = Verdict::Misread, .missing = Verdict::Dropped, .repeats = Repeat::LastCounts},
     .identity = {.twins = Repeat::LastCounts}, .variants = {ChosenBy::Label, "", builtInComponents}},
    {.type = BlockType::Script, .name = "script", .help = "A script that runs on the node.",
     .label = LabelRole::ScriptName,
     .labelHelp = "The script's package with dots for slashes, then its name, such as `game.fox.Brain`.",
     .needsLabel = true, .properties = scriptProperties, .anyField = &anyScriptField,
     .fieldNames = Referent::ScriptField,
     .rules = {.unknownAttribute = Verdict::Dropped, .unknownField = Verdict::Dropped,
               .unknownBlock = Verdict::Dropped, .misfit = Verdict::Dropped, .missing = Verdict::Dropped,
               .repeats = Repeat::LastCounts},
     .identity = {.twins = Repeat::FirstCounts, .ordered = true}, .variants = {ChosenBy::Label}},
    {.type = BlockType::Remove, .name = "remove", .help = "Leaves a node of the prefab out. The root cannot be removed.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true, .properties = removeProperties,
     .rules = entryRules},
    {.type = BlockType::RemoveComponent, .name = "removeComponent",
     .help = "Takes a component or a script off a node of the prefab.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true,
     .properties = removeComponentProperties, .rules = entryRules, .identity = {.properties = {"owner"}}},
    {.type = BlockType::AddComponent, .name = "addComponent",
     .help = "Gives a node of the prefab the one component or script in it. One that the node has is replaced whole.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true, .properties = additionProperties,
     .children = addedComponents, .rules = entryRules, .identity = {.ordered = true, .byChild = true}},
    {.type = BlockType::Override, .name = "override", .help = "Sets one property of a node of the prefab.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true, .properties = overrideProperties,
     .rules = entryRules, .identity = {.properties = {"prop"}, .twins = Repeat::LastCounts}},
    {.type = BlockType::AddNode, .name = "addNode",
     .help = "Hangs the one node in it under a node of the prefab. This instance's other entries cannot reach it.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true, .properties = additionProperties,
     .children = onlyNodes, .rules = entryRules, .identity = {.ordered = true, .byChild = true}},
    {.type = BlockType::Order, .name = "order", .help = "Sorts the children of a node of the prefab.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true, .properties = orderProperties,
     .rules = entryRules},
    {.type = BlockType::Id, .name = "id",
     .help = "Gives a node of the prefab a lasting id. Without one it gets a new id at each load, except for the "
             "root, which has the instance's.",
     .label = LabelRole::NodeKey, .labelHelp = nodeKeyHelp, .needsLabel = true, .properties = idProperties,
     .rules = entryRules},
};
// clang-format on

} // namespace

constinit const std::span<const BlockSpec> sceneBlocks = sceneRows;

} // namespace aetext::schema
