#include "language/scenes/instance_entries.hpp"

#include "base/strings.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/values.hpp"
#include "schema/components.hpp"
#include "schema/scopes.hpp"
#include "schema/value_check.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

using schema::BlockType;
using syntax::Block;
using syntax::Node;

constexpr std::string_view entryIsIdle = "this entry does nothing";

void checkEntryKey(Node word, Block entry, Findings& findings) {
  const std::string key = syntax::wordValue(word);
  if (key.empty() || !syntax::isLegible(word) || isWellFormedKey(key)) {
    return;
  }
  const Span span = syntax::wordSpan(word);
  if (isWellFormedKey(lowerCased(key))) {
    findings
        .add(Code::BadNodeId, span,
             "A key matches only in lower case, so the engine finds no node by this one.")
        .fixes.push_back(replacement(span, lowerCased(key), Intent::Kept));
  } else {
    findings
        .add(Code::BadNodeId, span,
             "A key is a node's id in the prefab, of 32 hex digits, or several with `/` between them. The "
             "engine finds no node by this one.")
        .fixes.push_back(removal(entry.span(), "the entry", Intent::Guessed));
  }
}

/// The fields that an override can set on `owner`, if that is a node, a transform or a built-in component.
std::optional<KnownNames> overridableFields(std::string_view owner) {
  if (owner == "node") {
    return KnownNames(std::begin(schema::overridableNodeAttributes),
                      std::end(schema::overridableNodeAttributes));
  }
  const schema::BlockSpec* spec = owner == "transform"
                                      ? &schema::blockSpec(BlockType::Transform)
                                      : schema::variantNamed(schema::blockSpec(BlockType::Component), owner);
  return spec != nullptr ? std::optional(schema::namesOf(spec->properties)) : std::nullopt;
}

void reportIdleOverride(Block entry, Span span, std::string_view problem, std::string_view meant,
                        Findings& findings) {
  Diagnostic& diagnostic =
      findings.add(Code::NoEffect, span, fmt::format("{}, so {}.", problem, entryIsIdle));
  if (!meant.empty()) {
    offerMeant(diagnostic, span, meant);
  }
  diagnostic.fixes.push_back(removal(entry.span(), "the override", Intent::Guessed));
}

void checkOverriddenOwner(Block entry, const OverrideTarget& target, Findings& findings) {
  const std::string_view owner = target.owner;
  const std::string_view outer = owner.substr(0, owner.rfind('.'));
  const Span whole{target.ownerSpan.start, target.fieldSpan.end};
  if (owner.empty()) {
    const bool isOfTransform = schema::blockSpec(BlockType::Transform).property(target.field) != nullptr;
    const bool isOfNode = std::ranges::count(schema::overridableNodeAttributes, target.field) > 0;
    const std::string meant = isOfTransform ? "transform." + target.field
                              : isOfNode    ? "node." + target.field
                                            : "";
    reportIdleOverride(entry, whole, "`prop` must be an owner, a dot and a field", meant, findings);
  } else if (overridableFields(outer) || (outer != owner && schema::findComponent(outer) != nullptr)) {
    reportIdleOverride(entry, whole, "An override sets a whole field, and no lane of one", "", findings);
  } else if (const auto meant = nearMiss(owner, {"node", "transform", "transform3d"})) {
    reportIdleOverride(entry, target.ownerSpan, fmt::format("There is no owner `{}`", excerpt(owner)),
                       meant == "node" ? "node" : "transform", findings);
  } else {
    checkComponentName(owner, target.ownerSpan, entryIsIdle, findings);
  }
}

void checkOverride(Block entry, FormatJudge& judge) {
  const Node prop = entry.attribute("prop").value();
  if (!prop.is(syntax::Kind::String) || !syntax::isLegible(prop)) {
    return;
  }
  const OverrideTarget target(prop);
  if (const schema::PropertySpec* property = schema::overriddenProperty(entry)) {
    checkOverrideValue(entry, *property, judge);
  } else if (target.owner.starts_with(schema::scriptPrefix)) {
    return;
  } else if (const std::optional<KnownNames> fields = overridableFields(target.owner)) {
    const std::optional<std::string_view> meant = nearMiss(target.field, *fields);
    reportUnlisted({target.fieldSpan, fmt::format("field `{}` in {}", excerpt(target.field), target.owner),
                    std::string(entryIsIdle)},
                   target.field, meant != target.field ? meant : std::nullopt, judge.findings());
  } else {
    checkOverriddenOwner(entry, target, judge.findings());
  }
}

void checkRemovedOwner(Node owner, Findings& findings) {
  const std::string name = syntax::wordValue(owner);
  if (!owner.is(syntax::Kind::String) || !syntax::isLegible(owner) ||
      name.starts_with(schema::scriptPrefix)) {
    return;
  }
  const schema::BlockSpec* spec = schema::variantNamed(schema::blockSpec(BlockType::Component), name);
  if (spec != nullptr && spec->variant != name) {
    offerMeant(findings.add(Code::NoEffect, syntax::wordSpan(owner),
                            fmt::format("`owner` takes no former name, so {}.", entryIsIdle)),
               syntax::wordSpan(owner), spec->variant, Intent::Kept);
  }
  checkComponentName(name, syntax::wordSpan(owner), entryIsIdle, findings);
}

void checkHoldsOneBlock(const schema::CheckedBlock& entry, Findings& findings) {
  const std::vector<Block>& blocks = entry.blocks();
  if (blocks.size() == 1 || entry.damaged()) {
    return;
  }
  const std::string_view wanted = entry.spec().type == BlockType::AddNode ? "node" : "component or script";
  findings
      .add(Code::NoEffect, (blocks.empty() ? entry.block() : blocks[1]).keyword().span(),
           fmt::format("`{}` takes exactly one {}, so {}.", entry.spec().name, wanted, entryIsIdle))
      .fixes.push_back(blocks.empty() ? removal(entry.block().span(), "the entry", Intent::Guessed)
                                      : removal(blocks[1].span(), "this block", Intent::Guessed));
}

} // namespace

bool isWellFormedKey(std::string_view key) {
  constexpr std::size_t idLength = 32;
  for (std::size_t index = 0; index < key.size(); ++index) {
    const char letter = key[index];
    const bool isDigit = (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'f');
    if (index % (idLength + 1) == idLength ? letter != '/' : !isDigit) {
      return false;
    }
  }
  return key.size() % (idLength + 1) == idLength;
}

bool isSwitchedOff(Block entry) {
  const std::string_view name = entry.name();
  return (name == "override" || name == "addComponent" || name == "addNode") &&
         syntax::boolValue(entry.attribute("orphan").value()) == true;
}

OverrideTarget::OverrideTarget(Node prop) : ownerSpan(syntax::wordSpan(prop)), fieldSpan(ownerSpan) {
  const std::string path = syntax::wordValue(prop);
  const std::size_t dot = path.rfind('.');
  owner = path.substr(0, dot == std::string::npos ? 0 : dot);
  field = path.substr(dot + 1);
  // Escapes would shift the parts, but no name that the engine knows needs one.
  ownerSpan.end = ownerSpan.start + static_cast<Offset>(owner.size());
  fieldSpan.start = fieldSpan.end - static_cast<Offset>(field.size());
}

void checkComponentName(std::string_view name, Span span, std::string_view consequence, Findings& findings) {
  if (name.empty() || schema::variantNamed(schema::blockSpec(BlockType::Component), name) != nullptr) {
    return;
  }
  static const KnownNames known = namesOfVariants(schema::builtInComponents());
  reportUnlisted({span, fmt::format("component `{}`", excerpt(name)), std::string(consequence)}, name,
                 nearMiss(name, known), findings);
}

void checkOverrideValue(Block entry, schema::PropertySpec property, FormatJudge& judge) {
  if (property.misfit != schema::Verdict::Dropped) {
    property.misfit = schema::Verdict::Misread;
  }
  schema::checkValue(entry.attribute("value").value(), property, schema::blockSpec(BlockType::Override),
                     entry, judge);
}

void checkInstanceEntry(const schema::CheckedBlock& entry, FormatJudge& judge) {
  const Block block = entry.block();
  const BlockType type = entry.spec().type;
  Findings& findings = judge.findings();
  if (isSwitchedOff(block)) {
    Diagnostic& diagnostic =
        findings.add(Code::NoTarget, block.attribute("orphan").span(),
                     "The editor marked this entry when its target was gone. It does nothing.");
    diagnostic.severity = Severity::Hint;
    diagnostic.fixes.push_back(removal(block.span(), "the entry", Intent::Guessed));
    return;
  }
  checkEntryKey(block.label(), block, findings);
  if (type == BlockType::Override) {
    checkOverride(block, judge);
  } else if (type == BlockType::RemoveComponent) {
    checkRemovedOwner(entry.value("owner"), findings);
  } else if (type == BlockType::AddComponent || type == BlockType::AddNode) {
    checkHoldsOneBlock(entry, findings);
  } else if (type == BlockType::Order) {
    for (const Node key : syntax::listItems(entry.value("children"))) {
      checkEntryKey(key, block, findings);
    }
  }
}

void checkSpaceOfOverride(Node value, std::string_view field, bool is3d, Findings& findings) {
  const std::vector<Node> lanes = syntax::listItems(value);
  const bool isRotation = field == "rotation";
  const bool isOfOther = isRotation ? (is3d ? syntax::numberValue(value).has_value() : lanes.size() == 4)
                                    : lanes.size() == (is3d ? 2U : 3U);
  const auto* row = schema::blockSpec(is3d ? BlockType::Transform3d : BlockType::Transform).property(field);
  if (!isOfOther || row == nullptr) {
    return;
  }
  const std::string_view depth = !is3d ? "" : field == "scale" ? ", 1" : ", 0";
  const std::string meant = isRotation ? std::string(row->fallback)
                                       : fmt::format("[{}, {}{}]", lanes[0].text(), lanes[1].text(), depth);
  findings
      .add(Code::WrongType, value.span(),
           fmt::format("That node is {}, so its `{}` must be {}. The engine silently resets it to {}.",
                       is3d ? "3d" : "2d", field, describe(*row), row->fallback))
      .fixes.push_back(replacement(value.span(), meant, Intent::Guessed));
}

} // namespace aetext::language
