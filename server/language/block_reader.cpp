#include "language/block_reader.hpp"

#include "base/strings.hpp"
#include "language/placement.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {

using syntax::Block;
using syntax::Kind;
using syntax::Node;
using syntax::Pair;

namespace {

/// A string whose end had to be guessed may have swallowed what follows it.
bool maySwallowText(Node node) {
  return node.is(Kind::String) && !isLegible(node);
}

bool checkRootName(Block root, const BlockSpec& spec, const ValueReader& values) {
  if (root.name() == spec.name) {
    return true;
  }
  const bool isController = spec.type == BlockType::Controller;
  const BlockSpec& otherRoot = blockSpec(isController ? BlockType::Anim : BlockType::Controller);
  Diagnostic& diagnostic =
      values.refuse(root.keyword().span(),
                    fmt::format("The root of {} file must be `{}`, not `{}`.",
                                isController ? "a .aectrl" : "a .aeanim", spec.name, excerpt(root.name())));
  if (root.name() == otherRoot.name) {
    diagnostic.message += fmt::format(" Rename the file to {}", isController ? ".aeanim." : ".aectrl.");
    return false;
  }
  if (childSpec(spec.type, root.name()) != nullptr) {
    diagnostic.message += fmt::format(" Put the blocks inside {} {{ … }}.", spec.name);
    return false;
  }
  diagnostic.fixes.push_back(replacement(root.keyword().span(), std::string(spec.name), Intent::Guessed));
  return true;
}

} // namespace

BlockReader::BlockReader(Block block, const BlockSpec& spec, const ValueReader& values)
    : block_(block), spec_(spec), values_(values), errorsBefore_(values.findings().errorCount()),
      damaged_(block.damaged()) {
  readHead();
  if (spec.parent) {
    readBody();
  }
  if (spec.label == LabelRole::Unused) {
    checkLabel();
  }
  checkRequired();
}

std::size_t BlockReader::indexOf(std::string_view name) const {
  return static_cast<std::size_t>(spec_.property(name) - spec_.properties.data());
}

void BlockReader::readHead() {
  for (const Node node : block_.head()) {
    if (const Pair pair(node); pair) {
      readPair(pair, Place::Attribute);
    } else if (node.is(Kind::Skipped) || maySwallowText(node)) {
      // A comma between attributes hides nothing.
      headIsMurky_ = headIsMurky_ || node.text() != ",";
    }
  }
}

void BlockReader::readBody() {
  for (const Node node : block_.body()) {
    if (const Pair pair(node); pair) {
      damaged_ = damaged_ || pair.damaged();
      readPair(pair, Place::Field);
    } else if (const Block inner(node); inner && checkBlock(inner, spec_, values_) != nullptr) {
      damaged_ = damaged_ || inner.damaged();
      blocks_.push_back(inner);
    } else if (!node.isToken()) {
      damaged_ = true;
      bodyIsMurky_ = true;
    }
  }
  // While a block is being typed, its body is still to come.
  bodyIsMurky_ = bodyIsMurky_ || (block_.damaged() && !block_.closingBrace());
}

void BlockReader::readPair(Pair pair, Place place) {
  const PairPlacement placement = checkPair(pair, place, spec_, values_, block_);
  if (pair.damaged() && (placement.property == nullptr || maySwallowText(pair.value()))) {
    (place == Place::Field ? bodyIsMurky_ : headIsMurky_) = true;
  }
  if (placement.property == nullptr) {
    return;
  }
  const auto index = static_cast<std::size_t>(placement.property - spec_.properties.data());
  if (!placement.named) {
    attempted_[index] = true;
  } else if (!pairs_[index]) {
    pairs_[index] = pair;
  } else if (!pair.damaged() && placement.property->place == place) {
    reportRepeat(pair, pairs_[index], values_.findings());
  }
}

void BlockReader::checkLabel() {
  const Node label = block_.label();
  if (label.damaged()) {
    // `key t0` is a lost `=` rather than a label.
    headIsMurky_ = true;
    return;
  }
  if (syntax::wordSpan(label).empty()) {
    return;
  }
  if (spec_.type == BlockType::Event && surelyLacks("name")) {
    attempted_[indexOf("name")] = true;
    const std::string attribute = fmt::format("name={}", label.text());
    values_
        .refuse(label.span(),
                fmt::format("An event's name is an attribute, not a label. Write {}.", excerpt(attribute)))
        .fixes.push_back(replacement(label.span(), attribute, Intent::Kept));
    return;
  }
  values_.findings()
      .add(Code::NoEffect, label.span(),
           fmt::format("The engine ignores the label of {}.", withArticle(spec_.name)))
      .fixes.push_back(removal(label.span(), "the label", Intent::Guessed));
}

void BlockReader::checkRequired() const {
  for (const PropertySpec& property : spec_.properties) {
    if (!property.required || !surelyLacks(property.name)) {
      continue;
    }
    // In the root's body it has an error of its own.
    if (spec_.parent || !block_.field(property.name)) {
      require(property.name);
    }
  }
}

bool BlockReader::surelyLacks(std::string_view name) const {
  const std::size_t index = indexOf(name);
  const bool murky = spec_.properties[index].place == Place::Field ? bodyIsMurky_ : headIsMurky_;
  return !pairs_[index] && !attempted_[index] && !murky;
}

bool BlockReader::wellFormed() const {
  return !damaged_ && values_.findings().errorCount() == errorsBefore_;
}

std::optional<float> BlockReader::looseFloat(std::string_view name) const {
  const std::optional<double> number = looseNumber(name);
  return number ? std::optional(toFloat32(*number)) : std::nullopt;
}

std::optional<Point> BlockReader::point(std::string_view name) const {
  const std::size_t index = indexOf(name);
  return values_.point(pairs_[index].value(), spec_.properties[index]);
}

std::optional<unsigned> BlockReader::choiceIndex(std::string_view name) const {
  const std::size_t index = indexOf(name);
  return pairs_[index] ? values_.choice(pairs_[index].value(), spec_.properties[index]) : std::nullopt;
}

void BlockReader::require(std::string_view name, std::string_view because) const {
  if (!surelyLacks(name)) {
    return;
  }
  const PropertySpec& property = *spec_.property(name);
  const std::string_view where = property.place == Place::Field ? " inside its braces" : "";
  const std::string wanted =
      property.choices.empty() ? std::string(describe(property.type)) : listOfChoices(property);
  values_
      .refuse(block_.keyword().span(),
              fmt::format("This {} block needs `{}`{}{}: {}.", spec_.name, name, where, because, wanted))
      .fixes.push_back(
          {.kind = property.place == Place::Field ? FixKind::AddRequiredField : FixKind::AddRequiredAttribute,
           .title = "Add",
           .target = block_.span(),
           .text = std::string(property.example),
           .property = std::string(name)});
}

Diagnostic* BlockReader::warnUnread(std::string_view name, std::string_view why) const {
  const Pair unread = pair(name);
  if (!unread || unread.damaged()) {
    return nullptr;
  }
  Diagnostic& diagnostic = values_.findings().add(Code::NoEffect, unread.span(),
                                                  fmt::format("The engine ignores `{}` {}.", name, why));
  diagnostic.fixes.push_back(removal(unread.span(), name, Intent::Guessed));
  return &diagnostic;
}

std::optional<BlockReader> readRoot(const syntax::Tree& tree, const BlockSpec& spec,
                                    const ValueReader& values) {
  const Block root = tree.root();
  if (!root.keyword() || !checkRootName(root, spec, values)) {
    return std::nullopt;
  }
  std::optional<BlockReader> reader(std::in_place, root, spec, values);
  // The engine cuts the version to a 64-bit integer, and takes a float too large for that as a negative one.
  const double number = reader->looseNumber("version").value_or(0);
  if (number >= 2 && (number < 0x1p63 || reader->value("version").is(Kind::Int))) {
    const Span version = reader->value("version").span();
    values.refuse(version, "The engine reads only version 1 of the format.")
        .fixes.push_back(replacement(version, "1", Intent::Guessed));
  }
  return reader;
}

void reportRepeat(Pair repeat, Pair first, Findings& findings) {
  Diagnostic& diagnostic = findings.add(Code::NoEffect, repeat.span(),
                                        fmt::format("The engine reads only the first `{}`, so it stays {}.",
                                                    repeat.name(), excerpt(first.value().text())));
  relate(diagnostic, first.span(), "The one that counts");
  const bool same = repeat.value().text() == first.value().text();
  diagnostic.fixes.push_back(removal(repeat.span(), "the repeat", same ? Intent::Kept : Intent::Guessed));
}

} // namespace aetext::language
