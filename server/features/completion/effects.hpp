#pragma once

#include "features/completion/site.hpp"

namespace aetext::features {

/// The effects of a PostProcess, and the params of an effect or a MaterialOverride: as whole items of their
/// lists, or in `typeID` and `name`. False unless the cursor is in one of these two, and there are some.
bool offerEffectsAndParams(const CompletionSite& site, const schema::PropertySpec& property);

} // namespace aetext::features
