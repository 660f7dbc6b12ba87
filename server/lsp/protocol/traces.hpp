#pragma once

// A run as JSON: an array with one input line of `aetext run` for each tick.

#include "base/json.hpp"
#include "language/tests/trace.hpp"

namespace aetext::lsp {

std::string traceAsJson(const language::Controller& controller, const language::Trace& trace);

/// Gives one step for each tick. Throws a `RequestError` for input that does not suit the controller.
language::Trace readTrace(const language::Controller& controller, Json ticks);

} // namespace aetext::lsp
