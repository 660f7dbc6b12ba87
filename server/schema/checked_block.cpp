#include "schema/checked_block.hpp"

#include "schema/value_check.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::schema {
namespace {

using syntax::Block;
using syntax::Kind;
using syntax::Node;
using syntax::Pair;

/// A string whose end had to be guessed may have swallowed what follows it.
bool maySwallowText(Node node) {
  return node.is(Kind::String) && !syntax::isLegible(node);
}

Verdict verdictOnStranger(const BlockSpec& spec, Place place) {
  return place == Place::Field ? spec.rules.unknownField : spec.rules.unknownAttribute;
}

PairPlacement placePair(Pair pair, Place place, const BlockSpec& spec, Judge& judge, Block block) {
  const PropertySpec* property = spec.property(pair.name(), place);
  if (property == nullptr) {
    // Without its `=`, the word may be anything, and it already has a syntax error.
    if (pair.damaged() && !pair.child(Kind::Equals)) {
      return {};
    }
    return {judge.report(
                {FaultKind::UnknownPair, verdictOnStranger(spec, place), pair, &spec, block, nullptr, place}),
            false};
  }
  if (property->place != place && (!block || block.openingBrace())) {
    judge.report(
        {FaultKind::MisplacedPair, verdictOnStranger(spec, place), pair, &spec, block, property, place});
  }
  return {property, true};
}

} // namespace

CheckedBlock::CheckedBlock(Block block, const BlockSpec& spec, Judge& judge, Reach reach)
    : block_(block), spec_(spec), judge_(judge), damaged_(block.damaged()) {
  readHead();
  if (reach == Reach::Members) {
    readBody(block.body());
  }
  checkWhatWasRead(reach);
}

CheckedBlock::CheckedBlock(Block block, const BlockSpec& spec, Judge& judge, std::span<const Node> members)
    : block_(block), spec_(spec), judge_(judge), damaged_(block.damaged()) {
  readHead();
  readBody(members);
  checkWhatWasRead(Reach::Members);
}

void CheckedBlock::checkWhatWasRead(Reach reach) {
  checkLabel();
  checkRequired(reach);
  for (std::size_t index = 0; index < entryCount_; ++index) {
    if (const Entry& entry = entries_[index]; entry.pair) {
      checkValue(entry.pair.value(), *entry.property, spec_, block_, judge_);
    }
  }
}

CheckedBlock::Entry& CheckedBlock::entryFor(const PropertySpec& property) {
  for (std::size_t index = 0; index < entryCount_; ++index) {
    if (entries_[index].property == &property) {
      return entries_[index];
    }
  }
  if (entryCount_ == std::size(few_)) {
    many_.assign(std::begin(few_), std::end(few_));
    many_.resize(spec_.properties.size());
    entries_ = many_.data();
  }
  entries_[entryCount_].property = &property;
  return entries_[entryCount_++];
}

Pair CheckedBlock::pair(std::string_view name) const {
  for (std::size_t index = 0; index < entryCount_; ++index) {
    if (entries_[index].property->name == name) {
      return entries_[index].pair;
    }
  }
  return openFields_ && openFields_->contains(name) ? openFields_->at(name) : Pair();
}

bool CheckedBlock::surelyLacks(const PropertySpec& property) const {
  for (std::size_t index = 0; index < entryCount_; ++index) {
    if (entries_[index].property == &property) {
      return false;
    }
  }
  return !(property.place == Place::Field ? bodyIsDamaged_ : headIsDamaged_);
}

void CheckedBlock::readHead() {
  for (const Node node : block_.head()) {
    if (const Pair attribute(node); attribute) {
      readPair(attribute, Place::Attribute);
    } else if (node.is(Kind::Skipped) || maySwallowText(node)) {
      // A comma between attributes hides nothing.
      headIsDamaged_ = headIsDamaged_ || node.text() != ",";
    }
  }
}

template <typename Members>
void CheckedBlock::readBody(const Members& members) {
  for (const Node node : members) {
    if (const Pair field(node); field) {
      damaged_ = damaged_ || field.damaged();
      readPair(field, Place::Field);
    } else if (const Block inner(node); inner && placeBlock(inner, spec_, judge_, block_) != nullptr) {
      damaged_ = damaged_ || inner.damaged();
      blocks_.push_back(inner);
    } else if (!node.isToken()) {
      damaged_ = true;
      // A block that the engine passes over hides no field.
      const bool isPassedOver = inner && !inner.damaged() && spec_.rules.unknownBlock != Verdict::Refused;
      bodyIsDamaged_ = bodyIsDamaged_ || !isPassedOver;
    }
  }
  // While a block is being typed, its body is still to come.
  bodyIsDamaged_ = bodyIsDamaged_ || (block_.damaged() && !block_.closingBrace());
}

void CheckedBlock::readPair(Pair written, Place place) {
  const PairPlacement placement = placePair(written, place, spec_, judge_, block_);
  if (written.damaged() && (placement.property == nullptr || maySwallowText(written.value()))) {
    (place == Place::Field ? bodyIsDamaged_ : headIsDamaged_) = true;
  }
  if (placement.property == nullptr) {
    return;
  }
  const PropertySpec& property = *placement.property;
  const bool isOpen = &property == spec_.anyField;
  if (isOpen && !openFields_) {
    openFields_.emplace();
  }
  Pair& counted = isOpen ? (*openFields_)[written.name()] : entryFor(property).pair;
  const bool isInPlace = property.place == place;
  // A misplaced pair is read as it was meant, unless the engine goes on without it.
  if (!placement.named || (!isInPlace && verdictOnStranger(spec_, place) != Verdict::Refused)) {
    return;
  }
  if (isOpen || (counted && property.addsUp)) {
    checkValue(written.value(), property, spec_, block_, judge_);
  }
  if (!counted) {
    counted = written;
  } else if (!written.damaged() && isInPlace && !property.addsUp) {
    settleRepeat(counted, written, property);
  }
}

void CheckedBlock::settleRepeat(Pair& counted, Pair later, const PropertySpec& property) const {
  const Repeat rule = spec_.rules.repeats;
  Pair passedOver = later;
  if (rule == Repeat::LastCounts && property.place == Place::Field) {
    std::swap(passedOver, counted);
  }
  judge_.report({FaultKind::RepeatedPair, rule == Repeat::Refused ? Verdict::Refused : Verdict::Dropped,
                 passedOver, &spec_, block_, &property, property.place, property.type, counted});
}

void CheckedBlock::checkLabel() {
  if (spec_.label != LabelRole::Unused && !spec_.needsLabel) {
    return;
  }
  const Node label = block_.label();
  if (label.damaged()) {
    // `key t0` is a lost `=` rather than a label.
    headIsDamaged_ = headIsDamaged_ || !spec_.needsLabel;
    return;
  }
  const bool hasLabel = label && !syntax::wordSpan(label).empty();
  if (spec_.needsLabel) {
    if (!hasLabel && !block_.damaged()) {
      judge_.report({FaultKind::MissingLabel, spec_.rules.missing, block_.keyword(), &spec_, block_});
    }
  } else if (hasLabel) {
    // The judge hears of a `name` that is absent, since the label may be meant as that.
    const PropertySpec* name = spec_.property("name");
    const PropertySpec* lacking = name != nullptr && name->required && surelyLacks(*name) ? name : nullptr;
    if (const PropertySpec* meant =
            judge_.report({FaultKind::StrayLabel, Verdict::Dropped, label, &spec_, block_, lacking})) {
      entryFor(*meant);
    }
  }
}

void CheckedBlock::checkRequired(Reach reach) const {
  for (const PropertySpec& property : spec_.properties) {
    if (!property.required || !surelyLacks(property)) {
      continue;
    }
    // Among the members, an attribute has a fault of its own.
    if (reach == Reach::Members || (property.place == Place::Attribute && !block_.field(property.name))) {
      judge_.report({FaultKind::MissingProperty, spec_.rules.missing, block_.keyword(), &spec_, block_,
                     &property, property.place});
    }
  }
}

PairPlacement checkField(Pair pair, const BlockSpec& spec, Judge& judge) {
  const PairPlacement placement = placePair(pair, Place::Field, spec, judge, {});
  if (placement.named && placement.property->place == Place::Field) {
    checkValue(pair.value(), *placement.property, spec, {}, judge);
  }
  return placement;
}

const BlockSpec* placeBlock(Block block, const BlockSpec& parent, Judge& judge, Block around) {
  const BlockSpec* spec = parent.child(block.name());
  if (spec != nullptr || !block.keyword()) {
    return spec;
  }
  const bool mayBeBrokenPair = !block.openingBrace() && !block.child(Kind::Pair);
  if (!mayBeBrokenPair) {
    judge.report({FaultKind::UnknownBlock, parent.rules.unknownBlock, block, &parent, around});
  }
  return nullptr;
}

} // namespace aetext::schema
