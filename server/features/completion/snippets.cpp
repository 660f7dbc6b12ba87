#include "features/completion/snippets.hpp"

#include "features/edits/text_edits.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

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

  void property(const schema::PropertySpec& property, ValueKinds kinds) {
    text(std::string(property.name) + "=");
    const std::vector<std::string> values = fittingValues(property, kinds);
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

void writeSnippetLabel(SnippetWriter& writer, schema::LabelRole role) {
  if (role == schema::LabelRole::DeclaresParam || role == schema::LabelRole::DeclaresState) {
    writer.text(" \"");
    writer.stop("Name");
    writer.text("\"");
  } else if (role != schema::LabelRole::Unused) {
    writer.text(" ");
    writer.nameStop();
  }
}

} // namespace

std::string escapeSnippet(std::string_view text) {
  std::string snippet;
  for (const char byte : text) {
    if (byte == '$' || byte == '}' || byte == '\\') {
      snippet += '\\';
    }
    snippet += byte;
  }
  return snippet;
}

Snippet valueSnippet(std::string_view value) {
  SnippetWriter writer;
  writer.value(value);
  return writer.take();
}

Snippet propertySnippet(const schema::PropertySpec& property, ValueKinds kinds) {
  SnippetWriter writer;
  writer.property(property, kinds);
  return writer.take();
}

Snippet blockSnippet(const syntax::Tree& tree, const schema::BlockSpec& spec, ValueKinds kinds) {
  const std::string lineEnd(tree.text().lineEnding());
  const std::string innerLine = lineEnd + std::string(indentUnit(tree));
  SnippetWriter writer;
  writer.text(spec.name);
  writeSnippetLabel(writer, spec.label);
  writer.text(spec.isRoot ? " version=1" : "");
  for (const schema::PropertySpec& property : spec.properties) {
    if (property.required && property.place == schema::Place::Attribute) {
      writer.text(" ");
      writer.property(property, kinds);
    }
  }
  const auto isRequiredField = [](const schema::PropertySpec& property) {
    return property.required && property.place == schema::Place::Field;
  };
  // The cursor ends where there is more to write, and never goes back.
  const bool holdsBlocks = !spec.children.empty();
  const bool hasFields = std::any_of(spec.properties.begin(), spec.properties.end(), isRequiredField);
  writer.either(" {", holdsBlocks || hasFields ? " {" : "$0 {");
  for (const schema::PropertySpec& property : spec.properties) {
    if (isRequiredField(property)) {
      writer.either(" ", innerLine);
      writer.property(property, kinds);
    }
  }
  if (holdsBlocks || hasFields) {
    writer.either(hasFields ? " " : "", (holdsBlocks ? innerLine : "") + "$0" + lineEnd);
  }
  writer.text("}");
  return writer.take();
}

} // namespace aetext::features
