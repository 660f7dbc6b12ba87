#pragma once

#include <cstddef>
#include <functional>

namespace aetext::native {

/// Calls `job` with each number below `count`, on as many threads as there are cores, and waits for them.
void runOnAllCores(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace aetext::native
