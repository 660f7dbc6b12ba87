#include "language/formats/format_judge.hpp"

#include "base/strings.hpp"
#include "language/formats/misfit_values.hpp"
#include "language/formats/unlisted_names.hpp"
#include "language/reading/meant_names.hpp"
#include "schema/scopes.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::language {
namespace {

using schema::BlockSpec;
using schema::BlockType;
using schema::Fault;
using syntax::Block;
using syntax::Pair;

constexpr std::string_view refusesTheFile = "it refuses the file";

bool isInstance(const BlockSpec& spec) {
  return spec.type == BlockType::Node && !spec.variant.empty();
}

/// Such as `engine.Camera2D` or `transform`.
std::string titleOf(const BlockSpec& spec) {
  const bool goesByVariant = spec.component != nullptr || spec.type == BlockType::Script ||
                             spec.type == BlockType::Data || spec.type == BlockType::Row;
  if (goesByVariant && !spec.variant.empty()) {
    return std::string(spec.variant);
  }
  return isInstance(spec) ? "an instance" : withArticle(spec.name.empty() ? "axis" : spec.name) + " block";
}

/// Where blocks of that name belong in the format of `parent`; null if nowhere.
const BlockSpec* homeOfBlock(std::string_view name, const BlockSpec& parent) {
  for (const BlockType root : {BlockType::Scene, BlockType::Project, BlockType::Meta}) {
    const std::vector<const BlockSpec*> homes = schema::blocksUnder(root);
    const BlockType type = parent.type == BlockType::Prefab ? BlockType::Scene : parent.type;
    if (std::ranges::find(homes, type, &BlockSpec::type) == homes.end()) {
      continue;
    }
    for (const BlockSpec* base : homes) {
      if (const BlockSpec* child = base->child(name); child != nullptr && !child->name.empty()) {
        return base;
      }
      for (const BlockSpec& variant :
           base->variants.builtIn != nullptr ? base->variants.builtIn() : std::span<const BlockSpec>()) {
        if (variant.child(name) != nullptr) {
          return &variant;
        }
      }
    }
  }
  return nullptr;
}

/// The block in `spec` that has a field of that name, as a node's `transform` has `position`.
const BlockSpec* childWithField(const BlockSpec& spec, std::string_view name) {
  for (const BlockType type : spec.children) {
    const schema::PropertySpec* property = schema::blockSpec(type).property(name);
    if (property != nullptr && property->place == schema::Place::Field) {
      return &schema::blockSpec(type);
    }
  }
  return nullptr;
}

std::optional<std::string_view> meantPairName(const BlockSpec& spec, std::string_view name) {
  const KnownNames known = schema::namesOf(spec.properties);
  if (spec.type == BlockType::Transform || spec.type == BlockType::Transform3d) {
    const auto whole = std::ranges::find_if(known, [&](auto each) { return each.starts_with(name); });
    return whole != known.end() && name.size() > 1 ? *whole : nearMiss(name, known);
  }
  return nearMiss(name, known);
}

/// A clause for a pair that no newer engine will read there either; otherwise empty.
std::string whyPairIsOutOfPlace(const BlockSpec& spec, std::string_view name, bool isField, bool isNearMiss) {
  const bool takesNoFields = spec.type == BlockType::Node || spec.type == BlockType::Scene ||
                             spec.type == BlockType::Prefab || spec.type == BlockType::Table;
  if (isInstance(spec) && schema::blockSpec(BlockType::Node).property(name) != nullptr) {
    return fmt::format("An instance takes `{}` from its prefab, and only an `override` changes that", name);
  }
  if (spec.type == BlockType::AudioDefaults &&
      (name == "enabled" || name == "bufferSize" || name == "sampleRate")) {
    return fmt::format("Only players may set `{}`", name);
  }
  if (isNearMiss) {
    return {};
  }
  if (const BlockSpec* home = childWithField(spec, name);
      home != nullptr && (takesNoFields || spec.type == BlockType::Project)) {
    return fmt::format("`{}` belongs in {}", name, titleOf(*home));
  }
  return isField && takesNoFields ? fmt::format("There are no fields in {}", titleOf(spec)) : "";
}

} // namespace

const schema::PropertySpec* FormatJudge::report(const Fault& fault) {
  using schema::FaultKind;
  switch (fault.kind) {
  case FaultKind::UnknownPair:
    return reportOldInput(fault) ? nullptr : reportUnknownPair(fault);
  case FaultKind::StrayLabel:
    reportStrayLabel(fault);
    return fault.property;
  case FaultKind::UnknownBlock:
    reportUnknownBlock(fault);
    break;
  case FaultKind::WrongRoot:
    reportWrongRoot(fault);
    break;
  case FaultKind::MisplacedPair:
    reportMisplaced(fault);
    break;
  case FaultKind::RepeatedBlock:
  case FaultKind::RepeatedPair:
  case FaultKind::RepeatedMember:
    reportRepeat(fault);
    break;
  case FaultKind::MissingLabel:
  case FaultKind::MissingProperty:
    reportMissing(fault);
    break;
  default:
    reportMisfitValue(fault, refusal_, findings_);
  }
  return nullptr;
}

Diagnostic& FormatJudge::add(const Fault& fault, Span span, std::string_view problem,
                             std::string_view ignored) {
  if (fault.verdict == schema::Verdict::Refused) {
    return findings_.add(refusal_, span, fmt::format("{}, so the engine refuses the file.", problem));
  }
  return findings_.add(Code::NoEffect, span, fmt::format("{}, so the engine ignores {}.", problem, ignored));
}

void FormatJudge::reportWrongRoot(const Fault& fault) {
  const syntax::Node keyword = fault.block.keyword();
  add(fault, keyword.span(), fmt::format("The root of this kind of file must be `{}`", fault.spec->name), "")
      .fixes.push_back(replacement(keyword.span(), std::string(fault.spec->name), Intent::Guessed));
}

const schema::PropertySpec* FormatJudge::reportUnknownPair(const Fault& fault) {
  const Pair pair(fault.node);
  const BlockSpec& spec = *fault.spec;
  const std::string name = excerpt(pair.name());
  const bool isField = fault.place == schema::Place::Field;
  const auto meant = meantPairName(spec, pair.name());
  if (!meant && !isField && spec.type == BlockType::Script && lowerCased(name[0]) != name[0]) {
    add(fault, pair.key().span(), "A script's fields stand inside its braces", "this one")
        .fixes.push_back(
            {FixKind::MoveIntoBody, fmt::format("Move {} inside the braces", name), pair.span()});
    return nullptr;
  }
  const std::string problem = whyPairIsOutOfPlace(spec, pair.name(), isField, meant.has_value());
  const bool isRefused = fault.verdict == schema::Verdict::Refused;
  Diagnostic& diagnostic = !problem.empty()
                               ? add(fault, pair.key().span(), problem, "this")
                               : reportUnlisted({pair.key().span(),
                                                 fmt::format("{} `{}` in {}", isField ? "field" : "attribute",
                                                             name, titleOf(spec)),
                                                 std::string(isRefused ? refusesTheFile : "it is ignored"),
                                                 isRefused ? refusal_ : Code::MisspeltName},
                                                pair.name(), meant, findings_);
  diagnostic.fixes.push_back(removal(pair.span(), name, Intent::Guessed));
  return meant ? spec.property(*meant) : nullptr;
}

bool FormatJudge::reportOldInput(const Fault& fault) {
  if (fault.spec->type != BlockType::Input || !fault.spec->variant.empty()) {
    return false;
  }
  const BlockSpec& modern = *schema::variantNamed(*fault.spec, "2");
  if (modern.child(Block(fault.node).name()) == nullptr &&
      modern.property(Pair(fault.node).name()) == nullptr) {
    return false;
  }
  // A version beyond 2 has an error of its own.
  if (!toldOfOldInput_ && !(syntax::numberValue(fault.block.attribute("version").value()) > 2.0)) {
    findings_
        .add(refusal_, fault.block.keyword().span(),
             "Without `version=2` this is input of version 1, which has only `axes`, so the engine refuses "
             "the file.")
        .fixes.push_back(settingAttribute(fault.block.span(), "version", "2"));
  }
  toldOfOldInput_ = true;
  return true;
}

void FormatJudge::reportUnknownBlock(const Fault& fault) {
  const Block block(fault.node);
  const BlockSpec& parent = *fault.spec;
  const bool isInUnknownComponent = parent.type == BlockType::Component && parent.variant.empty();
  if (block.damaged() || isInUnknownComponent || reportOldInput(fault)) {
    return;
  }
  const Span keyword = block.keyword().span();
  const std::string name = excerpt(block.name());
  const BlockSpec* home = homeOfBlock(block.name(), parent);
  if (fault.verdict == schema::Verdict::Kept &&
      (home == nullptr || parent.type == BlockType::Defaults || home->type == BlockType::Defaults)) {
    reportUnlisted({keyword, fmt::format("block `{}` in {}", name, titleOf(parent)), "it is ignored"},
                   block.name(), nearMiss(block.name(), schema::childNamesOf(parent)), findings_);
    return;
  }
  std::string problem = fmt::format("There is no block `{}` in {}", name, titleOf(parent));
  if (isInstance(parent) && schema::blockSpec(BlockType::Node).child(block.name()) != nullptr) {
    problem = "An instance is changed only by entries such as `override`, `addComponent` and `addNode`";
  } else if (home != nullptr && parent.type == BlockType::Input && home->type == parent.type) {
    problem = fmt::format("Only input of version 1 has `{}`", name);
  } else if (home != nullptr) {
    problem = fmt::format("`{}` belongs in {}, not in {}", name, titleOf(*home), titleOf(parent));
  }
  Diagnostic& diagnostic = add(fault, keyword, problem, "this block");
  if (const BlockSpec* meant = home == nullptr ? meantBlock(parent, block.name()) : nullptr) {
    offerMeant(diagnostic, keyword, meant->name);
  }
  if (block.name() == "script" && parent.type == BlockType::Node && !isInstance(parent)) {
    diagnostic.fixes.push_back({FixKind::Replace, "Put it in an engine.Script component", block.span(),
                                fmt::format("component \"engine.Script\" version=1 {{ {} }}", block.text())});
  }
  diagnostic.fixes.push_back(removal(block.span(), fmt::format("the {} block", name), Intent::Guessed));
}

void FormatJudge::reportMisplaced(const Fault& fault) {
  const Pair pair(fault.node);
  if (pair.damaged()) {
    return;
  }
  const bool isField = fault.property->place == schema::Place::Field;
  const std::string_view where = isField ? "inside the braces" : "before the opening brace";
  add(fault, pair.key().span(), fmt::format("`{}` belongs {}", pair.name(), where), "it here")
      .fixes.push_back({isField ? FixKind::MoveIntoBody : FixKind::MoveIntoHead,
                        fmt::format("Move {} {}", pair.name(), where), pair.span()});
}

void FormatJudge::reportRepeat(const Fault& fault) {
  const Block block(fault.node);
  const Span span = block ? block.headSpan() : fault.node.span();
  const bool isRefused = fault.verdict == schema::Verdict::Refused;
  const std::string what = block ? fmt::format("This {} block", excerpt(block.name()))
                                 : fmt::format("`{}`", excerpt(Pair(fault.node).name()));
  const std::string_view counted = fault.other.span().start < span.start ? "first" : "last";
  const std::string problem = isRefused
                                  ? fmt::format("{} repeats an earlier one", what)
                                  : fmt::format("{} is written twice, and the {} counts", what, counted);
  Diagnostic& diagnostic = add(fault, span, problem, "this one");
  relate(diagnostic, block ? Block(fault.other).headSpan() : fault.other.span(),
         isRefused ? "The earlier one" : "The one that counts");
  diagnostic.fixes.push_back(
      removal(fault.node.span(), "the repeat", keptIf(fault.node.text() == fault.other.text())));
  if (block && !isRefused) {
    unread_.push_back({block.keyword().span().end, block.span().end});
  }
}

void FormatJudge::reportStrayLabel(const Fault& fault) {
  const syntax::Node label = fault.node;
  if (fault.property == nullptr) {
    add(fault, label.span(), fmt::format("There is no label on {}", titleOf(*fault.spec)), "this one")
        .fixes.push_back(removal(label.span(), "the label", Intent::Guessed));
    return;
  }
  findings_
      .add(
          refusal_, label.span(),
          fmt::format("The name of {} is a field, not a label, so the engine refuses the file. Write name={} "
                      "inside the braces.",
                      withArticle(fault.spec->name), excerpt(label.text())))
      .fixes.push_back(settingField(fault.block.span(), "name", std::string(label.text())));
}

void FormatJudge::reportMissing(const Fault& fault) {
  const Block block = fault.block;
  // It is still being typed.
  if (block.damaged() || !block.closingBrace()) {
    return;
  }
  if (fault.property == nullptr) {
    Diagnostic& diagnostic =
        add(fault, block.keyword().span(), fmt::format("This {} block has no label", block.name()), "it");
    diagnostic.message += fmt::format(" {}", fault.spec->labelHelp);
    diagnostic.fixes.push_back(removal(block.span(), "the block", Intent::Guessed));
    return;
  }
  const schema::PropertySpec& property = *fault.property;
  const bool isFreshId = property.declares && infoFor(property.type).shape == schema::Shape::Id;
  const std::string value(isFreshId ? freshIdMark : property.example);
  Fix fix = property.place == schema::Place::Field
                ? settingField(block.span(), std::string(property.name), value)
                : settingAttribute(block.span(), std::string(property.name), value);
  fix.title = isFreshId ? "Give it a new id" : fix.title;
  Diagnostic& diagnostic =
      add(fault, block.keyword().span(),
          fmt::format("This {} block lacks `{}`, {}", block.name(), property.name, describe(property)),
          "the block");
  // Only the project knows an asset to put there.
  if (property.type != schema::ValueType::Asset) {
    diagnostic.fixes.push_back(std::move(fix));
  }
}

} // namespace aetext::language
