#include "schema/specs.hpp"

#include "schema/tables/tables.hpp"

#include <algorithm>

namespace aetext::schema {
namespace {

const PropertySpec* findProperty(std::span<const PropertySpec> properties, std::string_view wanted) {
  for (const PropertySpec& candidate : properties) {
    if (candidate.name == wanted) {
      return &candidate;
    }
  }
  return nullptr;
}

void collectBlocks(const BlockSpec& spec, std::vector<const BlockSpec*>& found) {
  for (const BlockType type : spec.children) {
    if (const BlockSpec* child = &blockSpec(type); std::ranges::find(found, child) == found.end()) {
      found.push_back(child);
      collectBlocks(*child, found);
    }
  }
  if (spec.variants.builtIn != nullptr) {
    for (const BlockSpec& variant : spec.variants.builtIn()) {
      collectBlocks(variant, found);
    }
  }
}

} // namespace

std::optional<unsigned> PropertySpec::findChoice(std::string_view word) const {
  unsigned index = 0;
  for (const Choice& choice : choices) {
    if (choice.word == word) {
      return index;
    }
    ++index;
  }
  return std::nullopt;
}

std::span<const PropertySpec> PropertySpec::members() const {
  return type == ValueType::Curve ? curveMembers() : std::span(firstMember, memberCount);
}

const PropertySpec* PropertySpec::member(std::string_view wanted) const {
  return findProperty(members(), wanted);
}

const PropertySpec* BlockSpec::property(std::string_view wanted) const {
  return findProperty(properties, wanted);
}

const PropertySpec* BlockSpec::property(std::string_view wanted, Place place) const {
  const PropertySpec* misplaced = nullptr;
  for (const PropertySpec& candidate : properties) {
    if (candidate.name == wanted) {
      if (candidate.place == place) {
        return &candidate;
      }
      misplaced = &candidate;
    }
  }
  return place == Place::Field && anyField != nullptr ? anyField : misplaced;
}

const BlockSpec* BlockSpec::child(std::string_view wanted) const {
  if (wanted.empty()) {
    return nullptr;
  }
  for (const BlockType childType : children) {
    const BlockSpec& spec = blockSpec(childType);
    if (spec.name == wanted || spec.name.empty() || spec.former == wanted) {
      return &spec;
    }
  }
  return nullptr;
}

const std::vector<const BlockSpec*>& blockSpecs() {
  static const std::vector<const BlockSpec*> all = [] {
    std::vector<const BlockSpec*> specs;
    for (const auto table :
         {animationBlocks, sceneBlocks, projectBlocks, defaultsBlocks, assetFileBlocks, testFileBlocks}) {
      for (const BlockSpec& spec : table) {
        specs.push_back(&spec);
      }
    }
    return specs;
  }();
  return all;
}

const BlockSpec& blockSpec(BlockType type) {
  return *blockSpecs()[static_cast<std::size_t>(type)];
}

std::vector<const BlockSpec*> blocksUnder(BlockType root) {
  std::vector<const BlockSpec*> found = {&blockSpec(root)};
  collectBlocks(blockSpec(root), found);
  return found;
}

std::vector<std::string_view> namesOf(std::span<const PropertySpec> properties) {
  std::vector<std::string_view> names(properties.size());
  std::ranges::transform(properties, names.begin(), &PropertySpec::name);
  return names;
}

std::vector<std::string_view> wordsOf(std::span<const Choice> choices) {
  std::vector<std::string_view> words(choices.size());
  std::ranges::transform(choices, words.begin(), &Choice::word);
  return words;
}

std::vector<std::string_view> childNamesOf(const BlockSpec& parent) {
  std::vector<std::string_view> names(parent.children.size());
  std::ranges::transform(parent.children, names.begin(), [](BlockType type) { return blockSpec(type).name; });
  return names;
}

Referent referentOf(LabelRole label) {
  switch (label) {
  case LabelRole::DeclaresParam:
  case LabelRole::ParamUse:
    return Referent::Param;
  case LabelRole::DeclaresState:
  case LabelRole::SourceState:
  case LabelRole::StateUse:
    return Referent::State;
  case LabelRole::NodePath:
    return Referent::NodePath;
  case LabelRole::DeclaresNode:
    return Referent::Node;
  case LabelRole::NodeKey:
    return Referent::NodeKey;
  case LabelRole::ComponentName:
    return Referent::Component;
  case LabelRole::ScriptName:
    return Referent::Script;
  case LabelRole::DeclaresEvent:
  case LabelRole::EventUse:
    return Referent::Event;
  case LabelRole::Unused:
  case LabelRole::Name:
    break;
  }
  return Referent::None;
}

unsigned choiceIndexOf(BlockType block, std::string_view property, std::string_view word) {
  const PropertySpec& spec = *blockSpec(block).property(property);
  return spec.findChoice(word).value_or(static_cast<unsigned>(spec.choices.size()));
}

std::string_view choiceWord(BlockType block, std::string_view property, unsigned index) {
  const std::span<const Choice> choices = blockSpec(block).property(property)->choices;
  return index < choices.size() ? choices[index].word : std::string_view();
}

std::string describe(const PropertySpec& property) {
  const ValueTypeInfo& info = infoFor(property.type);
  return property.isList ? "a list of " + std::string(info.plural) : std::string(info.phrase);
}

} // namespace aetext::schema
