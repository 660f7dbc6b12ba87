#include "schema/scopes.hpp"

#include "base/strings.hpp"
#include "schema/components.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::schema {
namespace {

using syntax::Block;
using syntax::Kind;
using syntax::Node;
using syntax::Pair;

/// The same for `2` and `2.0`, and for `Idle` and `"Idle"`.
std::string meaningOf(Node value) {
  const std::optional<double> number = syntax::numberValue(value);
  return number ? syntax::formatNumber(*number) : syntax::wordValue(value);
}

std::string choosingWord(const Variants& variants, Block block, Block parent) {
  switch (variants.by) {
  case ChosenBy::Label:
    return syntax::wordValue(block.label());
  case ChosenBy::Attribute:
    return meaningOf(block.attribute(variants.property).value());
  case ChosenBy::Presence:
    return std::string(block.attribute(variants.property) ? variants.property : "");
  case ChosenBy::Parent: {
    const Pair attribute = parent.attribute(variants.property);
    return meaningOf((attribute ? attribute : parent.field(variants.property)).value());
  }
  case ChosenBy::Nothing:
    break;
  }
  return {};
}

Place placeOf(Pair pair, Block block) {
  return pair.span().start < block.headSpan().end ? Place::Attribute : Place::Field;
}

/// The one that the engine reads, if the property is written more than once.
Pair countedPair(const Scope& scope, const PropertySpec& property) {
  if (property.place == Place::Attribute) {
    return scope.block.attribute(property.name);
  }
  return scope.spec->rules.repeats == Repeat::LastCounts ? syntax::lastPairNamed(scope.block, property.name)
                                                         : scope.block.field(property.name);
}

const PropertySpec* propertyOf(Pair pair, const Scope& scope, const Catalog& catalog) {
  const PropertySpec* property =
      scope.spec != nullptr ? scope.spec->property(pair.name(), placeOf(pair, scope.block)) : nullptr;
  if (property == nullptr || property->type != ValueType::OverrideValue) {
    return property;
  }
  const PropertySpec* overridden = overriddenProperty(scope.block, catalog);
  return overridden != nullptr ? overridden : property;
}

Referent referentOfToken(const Description& found) {
  const Scope& scope = found.scope();
  if (scope.spec == nullptr || !found.token) {
    return Referent::None;
  }
  if (!found.pair) {
    return found.token == scope.block.label() ? referentOf(scope.spec->label) : Referent::None;
  }
  if (found.property == nullptr) {
    return Referent::None;
  }
  if (found.token == found.pair.key()) {
    const bool isOwnField = found.holder == nullptr && placeOf(found.pair, scope.block) == Place::Field;
    return isOwnField ? scope.spec->fieldNames : Referent::None;
  }
  const bool isPunctuation = found.token.isToken() && found.token.kind() >= Kind::Equals;
  return isPunctuation ? Referent::None : found.property->referent();
}

const PropertySpec* fieldIn(const BlockSpec* spec, std::string_view name) {
  const PropertySpec* property = spec != nullptr ? spec->property(name, Place::Field) : nullptr;
  return property != nullptr && property->place == Place::Field && property != spec->anyField ? property
                                                                                              : nullptr;
}

} // namespace

const BlockSpec* variantNamed(const BlockSpec& base, std::string_view word, const Catalog& catalog) {
  if (word.empty()) {
    return nullptr;
  }
  if (base.variants.builtIn != nullptr) {
    for (const BlockSpec& variant : base.variants.builtIn()) {
      if (variant.variant == word || variant.former == word) {
        return &variant;
      }
    }
  }
  return catalog ? catalog(base, word) : nullptr;
}

const BlockSpec& variantOf(const BlockSpec& base, Block block, Block parent, const Catalog& catalog) {
  const BlockSpec* variant = variantNamed(base, choosingWord(base.variants, block, parent), catalog);
  return variant != nullptr ? *variant : base;
}

Scope rootScope(const syntax::Tree& tree, FileKind kind, const Catalog& catalog) {
  const Format& format = formatOf(kind);
  for (const std::optional<BlockType> root : {format.root, format.otherRoot}) {
    if (root && blockSpec(*root).name == tree.root().name()) {
      return {tree.root(), &variantOf(blockSpec(*root), tree.root(), {}, catalog)};
    }
  }
  return {tree.root()};
}

Scope enter(const Scope& parent, Block child, const Catalog& catalog) {
  const BlockSpec* base = parent.spec != nullptr ? parent.spec->child(child.name()) : nullptr;
  return {child, base != nullptr ? &variantOf(*base, child, parent.block, catalog) : nullptr};
}

Description describeAt(const syntax::Tree& tree, FileKind kind, Offset offset, const Catalog& catalog) {
  return describeAlong(tree, kind, tree.pathAt(offset), catalog);
}

Description describeAlong(const syntax::Tree& tree, FileKind kind, std::span<const Node> path,
                          const Catalog& catalog) {
  Description found;
  found.scopes.push_back(rootScope(tree, kind, catalog));
  bool inStruct = false;
  for (const Node node : path) {
    if (const Block block(node); block && node != tree.root()) {
      found.scopes.push_back(enter(found.scope(), block, catalog));
    } else if (const Pair pair(node); pair) {
      found.pair = pair;
      if (inStruct) {
        found.property = found.holder != nullptr ? found.holder->member(pair.name()) : nullptr;
      } else {
        found.property = propertyOf(pair, found.scope(), catalog);
      }
    } else if (node.is(Kind::Struct)) {
      inStruct = true;
      found.holder = found.property;
    } else if (node.isToken() || node.is(Kind::Reference)) {
      found.token = node;
      break;
    }
  }
  found.referent = referentOfToken(found);
  return found;
}

const BlockSpec* ownerNamed(std::string_view owner, const Catalog& catalog) {
  return owner.starts_with(scriptPrefix)
             ? variantNamed(blockSpec(BlockType::Script), owner.substr(scriptPrefix.size()), catalog)
             : variantNamed(blockSpec(BlockType::Component), owner, catalog);
}

const PropertySpec* overriddenProperty(Block entry, const Catalog& catalog) {
  const std::string prop = syntax::wordValue(entry.attribute("prop").value());
  const std::size_t dot = prop.rfind('.');
  if (dot == std::string::npos) {
    return nullptr;
  }
  const std::string_view owner = std::string_view(prop).substr(0, dot);
  const std::string_view name = std::string_view(prop).substr(dot + 1);
  if (owner == "node") {
    const bool canBeSet = std::ranges::count(overridableNodeAttributes, name) > 0;
    return canBeSet ? blockSpec(BlockType::Node).property(name) : nullptr;
  }
  if (owner == "transform") {
    // The node's space is in another file, so the value's own shape decides.
    const std::size_t lanes = syntax::listItems(entry.attribute("value").value()).size();
    return blockSpec(lanes > 2 ? BlockType::Transform3d : BlockType::Transform).property(name);
  }
  if (owner.starts_with(scriptPrefix) && name == "#enabled") {
    return blockSpec(BlockType::Script).property("enabled");
  }
  return fieldIn(ownerNamed(owner, catalog), name);
}

std::string identityOf(const Scope& scope, const Respell& respell) {
  const BlockSpec& spec = *scope.spec;
  std::string label;
  if (spec.name.empty()) {
    label = scope.block.name();
  } else if (spec.label == LabelRole::ComponentName && !spec.variant.empty()) {
    label = spec.variant;
  } else if (spec.label == LabelRole::DeclaresNode) {
    label = lowerCased(syntax::wordValue(scope.block.label()));
  } else if (spec.label != LabelRole::Unused) {
    label = syntax::wordValue(scope.block.label());
  }
  std::string identity = syntax::quote(respell ? respell(referentOf(spec.label), label) : label);
  for (const std::string_view name : spec.identity.properties) {
    if (const PropertySpec* property = spec.property(name)) {
      const Pair pair = countedPair(scope, *property);
      const bool fallbackIsQuoted = !pair && property->fallback.starts_with('"');
      std::string value = pair ? meaningOf(pair.value()) : std::string(property->fallback);
      if (respell) {
        value = respell(property->referent(), std::move(value));
      }
      identity += fallbackIsQuoted ? value : syntax::quote(value);
    }
  }
  return identity;
}

} // namespace aetext::schema
