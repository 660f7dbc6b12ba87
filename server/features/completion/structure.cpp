#include "features/completion/structure.hpp"

#include "features/completion/snippets.hpp"
#include "features/phrases.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {
namespace {

ValueKinds valueKindsAt(const CompletionSite& site) {
  return valueKindsIn(site.document, site.cursor.block, site.cursor.parent);
}

/// The first byte on the line after the name that is being typed, or 0.
char byteAfterToken(const CompletionSite& site) {
  const std::string_view rest = site.document.text().bytes().substr(site.cursor.word.whole.end);
  const std::size_t next = rest.find_first_not_of(" \t");
  return site.cursor.token && next != std::string_view::npos ? rest[next] : '\0';
}

/// Whether the name that is being typed already has the rest of a block behind it.
bool startsWrittenBlock(const CompletionSite& site) {
  const syntax::Node token = site.cursor.token;
  const char next = byteAfterToken(site);
  const syntax::Block block = surroundingsOf(site.document.tree(), token).block;
  const bool hasMore = block.keyword() == token && block.span().end > token.span().end;
  return token && hasMore && next != '\n' && next != '\r';
}

CompletionItem* offerSnippet(CompletionList& list, std::string_view label, CompletionKind kind,
                             Snippet snippet) {
  CompletionItem* item = list.offerText(label, kind, snippet.plain);
  if (item != nullptr && snippet.withStops != snippet.plain) {
    item->snippet = std::move(snippet.withStops);
    item->leadsOn = snippet.leadsOn;
  }
  return item;
}

bool isPropertyWanted(const Cursor& cursor, const schema::PropertySpec& property, ValueKinds kinds) {
  if (property.type == schema::ValueType::ParamDefault && kinds.param == language::ParamKind::Trigger) {
    return false;
  }
  const bool isField = property.place == schema::Place::Field;
  const syntax::Pair present =
      isField ? cursor.block.field(property.name) : cursor.block.attribute(property.name);
  return !present || present == cursor.pair;
}

void offerLiterals(const CompletionSite& site, const schema::PropertySpec& property,
                   const std::vector<std::string>& values) {
  // Enter after a typed `0` must not turn it into an offered `0.1`.
  const bool isWritten = site.cursor.token && !site.cursor.token.is(syntax::Kind::Name);
  if (isWritten || site.cursor.word.whole != site.cursor.word.span) {
    return;
  }
  for (const std::string& value : values) {
    std::string_view label = value;
    if (value.find("asset(") != std::string::npos) {
      label = value.starts_with('[') ? "[asset(…)]" : "asset(…)";
    }
    CompletionItem* item = value == "true" || value == "false"
                               ? site.list.offerText(value, CompletionKind::Keyword, value)
                               : offerSnippet(site.list, label, CompletionKind::Value, valueSnippet(value));
    if (item != nullptr) {
      item->help = propertyHelp(property);
    }
  }
}

std::vector<schema::BlockType> blocksFitting(schema::FileKind kind, std::optional<schema::BlockType> parent) {
  if (parent) {
    const auto children = blockSpec(*parent).children;
    return {children.begin(), children.end()};
  }
  if (kind == schema::FileKind::Controller || kind == schema::FileKind::Clip) {
    return {rootSpec(kind)->type};
  }
  // An unsaved buffer has no kind until its root is written.
  return {schema::BlockType::Controller, schema::BlockType::Anim};
}

} // namespace

void offerBlocks(const CompletionSite& site, std::optional<schema::BlockType> parent) {
  if (site.cursor.word.quotes != Quotes::None || byteAfterToken(site) == '=') {
    return;
  }
  const bool nameOnly = startsWrittenBlock(site);
  const ValueKinds kinds = valueKindsAt(site);
  for (const schema::BlockType type : blocksFitting(site.document.kind(), parent)) {
    const schema::BlockSpec& spec = blockSpec(type);
    CompletionItem* item = nameOnly ? site.list.offerText(spec.name, CompletionKind::Block, spec.name)
                                    : offerSnippet(site.list, spec.name, CompletionKind::Block,
                                                   blockSnippet(site.document.tree(), spec, kinds));
    if (item != nullptr) {
      item->detail = "block";
      item->help = spec.help;
    }
  }
}

void offerProperties(const CompletionSite& site, schema::Place place) {
  const bool isField = place == schema::Place::Field;
  if (site.cursor.word.quotes != Quotes::None || (isField && startsWrittenBlock(site))) {
    return;
  }
  const CompletionKind kind = isField ? CompletionKind::Field : CompletionKind::Attribute;
  const ValueKinds kinds = valueKindsAt(site);
  for (const schema::PropertySpec& property : site.cursor.spec->properties) {
    if (property.place != place || !isPropertyWanted(site.cursor, property, kinds)) {
      continue;
    }
    CompletionItem* item =
        byteAfterToken(site) == '='
            ? site.list.offerText(property.name, kind, property.name)
            : offerSnippet(site.list, property.name, kind, propertySnippet(property, kinds));
    if (item != nullptr) {
      item->detail = property.required ? "required" : "";
      item->help = propertyHelp(property);
    }
  }
}

void offerChoices(const CompletionSite& site, const schema::PropertySpec& property) {
  for (const schema::Choice& choice : fittingChoices(property, valueKindsAt(site))) {
    if (CompletionItem* item = site.list.offerWord(choice.word, CompletionKind::Choice, WordStyle::Bare)) {
      item->detail = choice.word == property.fallback ? "default" : "";
      item->help = choice.help.empty() ? property.help : choice.help;
    }
  }
}

void offerStartingValues(const CompletionSite& site, const schema::PropertySpec& property) {
  offerLiterals(site, property, fittingValues(property, valueKindsAt(site)));
}

void offerListItems(const CompletionSite& site, const schema::PropertySpec& property) {
  if (property.type == schema::ValueType::Bool) {
    offerLiterals(site, property, {"true", "false"});
  }
}

} // namespace aetext::features
