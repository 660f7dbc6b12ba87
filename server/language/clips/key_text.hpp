#pragma once

#include "language/clips/clip.hpp"

namespace aetext::language {

/// As a key's `v` is written.
std::string writtenKeyValue(TrackKind kind, const KeyValue& value);

} // namespace aetext::language
