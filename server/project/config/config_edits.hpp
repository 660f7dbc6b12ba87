#pragma once

// Editing the rules of `aetext.json`.

#include "project/config/config.hpp"

#include <aetext/parser/text.hpp>

namespace aetext::project {

/// The text of a new file with that one rule.
std::string newConfigText(const IgnoreRule& rule);

/// Empty if the file is too broken to have a place for it.
std::optional<TextEdit> addRuleEdit(const Text& config, const IgnoreRule& rule);

/// Where a rule names a state or a param.
struct RuleSubject {
  /// Between its quotes.
  Span name;
  /// As in `IgnoreRule`.
  std::string file;
};

std::vector<RuleSubject> rulesNaming(std::string_view config, const language::Symbol& symbol);

} // namespace aetext::project
