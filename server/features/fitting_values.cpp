#include "features/fitting_values.hpp"

#include "features/tree_queries.hpp"
#include "project/assets/assets.hpp"

#include <aetext/parser/literals.hpp>
#include <algorithm>

namespace aetext::features {
namespace {

std::vector<std::string> startingScalars(language::ParamKind kind) {
  switch (kind) {
  case language::ParamKind::Bool:
    return {"true", "false"};
  case language::ParamKind::Unknown:
    return {"0", "true", "false"};
  default:
    return {"0"};
  }
}

std::vector<std::string> startingKeyValues(language::TrackKind kind) {
  switch (kind) {
  case language::TrackKind::Bool:
    return {"true", "false"};
  case language::TrackKind::Color:
    return {"#ffffffff", "[1, 1, 1, 1]"};
  case language::TrackKind::Unknown:
    return {"0"};
  default:
    return {std::string(language::exampleValue(kind))};
  }
}

std::string zerosOf(unsigned lanes) {
  std::string zeros = "0";
  for (unsigned lane = 1; lane < lanes; ++lane) {
    zeros += ", 0";
  }
  return lanes > 1 ? "[" + zeros + "]" : zeros;
}

std::string spellingOf(const schema::PropertySpec& property, std::string_view choice) {
  const bool canBeBare = syntax::isBareWord(choice) || choice == "true" || choice == "false";
  return canBeBare && property.type != schema::ValueType::TextChoice ? std::string(choice)
                                                                     : syntax::quote(choice);
}

/// For a property that has no value of its own to start from.
std::string blankValue(const schema::PropertySpec& property) {
  using schema::Shape;
  const schema::ValueTypeInfo& info = infoFor(property.type);
  const std::string noId = syntax::quote(language::AssetId().text());
  switch (info.shape) {
  case Shape::Number:
    return property.isList ? "0.1" : "0";
  case Shape::Text:
  case Shape::Word:
  case Shape::Name:
    return "\"\"";
  case Shape::Vector:
    return property.type == schema::ValueType::Quat ? "[0, 0, 0, 1]" : zerosOf(info.lanes);
  case Shape::Color:
    return "#ffffffff";
  case Shape::Curve:
    return "{ ease=linear }";
  case Shape::Struct:
    return "{}";
  case Shape::AssetReference:
  case Shape::Id:
    return (info.referent == schema::Referent::Node ? "node(" : "asset(") + noId + ")";
  default:
    return "0";
  }
}

/// The values that follow from the type alone, or from `kinds`. Empty for the other types.
std::vector<std::string> valuesOfType(const schema::PropertySpec& property, ValueKinds kinds) {
  using schema::ValueType;
  switch (property.type) {
  case ValueType::Bool:
    return {"true", "false"};
  case ValueType::StateName:
  case ValueType::EventName:
  case ValueType::AssetOrPath:
  case ValueType::OverridePath:
  case ValueType::DataTypeName:
    return {"\"\""};
  case ValueType::PropertyPath:
    return {std::string(property.fallback.empty() ? "\"\"" : property.fallback)};
  case ValueType::Scalar:
  case ValueType::ParamDefault:
    return startingScalars(kinds.param);
  case ValueType::KeyValue:
    return startingKeyValues(kinds.track);
  case ValueType::KeySlope:
    return {zerosOf(language::laneCount(kinds.track))};
  case ValueType::Asset:
    return {blankValue(property)};
  case ValueType::AssetId:
  case ValueType::NodeId:
    return {syntax::quote(project::freshAssetId().text())};
  default:
    break;
  }
  std::vector<std::string> words;
  for (const schema::Choice& choice : fittingChoices(property, kinds)) {
    words.push_back(spellingOf(property, choice.word));
  }
  return words;
}

} // namespace

ValueKinds valueKindsIn(const language::Document& document, syntax::Block block, syntax::Block parent) {
  const language::Controller* controller = document.controller();
  if (controller == nullptr) {
    return {.track = kindOfTrack(block.name() == "track" ? block : parent)};
  }
  if (block.name() != "cond" && block.name() != "set") {
    return {.param = language::paramKindOf(syntax::wordValue(block.attribute("kind").value()))};
  }
  const language::Index param = controller->findParam(syntax::wordValue(block.label()));
  return param == language::noIndex ? ValueKinds() : ValueKinds{.param = controller->params[param].kind};
}

std::vector<schema::Choice> fittingChoices(const schema::PropertySpec& property, ValueKinds kinds) {
  std::vector<schema::Choice> fitting;
  for (std::size_t index = 0; index < property.choices.size(); ++index) {
    if (property.name != "op" || language::fits(static_cast<language::Op>(index), kinds.param)) {
      fitting.push_back(property.choices[index]);
    }
  }
  return fitting;
}

std::vector<std::string> fittingItems(const schema::PropertySpec& property, ValueKinds kinds) {
  const std::vector<std::string> values = valuesOfType(property, kinds);
  return values.empty() ? std::vector{blankValue(property)} : values;
}

std::vector<std::string> fittingValues(const schema::PropertySpec& property, ValueKinds kinds) {
  const std::string given(property.example.empty() ? property.fallback : property.example);
  if (property.isList) {
    const bool hasItems = !given.empty() && given != "[]";
    return {hasItems ? given : '[' + fittingItems(property, kinds).back() + ']'};
  }
  std::vector<std::string> values = valuesOfType(property, kinds);
  if (property.type == schema::ValueType::Bool || property.type == schema::ValueType::Enum) {
    std::ranges::stable_partition(values,
                                  [&](const std::string& value) { return value == property.example; });
  }
  return values.empty() ? std::vector{given.empty() ? blankValue(property) : given} : values;
}

} // namespace aetext::features
