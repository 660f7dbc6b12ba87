#include "language/reading/animation_judge.hpp"

#include "base/strings.hpp"
#include "language/reading/meant_names.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Pair;

void offerName(Diagnostic& diagnostic, syntax::Node written, std::string_view meant) {
  offerMeant(diagnostic, written.span(), meant, keptIf(equalIgnoringCase(meant, written.text())));
}

void reportMisplaced(Pair pair, const schema::PropertySpec& property, const schema::BlockSpec& spec,
                     const ValueReader& values) {
  const bool isField = property.place == schema::Place::Field;
  const std::string_view where = isField ? "inside the braces" : "before the opening brace";
  Diagnostic& diagnostic = values.refuse(
      pair.key().span(), fmt::format("`{}` belongs {} of the {}.", property.name, where, spec.name));
  diagnostic.fixes.push_back({.kind = isField ? FixKind::MoveIntoBody : FixKind::MoveIntoHead,
                              .title = fmt::format("Move {} {}", property.name, where),
                              .target = pair.span(),
                              .intent = Intent::Kept});
}

/// `name="Idle"` on a state, or `from="Idle"` on a transition.
bool standsForLabel(Pair pair, Block block, const schema::BlockSpec& spec) {
  const std::string_view name = pair.name();
  const bool namesLabel =
      name == "name" || name == "from" || name == "param" || name == "path" || name == "node";
  return namesLabel && spec.label != schema::LabelRole::Unused && !block.label() &&
         !syntax::wordValue(pair.value()).empty();
}

const schema::PropertySpec* reportUnknownPair(Pair pair, schema::Place place, Block block,
                                              const schema::BlockSpec& spec, const ValueReader& values) {
  const std::string_view what = place == schema::Place::Field ? "field" : "attribute";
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
  const schema::PropertySpec* meant = meantProperty(spec, pair.name());
  if (meant != nullptr) {
    offerName(diagnostic, pair.key(), meant->name);
    return meant;
  }
  const std::vector<std::string_view> names = schema::namesOf(spec.properties);
  diagnostic.message += fmt::format(" It takes {}.", listOf({names.begin(), names.end()}, "and"));
  diagnostic.fixes.push_back(removal(pair.span(), excerpt(pair.name()), Intent::Guessed));
  return nullptr;
}

std::string whereBlocksBelong(std::string_view name, const schema::BlockSpec& parent) {
  for (const schema::BlockType root : {schema::BlockType::Controller, schema::BlockType::Anim}) {
    if (schema::blockSpec(root).name == name) {
      return fmt::format("`{}` is the root of a file, and a file has only one.", name);
    }
    for (const schema::BlockSpec* home : blocksUnder(root)) {
      if (home->child(name) != nullptr) {
        return fmt::format("`{}` belongs inside {}, not inside {}.", name, withArticle(home->name),
                           withArticle(parent.name));
      }
    }
  }
  const std::vector<std::string_view> allowed = schema::childNamesOf(parent);
  const std::string holds =
      allowed.empty() ? "no" : "only " + listOf({allowed.begin(), allowed.end()}, "and");
  return fmt::format("Unknown block `{}`. The {} block holds {} blocks.", excerpt(name), parent.name, holds);
}

void reportUnknownBlock(Block block, const schema::BlockSpec& parent, const ValueReader& values) {
  Diagnostic& diagnostic = values.refuse(block.keyword().span(), whereBlocksBelong(block.name(), parent));
  if (const schema::BlockSpec* meant = meantBlock(parent, block.name())) {
    offerName(diagnostic, block.keyword(), meant->name);
  }
}

void reportStrayLabel(const schema::Fault& fault, const ValueReader& values) {
  const syntax::Node label = fault.node;
  if (fault.property == nullptr) {
    values.findings()
        .add(Code::NoEffect, label.span(),
             fmt::format("The engine ignores the label of {}.", withArticle(fault.spec->name)))
        .fixes.push_back(removal(label.span(), "the label", Intent::Guessed));
    return;
  }
  const std::string attribute = fmt::format("name={}", label.text());
  values
      .refuse(label.span(),
              fmt::format("An event's name is an attribute, not a label. Write {}.", excerpt(attribute)))
      .fixes.push_back(replacement(label.span(), attribute, Intent::Kept));
}

/// The value reader has the words and the fixes for each type, and gives them when it fails to read one.
void reportMisfit(const schema::Fault& fault, const ValueReader& values) {
  const syntax::Node value = fault.node;
  const std::string_view name = fault.property->name;
  const schema::ValueTypeInfo& type = infoFor(fault.expected);
  const bool isLoose = fault.verdict != schema::Verdict::Refused;
  if (fault.kind == schema::FaultKind::NotAList) {
    values.refuseValue(value, name, describe(*fault.property));
  } else if (fault.kind == schema::FaultKind::OutOfRange) {
    values.refuse(value.span(), fmt::format("{} is outside the range of `{}`.", excerpt(value.text()), name));
  } else if (!fault.property->choices.empty()) {
    values.choice(value, *fault.property);
  } else if (type.shape == schema::Shape::Number && isLoose) {
    values.warnNoNumber(value, name);
  } else if (type.shape == schema::Shape::Number) {
    values.number(value, name);
  } else if (type.shape == schema::Shape::Bool && isLoose) {
    values.looseBool(value, name);
  } else if (type.shape == schema::Shape::Scalar) {
    values.refuseScalar(value, name);
  } else if (type.shape == schema::Shape::Name) {
    values.checkName(value, name);
  } else if (type.shape == schema::Shape::AssetReference) {
    values.asset(value, name);
  } else if (type.shape == schema::Shape::Vector) {
    values.items(value, type.lanes, name, type.phrase);
  } else {
    values.refuseValue(value, name, type.phrase);
  }
}

} // namespace

const schema::PropertySpec* AnimationJudge::report(const schema::Fault& fault) {
  using schema::FaultKind;
  switch (fault.kind) {
  case FaultKind::UnknownPair:
    return reportUnknownPair(Pair(fault.node), fault.place, fault.block, *fault.spec, values_);
  case FaultKind::StrayLabel:
    reportStrayLabel(fault, values_);
    return fault.property;
  case FaultKind::UnknownBlock:
    reportUnknownBlock(Block(fault.node), *fault.spec, values_);
    break;
  case FaultKind::MisplacedPair:
    reportMisplaced(Pair(fault.node), *fault.property, *fault.spec, values_);
    break;
  case FaultKind::RepeatedPair:
    reportRepeat(Pair(fault.node), Pair(fault.other), values_.findings());
    break;
  case FaultKind::MissingProperty:
    reportMissing(fault.block, *fault.spec, *fault.property, values_);
    break;
  case FaultKind::NotAList:
  case FaultKind::WrongShape:
  case FaultKind::UnknownChoice:
  case FaultKind::MalformedId:
  case FaultKind::OutOfRange:
    reportMisfit(fault, values_);
    break;
  default:
    // These formats have no structs, and their own checks see to the root, the labels and names used twice.
    break;
  }
  return nullptr;
}

void reportMissing(Block block, const schema::BlockSpec& spec, const schema::PropertySpec& property,
                   const ValueReader& values, std::string_view because) {
  const std::string_view where = property.place == schema::Place::Field ? " inside its braces" : "";
  const std::string wanted = property.choices.empty() ? describe(property) : listOfChoices(property);
  values
      .refuse(block.keyword().span(), fmt::format("This {} block needs `{}`{}{}: {}.", spec.name,
                                                  property.name, where, because, wanted))
      .fixes.push_back({.kind = property.place == schema::Place::Field ? FixKind::AddRequiredField
                                                                       : FixKind::AddRequiredAttribute,
                        .title = "Add",
                        .target = block.span(),
                        .text = std::string(property.example),
                        .property = std::string(property.name)});
}

void reportRepeat(Pair repeat, Pair first, Findings& findings) {
  Diagnostic& diagnostic = findings.add(Code::NoEffect, repeat.span(),
                                        fmt::format("The engine reads only the first `{}`, so it stays {}.",
                                                    repeat.name(), excerpt(first.value().text())));
  relate(diagnostic, first.span(), "The one that counts");
  const bool same = repeat.value().text() == first.value().text();
  diagnostic.fixes.push_back(removal(repeat.span(), "the repeat", keptIf(same)));
}

const schema::PropertySpec* propertyGluedInto(const schema::BlockSpec& spec, std::string_view word) {
  const schema::PropertySpec* longest = nullptr;
  for (const schema::PropertySpec& property : spec.properties) {
    if (word.starts_with(property.name) &&
        (longest == nullptr || property.name.size() > longest->name.size())) {
      longest = &property;
    }
  }
  return longest;
}

} // namespace aetext::language
