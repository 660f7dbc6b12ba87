#pragma once

#include "base/json_writer.hpp"
#include "language/clips/clip.hpp"

namespace aetext::cli {

/// A float as a number, a vector or a colour as an array, an asset as its id.
void writeKeyValue(JsonWriter& out, language::TrackKind kind, const language::KeyValue& value);

} // namespace aetext::cli
