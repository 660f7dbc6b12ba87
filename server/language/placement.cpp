#include "language/placement.hpp"

#include "base/strings.hpp"
#include "language/habits.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Kind;
using syntax::Pair;

void offerName(Diagnostic& diagnostic, syntax::Node written, std::string_view meant) {
  const bool differsInCaseOnly = lowerCased(meant) == lowerCased(written.text());
  diagnostic.message += fmt::format(" Did you mean `{}`?", meant);
  diagnostic.fixes.push_back(
      replacement(written.span(), std::string(meant), differsInCaseOnly ? Intent::Kept : Intent::Guessed));
}

void reportMisplaced(Pair pair, const PropertySpec& property, const BlockSpec& spec,
                     const ValueReader& values) {
  const bool isField = property.place == Place::Field;
  const std::string_view where = isField ? "inside the braces" : "before the opening brace";
  Diagnostic& diagnostic = values.refuse(
      pair.key().span(), fmt::format("`{}` belongs {} of the {}.", property.name, where, spec.name));
  diagnostic.fixes.push_back({isField ? FixKind::MoveIntoBody : FixKind::MoveIntoHead,
                              fmt::format("Move {} {}", property.name, where),
                              pair.span(),
                              {},
                              {},
                              Intent::Kept});
}

/// `name="Idle"` on a state, or `from="Idle"` on a transition.
bool standsForLabel(Pair pair, Block block, const BlockSpec& spec) {
  const std::string_view name = pair.name();
  const bool namesLabel =
      name == "name" || name == "from" || name == "param" || name == "path" || name == "node";
  return namesLabel && spec.label != LabelRole::Unused && !block.label() &&
         !syntax::wordValue(pair.value()).empty();
}

const PropertySpec* reportUnknownPair(Pair pair, Place place, Block block, const BlockSpec& spec,
                                      const ValueReader& values) {
  const std::string_view what = place == Place::Field ? "field" : "attribute";
  Diagnostic& diagnostic = values.refuse(
      pair.key().span(), fmt::format("The {} block has no {} `{}`.", spec.name, what, excerpt(pair.name())));
  if (standsForLabel(pair, block, spec)) {
    const std::string label = syntax::quote(syntax::wordValue(pair.value()));
    diagnostic.message += fmt::format(" Write it as the label: {} {}.", spec.name, excerpt(label));
    if (pair.span().start == block.keyword().span().end + 1) {
      diagnostic.fixes.push_back(replacement(pair.span(), label, Intent::Guessed));
    }
    return nullptr;
  }
  const PropertySpec* meant = meantProperty(spec, pair.name());
  if (meant != nullptr) {
    offerName(diagnostic, pair.key(), meant->name);
    return meant;
  }
  std::vector<std::string> names;
  for (const PropertySpec& property : spec.properties) {
    names.emplace_back(property.name);
  }
  diagnostic.message += fmt::format(" It takes {}.", listOf(names, "and"));
  diagnostic.fixes.push_back(removal(pair.span(), excerpt(pair.name()), Intent::Guessed));
  return nullptr;
}

std::string whereBlocksBelong(std::string_view name, const BlockSpec& parent) {
  std::vector<std::string> allowed;
  for (const BlockSpec& spec : blockSpecs()) {
    if (spec.name == name && !spec.parent) {
      return fmt::format("`{}` is the root of a file, and a file has only one.", name);
    }
    if (spec.name == name) {
      return fmt::format("`{}` belongs inside {}, not inside {}.", name,
                         withArticle(blockSpec(*spec.parent).name), withArticle(parent.name));
    }
    if (spec.parent == parent.type) {
      allowed.emplace_back(spec.name);
    }
  }
  const std::string holds = allowed.empty() ? "no" : "only " + listOf(allowed, "and");
  return fmt::format("Unknown block `{}`. The {} block holds {} blocks.", excerpt(name), parent.name, holds);
}

} // namespace

PairPlacement checkPair(Pair pair, Place place, const BlockSpec& spec, const ValueReader& values,
                        Block block) {
  const PropertySpec* property = spec.property(pair.name());
  if (property == nullptr) {
    // Without its `=`, the word may be anything, and it already has a syntax error.
    const bool isSurelyPair = !pair.damaged() || pair.child(Kind::Equals);
    return {isSurelyPair ? reportUnknownPair(pair, place, block, spec, values) : nullptr, false};
  }
  if (property->place != place && (!block || block.openingBrace())) {
    reportMisplaced(pair, *property, spec, values);
  }
  return {property, true};
}

const BlockSpec* checkBlock(Block block, const BlockSpec& parent, const ValueReader& values) {
  const BlockSpec* spec = childSpec(parent.type, block.name());
  if (spec != nullptr || !block.keyword()) {
    return spec;
  }
  const bool mayBeBrokenPair = !block.openingBrace() && !block.child(Kind::Pair);
  if (!mayBeBrokenPair) {
    Diagnostic& diagnostic = values.refuse(block.keyword().span(), whereBlocksBelong(block.name(), parent));
    if (const BlockSpec* meant = meantBlock(parent.type, block.name())) {
      offerName(diagnostic, block.keyword(), meant->name);
    }
  }
  return nullptr;
}

const PropertySpec* propertyGluedInto(const BlockSpec& spec, std::string_view word) {
  const PropertySpec* longest = nullptr;
  for (const PropertySpec& property : spec.properties) {
    if (word.starts_with(property.name) &&
        (longest == nullptr || property.name.size() > longest->name.size())) {
      longest = &property;
    }
  }
  return longest;
}

} // namespace aetext::language
