#include "features/completion/snippets.hpp"

#include "features/edits/text_edits.hpp"
#include "project/assets/assets.hpp"

#include <algorithm>

namespace aetext::features {

namespace {

std::string escapedBy(std::string_view text, std::string_view marks) {
  std::string escaped;
  for (const char byte : text) {
    if (marks.find(byte) != std::string_view::npos) {
      escaped += '\\';
    }
    escaped += byte;
  }
  return escaped;
}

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

  /// An empty stop, in which the editor can complete a name.
  void openStop(std::string_view plain = "") {
    snippet_.leadsOn = snippet_.leadsOn || stops_ == 0;
    either(plain, "$" + nextStop());
  }

  /// With a stop on each number, word and string in it.
  void value(std::string_view value) {
    constexpr std::string_view marks = "[]{}(),= ";
    for (std::size_t at = 0; at < value.size();) {
      const std::string_view rest = value.substr(at);
      const std::size_t wordLength = std::min(rest.find_first_of(marks), rest.size());
      std::size_t length = std::max<std::size_t>(wordLength, 1);
      if (rest.starts_with('"')) {
        length = quotedLength(rest);
        quoted(rest.substr(1, length - 2), value.substr(0, at).ends_with('('));
      } else if (rest.starts_with("{}")) {
        length = 2;
        either("{", "{ ");
        openStop();
        either("}", " }");
      } else if (wordLength == 0 || rest.substr(length).starts_with('=') ||
                 rest.substr(length).starts_with('(')) {
        text(rest.substr(0, length));
      } else {
        stop(rest.substr(0, length));
      }
      at += length;
    }
  }

  void valueOf(const schema::PropertySpec& property, ValueKinds kinds) {
    const std::vector<std::string> values = fittingValues(property, kinds);
    const bool isFreshId = property.declares && infoFor(property.type).shape == schema::Shape::Id;
    if (isFreshId) {
      text(values.front());
    } else if (isChosenWithoutQuotes(property) && property.isList) {
      text("[");
      openStop();
      text("]");
    } else if (isChosenWithoutQuotes(property)) {
      openStop(values.front());
    } else if (values.size() > 1 &&
               (!property.choices.empty() || values.front() == "true" || values.front() == "false")) {
      choice(values);
    } else {
      value(values.front());
    }
  }

  void property(const schema::PropertySpec& property, ValueKinds kinds) {
    either(std::string(property.name) + "=", escapeSnippet(property.name) + "=");
    valueOf(property, kinds);
  }

  Snippet take() { return std::move(snippet_); }

private:
  std::string nextStop() { return std::to_string(++stops_); }

  static std::size_t quotedLength(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != '"') {
      at += text[at] == '\\' ? 2U : 1U;
    }
    return at + 1;
  }

  static bool isChosenWithoutQuotes(const schema::PropertySpec& property) {
    using schema::Referent;
    const Referent named = property.referent();
    return !property.declares &&
           (named == Referent::Layer || named == Referent::Action || named == Referent::Context ||
            named == Referent::ShaderKeyword || property.type == schema::ValueType::KeyName);
  }

  /// Nobody types an id, so the stop of a reference leaves room to find its target by name.
  void quoted(std::string_view inside, bool isId) {
    text("\"");
    if (isId || inside.empty()) {
      openStop(inside);
    } else {
      stop(inside);
    }
    text("\"");
  }

  void choice(const std::vector<std::string>& words) {
    std::string options;
    for (const std::string& word : words) {
      options += (options.empty() ? "" : ",") + escapedBy(word, ",|\\");
    }
    either(words.front(), "${" + nextStop() + "|" + options + "|}");
  }

  Snippet snippet_;
  unsigned stops_ = 0;
};

/// What a new block holds besides what it requires, since nearly every such block has it.
constexpr std::pair<schema::BlockType, std::string_view> customaryProperties[] = {
    {schema::BlockType::Node, "name"},        {schema::BlockType::Component, "version"},
    {schema::BlockType::Project, "name"},     {schema::BlockType::Project, "module"},
    {schema::BlockType::Input, "version"},    {schema::BlockType::Action, "type"},
    {schema::BlockType::Action, "bind"},      {schema::BlockType::Context, "actions"},
    {schema::BlockType::Meta, "importer"},    {schema::BlockType::Sub, "rect"},
    {schema::BlockType::WaitStep, "seconds"},
};

bool startsWithProperty(const schema::BlockSpec& spec, const schema::PropertySpec& property) {
  const bool choosesVariant =
      !spec.variant.empty() && property.name == blockSpec(spec.type).variants.property;
  return property.required || choosesVariant || (spec.isRoot && property.name == "version") ||
         std::ranges::count(customaryProperties, std::pair(spec.type, property.name)) > 0;
}

class BlockWriter {
public:
  BlockWriter(const syntax::Tree& tree, ValueKinds kinds)
      : lineEnd_(tree.text().lineEnding()), indent_(indentUnit(tree)), kinds_(kinds) {}

  /// The cursor ends where there is more to write, and never goes back.
  void block(const schema::BlockSpec& spec) {
    head(spec);
    const bool hasBody =
        !spec.children.empty() || spec.anyField != nullptr ||
        std::ranges::count(spec.properties, schema::Place::Field, &schema::PropertySpec::place) > 0;
    if (!hasBody) {
      writer_.either(" {}", "$0 {}");
      return;
    }
    writer_.text(" {");
    bool hasFields = false;
    for (const schema::PropertySpec& property : spec.properties) {
      if (property.place == schema::Place::Field && startsWithProperty(spec, property)) {
        writer_.either(" ", lineAt(depth_ + 1));
        writer_.property(property, kinds_);
        hasFields = true;
      }
    }
    const bool endsOnOwnLine = !hasFields || !spec.children.empty();
    writer_.either(hasFields ? " " : "", (endsOnOwnLine ? lineAt(depth_ + 1) : "") + "$0" + lineAt(depth_));
    writer_.text("}");
  }

  void blockWithin(const schema::BlockSpec& outer, const schema::BlockSpec& inner) {
    head(outer);
    writer_.either(" { ", " {" + lineAt(++depth_));
    block(inner);
    writer_.either(" }", lineAt(--depth_) + "}");
  }

  Snippet take() { return writer_.take(); }

private:
  std::string lineAt(unsigned depth) const {
    std::string line = lineEnd_;
    for (unsigned level = 0; level < depth; ++level) {
      line += indent_;
    }
    return line;
  }

  void head(const schema::BlockSpec& spec) {
    if (spec.name.empty()) {
      writer_.stop("Name");
    }
    writer_.text(spec.name);
    label(spec);
    for (const schema::PropertySpec& property : spec.properties) {
      if (property.place != schema::Place::Attribute || !startsWithProperty(spec, property)) {
        continue;
      }
      if (property.name == "version") {
        writer_.text(" version=" + fittingValues(property, kinds_).front());
      } else if (property.type == schema::ValueType::OverrideValue) {
        // Choosing the `prop` brings a value of its shape.
        writer_.either(" value=0", "");
      } else {
        writer_.text(" ");
        writer_.property(property, kinds_);
      }
    }
  }

  void label(const schema::BlockSpec& spec) {
    using schema::LabelRole;
    const LabelRole role = spec.label;
    if (role == LabelRole::Unused) {
      return;
    }
    writer_.text(" \"");
    if (role == LabelRole::DeclaresNode) {
      writer_.text(project::freshAssetId().text());
    } else if (role == LabelRole::ComponentName && !spec.variant.empty()) {
      writer_.text(spec.variant);
    } else if (role == LabelRole::DeclaresParam || role == LabelRole::DeclaresState ||
               role == LabelRole::DeclaresEvent || role == LabelRole::Name) {
      writer_.stop("Name");
    } else {
      writer_.openStop();
    }
    writer_.text("\"");
  }

  SnippetWriter writer_;
  std::string lineEnd_;
  std::string indent_;
  ValueKinds kinds_;
  unsigned depth_ = 0;
};

} // namespace

std::string escapeSnippet(std::string_view text) {
  return escapedBy(text, "$}\\");
}

Snippet valueSnippet(std::string_view value) {
  SnippetWriter writer;
  writer.value(value);
  return writer.take();
}

Snippet valueSnippet(const schema::PropertySpec& property, ValueKinds kinds) {
  SnippetWriter writer;
  writer.valueOf(property, kinds);
  return writer.take();
}

Snippet propertySnippet(const schema::PropertySpec& property, ValueKinds kinds) {
  SnippetWriter writer;
  writer.property(property, kinds);
  return writer.take();
}

Snippet blockSnippet(const syntax::Tree& tree, const schema::BlockSpec& spec, ValueKinds kinds) {
  BlockWriter writer(tree, kinds);
  writer.block(spec);
  return writer.take();
}

Snippet nestedSnippet(const syntax::Tree& tree, const schema::BlockSpec& outer,
                      const schema::BlockSpec& inner) {
  BlockWriter writer(tree, {});
  writer.blockWithin(outer, inner);
  return writer.take();
}

} // namespace aetext::features
