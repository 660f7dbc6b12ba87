#include "features/completion/values.hpp"

#include "features/schema_help.hpp"
#include "project/project.hpp"

#include <aetext/parser/literals.hpp>

#include <set>

namespace aetext::features {
namespace {

void offerChoices(const CompletionSite& site, const schema::PropertySpec& property) {
  const bool needsQuotes = property.type == schema::ValueType::TextChoice;
  for (const schema::Choice& choice : fittingChoices(property, valueKindsAt(site))) {
    // Between quotes, the engine would take an enum's word for its first choice.
    const bool refusesQuotes =
        property.type == schema::ValueType::Enum || choice.word == "true" || choice.word == "false";
    CompletionItem* item = refusesQuotes
                               ? site.list.offerText(choice.word, CompletionKind::Choice, choice.word)
                               : site.list.offerWord(choice.word, CompletionKind::Choice,
                                                     needsQuotes ? WordStyle::Quoted : WordStyle::Bare);
    if (item != nullptr) {
      const std::string written = needsQuotes ? syntax::quote(choice.word) : std::string(choice.word);
      item->detail = written == property.fallback ? "default" : "";
      item->help = choice.help.empty() ? propertyHelp(property) : std::string(choice.help);
    }
  }
}

std::string labelOfValue(const std::string& value) {
  const std::size_t bracket = value.find("(\"");
  return bracket == std::string::npos ? value
                                      : value.substr(0, bracket) + (value.starts_with('[') ? "(…)]" : "(…)");
}

void offerStartingValues(const CompletionSite& site, const schema::PropertySpec& property,
                         const std::vector<std::string>& values) {
  // Enter after a typed `0` must not turn it into an offered `0.1`.
  const bool isWritten = site.cursor.token && !site.cursor.token.is(syntax::Kind::Name);
  if (isWritten || site.cursor.word.whole != site.cursor.word.span) {
    return;
  }
  for (const std::string& value : values) {
    const bool isWholeList = property.isList && !site.cursor.container;
    const Snippet snippet = isWholeList ? valueSnippet(property, valueKindsAt(site)) : valueSnippet(value);
    const std::string label = labelOfValue(snippet.plain);
    CompletionItem* item = value == "true" || value == "false"
                               ? site.list.offerText(value, CompletionKind::Keyword, value)
                               : site.list.offerSnippet(label, CompletionKind::Value, snippet);
    if (item != nullptr) {
      item->help = propertyHelp(property);
    }
  }
}

/// After its time, value and slopes, a curve's key takes the words that a clip's does.
void offerCurveKeyWords(const CompletionSite& site) {
  constexpr std::size_t numbers = 4;
  std::size_t place = 0;
  for (const syntax::Node child : site.cursor.container.children()) {
    place += child.is(syntax::Kind::Comma) && child.span().end <= site.cursor.word.caret ? 1U : 0U;
  }
  if (place == numbers || place == numbers + 1) {
    schema::PropertySpec row =
        *blockSpec(schema::BlockType::Key).property(place == numbers ? "interp" : "tangent");
    row.type = schema::ValueType::Enum;
    offerChoices(site, row);
  }
}

} // namespace

ValueKinds valueKindsAt(const CompletionSite& site) {
  return valueKindsIn(site.document, site.cursor.block, site.cursor.parent);
}

void offerLiterals(const CompletionSite& site, const schema::PropertySpec& property) {
  const Cursor& cursor = site.cursor;
  const schema::Shape shape = infoFor(property.type).shape;
  if (!cursor.container && !property.isList && !property.choices.empty()) {
    offerChoices(site, property);
  } else if (!cursor.container && property.type != schema::ValueType::Any) {
    offerStartingValues(site, property, fittingValues(property, valueKindsAt(site)));
  } else if (cursor.container != cursor.pair.value() && property.type == schema::ValueType::Any &&
             property.isList) {
    offerCurveKeyWords(site);
  } else if (cursor.container == cursor.pair.value() && property.isList &&
             (shape == schema::Shape::Bool || shape == schema::Shape::Struct)) {
    offerStartingValues(site, property, fittingItems(property, valueKindsAt(site)));
  }
}

void offerImporters(const CompletionSite& site) {
  std::set<std::string_view> offered = {""};
  const auto offer = [&](const schema::Format& format, std::string_view detail) {
    const bool isNew = offered.insert(format.importer).second;
    if (CompletionItem* item =
            isNew ? site.list.offerWord(format.importer, CompletionKind::Choice) : nullptr) {
      item->detail = detail;
      item->help = "Reads files such as `" + std::string(format.suffix) + "`.";
    }
  };
  const std::string_view path = site.file.path();
  if (const schema::Format* own = schema::formatOf(path.substr(0, path.rfind('.')))) {
    offer(*own, "for this file");
  }
  for (const schema::Format& format : schema::formats()) {
    offer(format, "");
  }
}

void offerShaderKeywords(const CompletionSite& site) {
  const auto id = language::assetValue(site.cursor.block.attribute("shader").value());
  const auto* shader = id && site.game != nullptr ? site.game->detailsOf<project::ShaderFacts>(*id) : nullptr;
  if (shader == nullptr) {
    return;
  }
  for (const std::string& keyword : shader->keywords) {
    if (isListed(site.cursor, keyword)) {
      continue;
    }
    if (CompletionItem* item = site.list.offerWord(keyword, CompletionKind::Choice, WordStyle::Bare)) {
      item->help = "A keyword that the shader declares with `#pragma variant`.";
    }
  }
}

bool isAtItemOf(const Cursor& cursor, const schema::PropertySpec& property) {
  return property.isList && cursor.container && cursor.container == cursor.pair.value();
}

bool isListed(const Cursor& cursor, std::string_view word) {
  return std::ranges::any_of(syntax::listItems(cursor.container), [&](syntax::Node item) {
    return !item.span().touches(cursor.word.caret) && syntax::wordValue(item) == word;
  });
}

} // namespace aetext::features
