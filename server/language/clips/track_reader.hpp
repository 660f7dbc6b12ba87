#pragma once

#include "language/clips/clip.hpp"
#include "language/reading/value_reader.hpp"

#include <span>

namespace aetext::language {

/// All but the keys. `members` are the others of the block's body.
Track readTrackHead(syntax::Block block, std::span<const syntax::Node> members, const ValueReader& values);
/// `name` is the attribute, for messages.
KeyValue readKeyValue(syntax::Node value, std::string_view name, TrackKind kind, const ValueReader& values);
/// All but its span.
Key readKey(syntax::Block block, TrackKind kind, const ValueReader& values);

} // namespace aetext::language
