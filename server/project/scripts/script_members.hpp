#pragma once

#include "project/scripts/script_declarations.hpp"

namespace aetext::project {

/// The `Speed` of `other.Speed`, where `other` is surely a `ScriptRef`. It may also be a method or a signal.
struct ScriptMemberUse {
  /// Without a span.
  ScriptTypeUse script;
  std::string name;
  Span span;
};

/// Types are static, so a variable has that of its declaration, or else of the first value that it is given.
std::vector<ScriptMemberUse> scriptMemberUses(const ScriptSyntax& syntax);

} // namespace aetext::project
