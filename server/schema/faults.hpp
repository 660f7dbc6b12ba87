#pragma once

// What the walk finds. It words nothing: a judge turns each fault into a diagnostic, or lets it pass.

#include "schema/specs.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::schema {

/// Each says what `Fault::node` is.
enum class FaultKind : std::uint8_t {
  /// The root block, whose name is not the format's.
  WrongRoot,
  /// The block. `Fault::block` is the one around it.
  UnknownBlock,
  /// The block that the engine passes over, or the later one if it refuses both.
  RepeatedBlock,
  /// The label, on a block that takes none.
  StrayLabel,
  /// The block's keyword.
  MissingLabel,
  MissingProperty,
  /// The pair.
  UnknownPair,
  MisplacedPair,
  /// The pair that the engine passes over, or the later one if it refuses both.
  RepeatedPair,
  /// The pair, in the struct or curve that `Fault::property` describes.
  UnknownMember,
  RepeatedMember,
  /// The value, or one item of it.
  NotAList,
  WrongShape,
  UnknownChoice,
  MalformedId,
  OutOfRange,
  /// A number that loses digits: its fraction, or those beyond 32 bits.
  Fraction,
  Overflow,
};

struct Fault {
  FaultKind kind;
  Verdict verdict;
  syntax::Node node;
  /// Where it stands. The block is absent for a member that is checked on its own.
  const BlockSpec* spec = nullptr;
  syntax::Block block = {};
  const PropertySpec* property = nullptr;
  /// Where a pair stands.
  Place place = Place::Attribute;
  /// What a value should have been: `Number` for an item of a vector.
  ValueType expected = ValueType::Any;
  /// The repeat that counts, or the earlier one if the engine refuses both.
  syntax::Node other = {};
};

class Judge {
public:
  Judge() = default;
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  virtual ~Judge() = default;

  /// For an unknown pair or a stray label, it may return the row of `spec` that the text was meant as, which
  /// is then not also reported as missing.
  virtual const PropertySpec* report(const Fault& fault) = 0;
};

} // namespace aetext::schema
