#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// The rules in `aetext.json` that name a symbol of the controller at that path, and apply to a file that
/// holds one of the `others` of its mentions.
std::vector<Mention> mentionsInRules(const Origin& origin, const std::string& controller,
                                     const language::Symbol& symbol, const std::vector<Mention>& others);

} // namespace aetext::features
