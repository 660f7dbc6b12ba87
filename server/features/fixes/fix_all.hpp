#pragma once

#include "features/change.hpp"

namespace aetext::features {

/// What `check --fix` and `source.fixAll` do to a file: every fix that has one reading and is not silenced,
/// and those that these bring to light. Empty unless the result parses, and the fixes did no harm.
Change fixAll(const Workspace& workspace, const SourceFile& file);

} // namespace aetext::features
