#pragma once

#include "language/clip.hpp"
#include "language/value_reader.hpp"

namespace aetext::language {

Track readTrack(syntax::Block block, const ValueReader& values);

} // namespace aetext::language
