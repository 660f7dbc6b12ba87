#pragma once

#include "features/completion/site.hpp"

namespace aetext::features {

/// The effects of a PostProcess, and the params of an effect or a MaterialOverride: as whole items of their
/// lists, or in `typeID` and `name`. True if they are all that belongs there, as only in those two.
bool offerEffectsAndParams(const CompletionSite& site, const schema::PropertySpec& property);

} // namespace aetext::features
