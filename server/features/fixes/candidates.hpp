#pragma once

// Fixes that put one of the project's assets or names where the text has none that exists.

#include "features/entities/entity.hpp"

namespace aetext::features {

/// A longer menu would be no quicker than completion.
inline constexpr std::size_t maxCandidateFixes = 5;

/// For a diagnostic about an asset that is missing, absent or of the wrong kind.
std::vector<language::Fix> assetCandidates(const Origin& origin, const language::Diagnostic& diagnostic);
/// One for each name, to stand at `span`; none if there are too many to choose from.
std::vector<language::Fix> nameCandidates(Span span, const std::vector<std::string>& names);
std::vector<language::Fix> scriptCandidates(const project::Project& game, Span span);

} // namespace aetext::features
