#pragma once

// Fixes for what nothing uses, and for a file and its `.meta` that have been parted.

#include "features/entities/entity.hpp"

namespace aetext::features {

// Each is for the code of its name. An origin must be in a project.

std::vector<Action> unsetParamFixes(const SourceFile& file, const language::Diagnostic& diagnostic);
std::vector<Action> unusedAssetFixes(const Origin& origin, const language::Diagnostic& diagnostic);
std::vector<Action> missingMetaFixes(const Origin& origin);

} // namespace aetext::features
