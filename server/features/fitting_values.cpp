#include "features/fitting_values.hpp"

#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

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

std::string flatSlope(language::TrackKind kind) {
  const unsigned lanes = language::laneCount(kind);
  std::string zeros = "0";
  for (unsigned lane = 1; lane < lanes; ++lane) {
    zeros += ", 0";
  }
  return lanes > 1 ? "[" + zeros + "]" : zeros;
}

} // namespace

ValueKinds valueKindsIn(const language::Document& document, syntax::Block block, syntax::Block parent) {
  const language::Controller* controller = document.controller();
  if (controller == nullptr) {
    return {.track = kindOfTrack(block.name() == "track" ? block : parent)};
  }
  if (block.name() != "cond") {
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

std::vector<std::string> fittingValues(const schema::PropertySpec& property, ValueKinds kinds) {
  using schema::ValueType;
  std::vector<std::string> words;
  switch (property.type) {
  case ValueType::Choice:
    for (const schema::Choice& choice : fittingChoices(property, kinds)) {
      words.emplace_back(choice.word);
    }
    return words;
  case ValueType::StateName:
  case ValueType::PropertyPath:
  case ValueType::EventName:
    return {std::string(property.fallback.empty() ? "\"\"" : property.fallback)};
  case ValueType::Bool:
    if (property.isList) {
      return {"[false]"};
    }
    return {"true", "false"};
  case ValueType::Scalar:
  case ValueType::ParamDefault:
    return startingScalars(kinds.param);
  case ValueType::KeyValue:
    return startingKeyValues(kinds.track);
  case ValueType::KeySlope:
    return {flatSlope(kinds.track)};
  case ValueType::Asset:
    if (property.isList) {
      return {"[" + startingKeyValues(language::TrackKind::AssetRef).front() + "]"};
    }
    return startingKeyValues(language::TrackKind::AssetRef);
  case ValueType::Point:
  case ValueType::LoosePoint:
    return {"[0, 0]"};
  default:
    break;
  }
  if (property.isList) {
    return {"[0.1]"};
  }
  const std::string_view number = property.example.empty() ? property.fallback : property.example;
  return {std::string(number.empty() ? "0" : number)};
}

} // namespace aetext::features
