#pragma once

// The values that suit a property where it stands.

#include "language/document.hpp"
#include "schema/formats.hpp"

namespace aetext::features {

/// The kinds on which a block's values depend: its own, its param's or its track's.
struct ValueKinds {
  language::ParamKind param = language::ParamKind::Unknown;
  language::TrackKind track = language::TrackKind::Unknown;
};

ValueKinds valueKindsIn(const language::Document& document, syntax::Block block, syntax::Block parent);

/// The choices of `property` that the engine takes there.
std::vector<schema::Choice> fittingChoices(const schema::PropertySpec& property, ValueKinds kinds);

/// Values to start from, as they are written, the likeliest first. There is at least one.
std::vector<std::string> fittingValues(const schema::PropertySpec& property, ValueKinds kinds);
/// The same for one item, if the property is a list.
std::vector<std::string> fittingItems(const schema::PropertySpec& property, ValueKinds kinds);

} // namespace aetext::features
