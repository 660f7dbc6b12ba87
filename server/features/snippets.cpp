#include "features/snippets.hpp"

#include "features/editing.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

namespace {

class SnippetWriter {
public:
  void text(std::string_view text) { either(text, text); }

  /// Layout and the last stop have no place in the plain text.
  void either(std::string_view plain, std::string_view withStops) {
    snippet_.plain += plain;
    snippet_.withStops += withStops;
  }

  void stop(std::string_view placeholder) {
    either(placeholder, "${" + nextStop() + ":" + escapeSnippet(placeholder) + "}");
  }

  /// An empty string, in which the editor can complete a name.
  void nameStop() {
    snippet_.leadsOn = snippet_.leadsOn || stops_ == 0;
    either("\"\"", "\"$" + nextStop() + "\"");
  }

  void value(std::string_view value) {
    if (value == "\"\"") {
      nameStop();
    } else if (value.starts_with('[') && value.size() > 2) {
      list(value.substr(1, value.size() - 2));
    } else {
      snippet_.leadsOn = snippet_.leadsOn || (stops_ == 0 && value.starts_with("asset("));
      assetOrStop(value);
    }
  }

  void property(const language::PropertySpec& property, ValueKinds kinds) {
    text(std::string(property.name) + "=");
    const std::vector<std::string> values = startingValues(property, kinds);
    const bool areWords = std::all_of(values.begin(), values.end(), [](const std::string& each) {
      return each == "true" || each == "false" || syntax::isBareWord(each);
    });
    if (values.size() > 1 && areWords) {
      choice(values);
    } else {
      value(values.front());
    }
  }

  Snippet take() { return std::move(snippet_); }

private:
  std::string nextStop() { return std::to_string(++stops_); }

  void choice(const std::vector<std::string>& words) {
    std::string options;
    for (const std::string& word : words) {
      options += (options.empty() ? "" : ",") + word;
    }
    either(words.front(), "${" + nextStop() + "|" + options + "|}");
  }

  void list(std::string_view items) {
    constexpr std::string_view separator = ", ";
    text("[");
    for (std::size_t end = items.find(separator); end != std::string_view::npos;
         end = items.find(separator)) {
      value(items.substr(0, end));
      text(separator);
      items.remove_prefix(end + separator.size());
    }
    value(items);
    text("]");
  }

  /// Nobody types an id, so the stop leaves room to find the asset by its name.
  void assetOrStop(std::string_view value) {
    if (value.starts_with("asset(")) {
      either(value, "asset(\"$" + nextStop() + "\")");
    } else {
      stop(value);
    }
  }

  Snippet snippet_;
  unsigned stops_ = 0;
};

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

void writeSnippetLabel(SnippetWriter& writer, language::LabelRole role) {
  if (role == language::LabelRole::DeclaresParam || role == language::LabelRole::DeclaresState) {
    writer.text(" \"");
    writer.stop("Name");
    writer.text("\"");
  } else if (role != language::LabelRole::Unused) {
    writer.text(" ");
    writer.nameStop();
  }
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

std::vector<language::Choice> fittingChoices(const language::PropertySpec& property, ValueKinds kinds) {
  std::vector<language::Choice> fitting;
  for (std::size_t index = 0; index < property.choices.size(); ++index) {
    if (property.name != "op" || language::fits(static_cast<language::Op>(index), kinds.param)) {
      fitting.push_back(property.choices[index]);
    }
  }
  return fitting;
}

std::vector<std::string> startingValues(const language::PropertySpec& property, ValueKinds kinds) {
  using language::ValueType;
  std::vector<std::string> words;
  switch (property.type) {
  case ValueType::Choice:
    for (const language::Choice& choice : fittingChoices(property, kinds)) {
      words.emplace_back(choice.word);
    }
    return words;
  case ValueType::StateName:
  case ValueType::PropertyPath:
  case ValueType::EventName:
    return {std::string(property.fallback.empty() ? "\"\"" : property.fallback)};
  case ValueType::LooseBool:
    return {"true", "false"};
  case ValueType::Scalar:
  case ValueType::ParamDefault:
    return startingScalars(kinds.param);
  case ValueType::KeyValue:
    return startingKeyValues(kinds.track);
  case ValueType::KeySlope:
    return {flatSlope(kinds.track)};
  case ValueType::Asset:
    return startingKeyValues(language::TrackKind::AssetRef);
  case ValueType::AssetList:
    return {"[" + startingKeyValues(language::TrackKind::AssetRef).front() + "]"};
  case ValueType::Point:
  case ValueType::LoosePoint:
    return {"[0, 0]"};
  case ValueType::DurationList:
    return {"[0.1]"};
  case ValueType::BoolList:
    return {"[false]"};
  case ValueType::LooseNumber:
    break;
  }
  const std::string_view number = property.example.empty() ? property.fallback : property.example;
  return {std::string(number.empty() ? "0" : number)};
}

Snippet valueSnippet(std::string_view value) {
  SnippetWriter writer;
  writer.value(value);
  return writer.take();
}

Snippet propertySnippet(const language::PropertySpec& property, ValueKinds kinds) {
  SnippetWriter writer;
  writer.property(property, kinds);
  return writer.take();
}

Snippet blockSnippet(const syntax::Tree& tree, const language::BlockSpec& spec, ValueKinds kinds) {
  const std::string lineEnd(tree.text().lineEnding());
  const std::string innerLine = lineEnd + std::string(indentUnit(tree));
  SnippetWriter writer;
  writer.text(spec.name);
  writeSnippetLabel(writer, spec.label);
  writer.text(spec.parent ? "" : " version=1");
  for (const language::PropertySpec& property : spec.properties) {
    if (property.required && property.place == language::Place::Attribute) {
      writer.text(" ");
      writer.property(property, kinds);
    }
  }
  // The cursor ends where there is more to write: in the body if that holds blocks, and else in the head.
  const bool holdsBlocks = language::holdsBlocks(spec.type);
  writer.either(" {", holdsBlocks ? " {" : "$0 {");
  for (const language::PropertySpec& property : spec.properties) {
    if (property.required && property.place == language::Place::Field) {
      writer.either(" ", innerLine);
      writer.property(property, kinds);
      writer.either(" ", lineEnd);
    }
  }
  if (holdsBlocks) {
    writer.either("", innerLine + "$0" + lineEnd);
  }
  writer.text("}");
  return writer.take();
}

} // namespace aetext::features
