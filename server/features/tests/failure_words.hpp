#pragma once

#include "language/tests/scenario_run.hpp"

namespace aetext::features {

/// `A, B and 3 more`.
std::string someStateNames(const language::Controller& controller, std::span<const language::Index> states,
                           std::string_view conjunction = "and");

/// A newline, and the states that a run entered last. There must be some.
std::string runLine(const language::Controller& controller,
                    std::span<const language::AtTick<language::Firing>> latest);

/// What was expected and what happened, then on further lines how that came about. `run` began in `start`,
/// which may be `noIndex`, and stopped at `unmet`.
std::string whyUnmet(const language::ScenarioRun& run, const language::TestStep& unmet,
                     language::Index start);

} // namespace aetext::features
