#pragma once

// Which row of the schema describes a place in a tree.

#include "schema/formats.hpp"

#include <aetext/parser/tree.hpp>

#include <functional>

namespace aetext::schema {

/// Gives the variants that only a project knows: a script's fields by its name, or a material's params by its
/// shader's id. It is asked after the built-in ones, may answer null, and owns what it returns.
using Catalog = std::function<const BlockSpec*(const BlockSpec& base, std::string_view word)>;

/// A block with what describes it: the variant, if one is known. Null if the block does not belong there.
struct Scope {
  syntax::Block block;
  const BlockSpec* spec = nullptr;
};

/// The spec is null if the root is not one that this kind of file takes.
Scope rootScope(const syntax::Tree& tree, FileKind kind, const Catalog& catalog = {});
Scope enter(const Scope& parent, syntax::Block child, const Catalog& catalog = {});
/// The variant of `base` that `block` chooses, or else `base`.
const BlockSpec& variantOf(const BlockSpec& base, syntax::Block block, syntax::Block parent,
                           const Catalog& catalog = {});
/// Null if no variant goes by that word, now or formerly.
const BlockSpec* variantNamed(const BlockSpec& base, std::string_view word, const Catalog& catalog = {});

/// What the schema says of one offset.
struct Description {
  /// The blocks around it, from the root inwards. Never empty.
  std::vector<Scope> scopes;
  /// The innermost pair, which may be a member of a struct, and its row if it has one. An override's `value`
  /// has the row of what it sets, where that is known.
  syntax::Pair pair;
  const PropertySpec* property = nullptr;
  /// The struct or curve, if the offset is between its braces.
  const PropertySpec* holder = nullptr;
  /// The innermost token or reference there; absent in white space.
  syntax::Node token;
  /// What that label, value or field name stands for.
  Referent referent = Referent::None;

  const Scope& scope() const { return scopes.back(); }
};

Description describeAt(const syntax::Tree& tree, FileKind kind, Offset offset, const Catalog& catalog = {});
/// The same for the last of `path`, whose nodes hold each other from the root inwards.
Description describeAlong(const syntax::Tree& tree, FileKind kind, std::span<const syntax::Node> path,
                          const Catalog& catalog = {});

inline constexpr std::string_view overridableNodeAttributes[] = {"name", "enabled", "layers"};

/// A component by its full name, or a script by `script/` and its own. Null if we know no such one.
const BlockSpec* ownerNamed(std::string_view owner, const Catalog& catalog = {});
/// The row of what an `override` block sets. Null if its `prop` names nothing that we know.
const PropertySpec* overriddenProperty(syntax::Block entry, const Catalog& catalog = {});

/// Gives the name that a word, which stands for such an entity, is to go by.
using Respell = std::function<std::string(Referent, std::string)>;

/// Equal for two siblings of one type exactly if their `Identity` is, `byChild` aside. Values go by what they
/// mean.
std::string identityOf(const Scope& scope, const Respell& respell = {});

} // namespace aetext::schema
