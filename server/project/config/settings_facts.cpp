#include "project/config/settings_facts.hpp"

#include "language/reuse/kept_blocks.hpp"
#include "schema/value_types.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

constexpr const char* defaultContextName = "Default";

/// Of two sections with one name, the engine reads the first.
syntax::Block sectionNamed(syntax::Block root, std::string_view name) {
  const std::vector<syntax::Block> sections = language::nestedBlocks(root, name, {});
  return sections.empty() ? syntax::Block() : sections.front();
}

/// Of a field that is repeated in a section, the engine keeps the last.
syntax::Node lastValueOfField(syntax::Block block, std::string_view name) {
  return syntax::lastPairNamed(block, name).value();
}

std::string wordOr(syntax::Node value, std::string_view fallback) {
  std::string word = syntax::wordValue(value);
  return word.empty() ? std::string(fallback) : word;
}

/// Gives the names in `list`, and notes each as a use.
std::vector<std::string> readUses(syntax::Node list, NameKind kind, SettingsFacts& facts) {
  std::vector<std::string> names;
  for (const syntax::Node item : syntax::listItems(list)) {
    if (std::string name = syntax::wordValue(item); !name.empty()) {
      facts.uses.push_back({kind, name, syntax::wordSpan(item)});
      names.push_back(std::move(name));
    }
  }
  return names;
}

void readEventDeclarations(syntax::Block animation, SettingsFacts& facts) {
  for (const syntax::Block event : language::nestedBlocks(animation, "event", {})) {
    const syntax::Node label = event.label();
    facts.events.push_back({syntax::wordValue(label),
                            label ? syntax::wordSpan(label) : event.keyword().span(),
                            wordOr(event.attribute("payload").value(), "none")});
  }
}

void readAction(syntax::Block block, SettingsFacts& facts) {
  const syntax::Node name = lastValueOfField(block, "name");
  ActionDeclaration action{syntax::wordValue(name), syntax::wordSpan(name),
                           wordOr(lastValueOfField(block, "type"), "button")};
  for (const syntax::Node member : block.body()) {
    const syntax::Pair field(member);
    for (const syntax::Node binding :
         syntax::listItems(field.name() == "bind" ? field.value() : syntax::Node())) {
      action.bindings.push_back(syntax::wordValue(binding));
    }
  }
  if (!action.name.empty()) {
    facts.actions.push_back(std::move(action));
  }
}

/// The engine turns each axis of version 1 into an action.
void readAxis(syntax::Block axis, SettingsFacts& facts) {
  ActionDeclaration action{std::string(axis.name()), axis.keyword().span(), "axis1"};
  for (const auto& [negative, positive] :
       {std::pair("negative", "positive"), {"altNegative", "altPositive"}}) {
    if (axis.field(negative) && axis.field(positive)) {
      action.bindings.push_back("Key." + syntax::wordValue(lastValueOfField(axis, negative)) + "/Key." +
                                syntax::wordValue(lastValueOfField(axis, positive)));
    }
  }
  facts.actions.push_back(std::move(action));
}

void readInput(syntax::Block input, SettingsFacts& facts) {
  if (!input) {
    facts.actions = {{"Move", {}, "axis2"},
                     {"Jump", {}, "button"},
                     {"horizontal", {}, "axis1"},
                     {"vertical", {}, "axis1"}};
  }
  for (const syntax::Block axes : language::nestedBlocks(input, "axes", {})) {
    for (const syntax::Node member : axes.body()) {
      if (const syntax::Block axis(member); axis.keyword()) {
        readAxis(axis, facts);
      }
    }
  }
  for (const syntax::Block action : language::nestedBlocks(input, "action", {})) {
    readAction(action, facts);
  }
  readUses(lastValueOfField(input, "stack"), NameKind::Context, facts);
  for (const syntax::Block context : language::nestedBlocks(input, "context", {})) {
    const syntax::Node name = lastValueOfField(context, "name");
    std::vector<std::string> actions =
        readUses(lastValueOfField(context, "actions"), NameKind::Action, facts);
    if (!syntax::wordValue(name).empty()) {
      facts.contexts.push_back({syntax::wordValue(name), syntax::wordSpan(name), std::move(actions)});
    }
  }
  if (syntax::numberValue(input.attribute("version").value()).value_or(1) < 2) {
    ContextDeclaration& context = facts.contexts.emplace_back(ContextDeclaration{defaultContextName});
    for (const ActionDeclaration& action : facts.actions) {
      context.actions.push_back(action.name);
    }
  }
}

void readLayers(syntax::Block physics, SettingsFacts& facts) {
  for (const syntax::Node item : syntax::listItems(lastValueOfField(physics, "layers"))) {
    facts.layers.push_back({syntax::wordValue(item), syntax::wordSpan(item)});
  }
  if (facts.layers.empty()) {
    facts.layers.push_back({"Default"});
  }
  for (const syntax::Block collide : language::nestedBlocks(physics, "collide", {})) {
    for (const syntax::Node member : collide.body()) {
      if (const syntax::Pair rule(member); rule.key()) {
        facts.uses.push_back({NameKind::Layer, std::string(rule.name()), rule.key().span()});
        readUses(rule.value(), NameKind::Layer, facts);
      }
    }
  }
}

template <typename Declaration>
const Declaration* firstNamed(const std::vector<Declaration>& declarations, std::string_view name) {
  const auto found = std::ranges::find(declarations, name, &Declaration::name);
  return found == declarations.end() || name.empty() ? nullptr : &*found;
}

bool isTextValue(syntax::Node value) {
  return value.is(syntax::Kind::String) || value.is(syntax::Kind::Reference);
}

NamedSpan textWithSpan(syntax::Node value) {
  return isTextValue(value) ? NamedSpan{syntax::wordValue(value), syntax::wordSpan(value)} : NamedSpan();
}

} // namespace

const ActionDeclaration* SettingsFacts::findAction(std::string_view name) const {
  return firstNamed(actions, name);
}

const ContextDeclaration* SettingsFacts::findContext(std::string_view name) const {
  return firstNamed(contexts, name);
}

std::size_t SettingsFacts::layerNumber(std::string_view name) const {
  const NamedSpan* layer = firstNamed(layers, name);
  return layer != nullptr ? static_cast<std::size_t>(layer - layers.data()) : schema::physicsLayerCount;
}

SettingsFacts readSettings(syntax::Block root) {
  SettingsFacts facts;
  facts.module = wordOr(root.field("module").value(), facts.module);
  facts.native = syntax::boolValue(root.field("native").value()).value_or(false);
  const syntax::Block render = sectionNamed(root, sectionNamed(root, "render2d") ? "render2d" : "render");
  if (const auto pixels = syntax::intValue(lastValueOfField(render, "pixelsPerUnit"));
      pixels && *pixels > 0) {
    facts.pixelsPerUnit = *pixels;
  }
  const syntax::Node scene = root.field("mainScene").value();
  facts.mainScene = textWithSpan(scene);
  facts.lacksMainScene =
      root.name() == "project" && (!scene || (isTextValue(scene) && facts.mainScene.name.empty()));
  facts.icon = textWithSpan(root.field("icon").value());
  facts.iconField = root.field("icon").span();
  readEventDeclarations(sectionNamed(root, "animation"), facts);
  readInput(sectionNamed(root, "input"), facts);
  readLayers(sectionNamed(root, "physics"), facts);
  return facts;
}

std::string_view nounFor(NameKind kind) {
  switch (kind) {
  case NameKind::Action:
    return "input action";
  case NameKind::Context:
    return "input context";
  case NameKind::Layer:
    return "physics layer";
  default:
    return "event";
  }
}

} // namespace aetext::project
