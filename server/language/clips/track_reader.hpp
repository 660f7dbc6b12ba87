#pragma once

#include "language/clips/clip.hpp"
#include "language/reading/value_reader.hpp"

namespace aetext::language {

Track readTrack(syntax::Block block, const ValueReader& values);

} // namespace aetext::language
