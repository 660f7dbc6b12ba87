#pragma once

#include <functional>

namespace aetext::language {

/// Whether the answer is no longer wanted. Long work asks often, on its own thread, so it must be cheap.
using CancelCheck = std::function<bool()>;

inline bool neverCancelled() {
  return false;
}

} // namespace aetext::language
