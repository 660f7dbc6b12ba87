#pragma once

#include <string_view>

namespace aetext::language {

/// Penner's curve of that name, such as `inOutQuad`, at a `progress` from 0 to 1. Back and Elastic overshoot.
/// Any other name is linear.
float ease(std::string_view name, float progress);

} // namespace aetext::language
