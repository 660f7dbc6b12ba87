#include "features/completion/structure.hpp"

#include "features/completion/components.hpp"
#include "features/completion/overrides.hpp"
#include "features/completion/values.hpp"
#include "features/schema_help.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {
namespace {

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

bool isPropertyWanted(const schema::PropertySpec& property, ValueKinds kinds) {
  const bool isTriggersDefault =
      property.type == schema::ValueType::ParamDefault && kinds.param == language::ParamKind::Trigger;
  return !property.readOnly && !isTriggersDefault;
}

/// Whether one of `siblings` has that name, other than the one that is being typed.
bool hasPair(const Cursor& cursor, syntax::Children siblings, std::string_view name) {
  for (const syntax::Node sibling : siblings) {
    if (syntax::Pair(sibling).name() == name && sibling != cursor.pair) {
      return true;
    }
  }
  return false;
}

/// Not a second of a block that counts only once, and no transform of the other space.
bool isBlockWanted(const Cursor& cursor, const schema::BlockSpec& spec) {
  using schema::BlockType;
  const bool isTransform = spec.type == BlockType::Transform || spec.type == BlockType::Transform3d;
  if (isTransform && (spec.type == BlockType::Transform3d) != (spaceOfNode(cursor.block) == "3d")) {
    return false;
  }
  if (spec.identity.twins == schema::Repeat::AllCount || spec.label != schema::LabelRole::Unused ||
      !spec.identity.properties.front().empty()) {
    return true;
  }
  for (const syntax::Node member : cursor.block.body()) {
    const syntax::Block sibling(member);
    if (sibling.name() == spec.name && sibling.keyword() != cursor.token) {
      return false;
    }
  }
  return true;
}

void offerBlock(const CompletionSite& site, std::string_view label, const schema::BlockSpec& spec) {
  CompletionItem* item = nullptr;
  if (namePlaceAt(site) == NamePlace::Free) {
    item = site.list.offerSnippet(label, CompletionKind::Block,
                                  blockSnippet(site.document.tree(), spec, valueKindsAt(site)));
  } else if (namePlaceAt(site) == NamePlace::BeforeBlock && label == spec.name) {
    item = site.list.offerText(label, CompletionKind::Block, label);
  }
  if (item != nullptr) {
    item->detail = "block";
    item->help = spec.help;
  }
}

} // namespace

NamePlace namePlaceAt(const CompletionSite& site) {
  if (site.cursor.word.quotes != Quotes::None) {
    return NamePlace::InQuotes;
  }
  if (byteAfterToken(site) == '=') {
    return NamePlace::BeforeValue;
  }
  return startsWrittenBlock(site) ? NamePlace::BeforeBlock : NamePlace::Free;
}

void offerRoots(const CompletionSite& site) {
  // A buffer without a name has no kind until its root is written.
  const schema::BlockSpec* own = rootSpec(site.document.kind());
  for (const schema::BlockSpec* spec : schema::blockSpecs()) {
    if (own != nullptr ? spec == own : spec->isRoot) {
      offerBlock(site, spec->name, *spec);
    }
  }
}

void offerBlocks(const CompletionSite& site) {
  for (const schema::BlockType type : site.cursor.spec->children) {
    const schema::BlockSpec& spec = blockSpec(type);
    if (!isBlockWanted(site.cursor, spec)) {
      continue;
    }
    offerBlock(site, spec.name.empty() ? "axis" : spec.name, spec);
    if (spec.variants.by == schema::ChosenBy::Presence) {
      for (const schema::BlockSpec& variant : spec.variants.builtIn()) {
        offerBlock(site, std::string(spec.name) + " " + std::string(variant.variant), variant);
      }
    }
  }
}

void offerPair(const CompletionSite& site, const schema::PropertySpec& property, syntax::Children siblings) {
  const NamePlace place = namePlaceAt(site);
  const bool isField = property.place == schema::Place::Field;
  const ValueKinds kinds = valueKindsAt(site);
  if (place == NamePlace::InQuotes || (isField && place == NamePlace::BeforeBlock) ||
      !isPropertyWanted(property, kinds) || hasPair(site.cursor, siblings, property.name)) {
    return;
  }
  const CompletionKind kind = isField ? CompletionKind::Field : CompletionKind::Attribute;
  CompletionItem* item = place == NamePlace::BeforeValue
                             ? site.list.offerText(property.name, kind, property.name)
                             : site.list.offerSnippet(property.name, kind, propertySnippet(property, kinds));
  if (item != nullptr) {
    item->detail = property.required ? "required" : "";
    item->help = propertyHelp(property);
  }
}

void offerProperties(const CompletionSite& site, schema::Place place) {
  const syntax::Block block = site.cursor.block;
  for (const schema::PropertySpec& property : site.cursor.spec->properties) {
    if (property.place == place) {
      auto [row, example] = rowToFill(site, property);
      row.name = property.name;
      row.place = place;
      offerPair(site, row, place == schema::Place::Field ? block.body() : block.head());
    }
  }
}

void offerStructMembers(const CompletionSite& site) {
  for (const schema::PropertySpec& member : site.cursor.property->members()) {
    offerPair(site, member, site.cursor.container.children());
  }
}

} // namespace aetext::features
