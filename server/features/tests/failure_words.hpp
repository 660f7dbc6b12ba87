#pragma once

#include "language/tests/scenario_run.hpp"

namespace aetext::features {

/// What was expected and what happened, then on further lines how that came about. `run` began in `start`,
/// which may be `noIndex`, and stopped at `unmet`.
std::string whyUnmet(const language::ScenarioRun& run, const language::TestStep& unmet,
                     language::Index start);

} // namespace aetext::features
