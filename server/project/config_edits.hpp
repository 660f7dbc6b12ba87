#pragma once

// Adding a rule to `aetext.json`.

#include "project/config.hpp"

#include <aetext/parser/text.hpp>

namespace aetext::project {

/// The text of a new file with that one rule.
std::string newConfigText(const IgnoreRule& rule);

/// Empty if the file is too broken to have a place for it.
std::optional<TextEdit> addRuleEdit(const Text& config, const IgnoreRule& rule);

} // namespace aetext::project
