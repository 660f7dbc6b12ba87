#pragma once

// What the entries of an instance can set or take away.

#include "features/completion/site.hpp"

#include <memory>

namespace aetext::features {

/// The properties of the override's node, or if that is unknown all that the engine has. An item also gives
/// the override a `value` of its shape, unless it has one.
void offerOverrideProps(const CompletionSite& site);
/// The components and scripts of the entry's node.
void offerOwners(const CompletionSite& site);

struct RowToFill {
  schema::PropertySpec row;
  /// Owns the row's `example`, if that is the value which the prefab gives it.
  std::shared_ptr<const std::string> example = {};
};

/// For an override's `value`, the row of what it sets. For all else, `property` itself.
RowToFill rowToFill(const CompletionSite& site, const schema::PropertySpec& property);

} // namespace aetext::features
