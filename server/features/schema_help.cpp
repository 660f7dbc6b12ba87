#include "features/schema_help.hpp"

#include "features/markdown.hpp"
#include "project/project.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

/// Names and defaults may come from the user's scripts and shaders.
std::string asCode(std::string_view text) {
  return text.find_first_of("`\r\n") == std::string_view::npos ? '`' + std::string(text) + '`'
                                                               : escapeMarkdown(text);
}

std::vector<std::string> eachAsCode(const std::vector<std::string_view>& names) {
  std::vector<std::string> spans(names.size());
  std::ranges::transform(names, spans.begin(), asCode);
  return spans;
}

/// Empty if there are no `items`.
std::string titledParagraph(std::string_view title, const std::vector<std::string>& items) {
  std::string paragraph;
  for (const std::string& item : items) {
    paragraph += (paragraph.empty() ? "\n\n" + std::string(title) + ": " : ", ") + item;
  }
  return paragraph;
}

std::string rangeSentence(const schema::Range& range) {
  if (range.min && range.max) {
    return "From " + syntax::formatNumber(*range.min) + (range.excludesMax ? " to below " : " to ") +
           syntax::formatNumber(*range.max) + ". ";
  }
  if (range.min) {
    return "At least " + syntax::formatNumber(*range.min) + ". ";
  }
  return range.max ? "At most " + syntax::formatNumber(*range.max) + ". " : "";
}

std::string presenceSentence(const schema::PropertySpec& property) {
  if (!property.renamedTo.empty()) {
    return "Now called " + asCode(property.renamedTo) + ".";
  }
  if (property.readOnly) {
    return "The running game sets it.";
  }
  if (property.required) {
    return "Required.";
  }
  return property.fallback.empty() ? "Optional." : "Default: " + asCode(property.fallback) + ".";
}

std::vector<std::string> writableNames(const schema::BlockSpec& spec, schema::Place place) {
  std::vector<std::string> names;
  for (const schema::PropertySpec& property : spec.properties) {
    if (property.place == place && !property.readOnly) {
      names.push_back(asCode(property.name) + (property.required ? " (required)" : ""));
    }
  }
  return names;
}

} // namespace

schema::Catalog catalogFor(const Workspace& workspace, const SourceFile& file) {
  const project::Project* game = workspace.projectOf(file);
  return game != nullptr ? game->catalog() : schema::Catalog();
}

std::string typePhrase(const schema::PropertySpec& property) {
  const bool isOneAsset = !property.isList && property.asset != schema::AssetKind::Unknown;
  return isOneAsset ? std::string(describe(property.asset)) : describe(property);
}

std::string propertyHelp(const schema::PropertySpec& property) {
  std::string type;
  for (const schema::Choice& choice : property.choices) {
    type += (type.empty() ? "one of " : ", ") + asCode(choice.word);
  }
  std::string help = property.isUsers ? escapeMarkdown(property.help) : std::string(property.help);
  if (property.type == schema::ValueType::Any && property.name.empty()) {
    return help;
  }
  help += help.empty() ? "Type: " : "\n\nType: ";
  return help + (type.empty() ? typePhrase(property) : type) + ". " + rangeSentence(property.range) +
         presenceSentence(property);
}

std::string blockHelp(const schema::BlockSpec& spec) {
  const bool isComment = spec.type == schema::BlockType::Script && spec.help != blockSpec(spec.type).help;
  std::string help = isComment ? escapeMarkdown(spec.help) : std::string(spec.help);
  if (const schema::ComponentTraits* traits = spec.component) {
    help += titledParagraph("Needs", eachAsCode(traits->needs));
    help += titledParagraph("Needs one of", eachAsCode(traits->needsOneOf));
    help += titledParagraph("Not with", eachAsCode(traits->excludes));
  } else {
    help += titledParagraph("Attributes", writableNames(spec, schema::Place::Attribute));
  }
  std::vector<std::string> blocks;
  for (const schema::BlockType child : spec.children) {
    if (!blockSpec(child).name.empty()) {
      blocks.push_back(asCode(blockSpec(child).name));
    }
  }
  return help + titledParagraph("Fields", writableNames(spec, schema::Place::Field)) +
         titledParagraph("Blocks", blocks);
}

} // namespace aetext::features
