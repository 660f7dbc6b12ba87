#pragma once

#include "language/clips/clip.hpp"
#include "language/reading/value_reader.hpp"

namespace aetext::language {

/// Appends the sprite track of a `frames` block, and its flip track if it has one.
void readFrames(syntax::Block block, const ValueReader& values, std::vector<Track>& tracks);

} // namespace aetext::language
