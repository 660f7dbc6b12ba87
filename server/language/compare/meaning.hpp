#pragma once

// What values and blocks mean, as strings that are only good for comparing. Spelling, layout and the order of
// attributes leave no trace in them.

#include "language/compare/version.hpp"

#include <map>

namespace aetext::language {

/// Other names for states and params.
struct Renames {
  using Table = std::map<std::string, std::string, std::less<>>;
  Table states;
  Table params;

  bool empty() const { return states.empty() && params.empty(); }
  /// `name` itself, unless it is a state's or a param's that is listed.
  std::string apply(schema::Referent referent, std::string name) const;
};

/// Whether it is a state or a param.
inline bool declaresSymbol(const schema::BlockSpec* spec) {
  return spec != nullptr &&
         (spec->type == schema::BlockType::State || spec->type == schema::BlockType::Param);
}

/// An attribute or a field.
struct Setting {
  syntax::Pair pair;
  schema::Place place = schema::Place::Attribute;
  /// Null if the schema does not know it.
  const schema::PropertySpec* property = nullptr;
  /// Its property has a default, and an earlier setting of the block has the same name.
  bool isRepeat = false;

  explicit operator bool() const { return static_cast<bool>(pair); }
  bool placesBox() const { return property != nullptr && property->placesBox; }
};

/// In the order of the text.
std::vector<Setting> settingsOf(const schema::Scope& scope);

/// One row for each attribute or field that any of the blocks has, with a cell for each block, which is
/// absent where that block lacks it. Rows come in the first block's order, then those that only later ones
/// have. A name that is repeated has a row for each time.
std::vector<std::vector<Setting>> alignSettings(std::span<const schema::Scope> scopes);

/// The same for `1` and `1.0`, `Idle` and `"Idle"` where both will do, and ids in either letter case.
std::string meaningOfValue(syntax::Node value, const schema::PropertySpec* property,
                           const Renames& renames = {});
/// Empty if it is absent, or only spells out the default.
std::string meaningOfSetting(const Setting& setting, const schema::Scope& scope, const Renames& renames = {});
std::string meaningOfLabel(const schema::Scope& scope, const Renames& renames = {});

/// The parts of a block that its meaning is to cover.
struct BlockParts {
  bool label = true;
  bool settings = true;
  bool children = true;
  /// The name of a setting to leave out.
  std::string_view without = {};
};

std::string meaningOfBlock(const Version& version, BlockIndex index, const Renames& renames = {},
                           BlockParts parts = {});
/// Its keyword, or the present one for a former. Blocks of different sorts are never the same block.
std::string_view sortOf(const schema::Scope& scope);
/// Its sort and its `schema::Identity`. Siblings that share it are twins.
std::string identityOfBlock(const Version& version, BlockIndex index, const Renames& renames = {});

/// Its identity for a message, such as `transition "Run" → "Walk"`.
std::string describeBlock(const schema::Scope& scope);

} // namespace aetext::language
