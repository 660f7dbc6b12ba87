#pragma once

#include "language/findings.hpp"
#include "language/tests/suite.hpp"

#include <functional>

namespace aetext::language {

/// What the names in a `.aetest` refer to.
struct TestContext {
  /// Without one, only the names and spans of the cases are read.
  const Controller* controller = nullptr;
  /// The states that a script surely plays.
  std::vector<Index> played = {};
  /// Its kind is unknown if there is no such property.
  std::function<Property(const std::string& node, const std::string& prop)> findProperty = {};
  /// Empty if that cannot be told.
  std::function<bool(std::string_view name)> isEvent = {};
};

/// Reports what does not fit the controller. What the file alone shows is left to `checkTestFile`.
Suite readSuite(const syntax::Tree& tree, const TestContext& context, Findings& findings);

/// The attribute of a step or a cond. `true` is 1, and any other value that is no number 0.
double numberInStep(syntax::Block block, std::string_view name);
/// Without its param.
Cond condOfClaim(syntax::Block block);

} // namespace aetext::language
