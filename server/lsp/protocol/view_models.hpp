#pragma once

// What the answers for the graph, the player and the timeline have in common.

#include "features/views/pose.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {

/// The field `version`, if the file is open.
void writeVersion(JsonWriter& out, const Target& target);
/// The fields `version`, `indexing` and `problems`.
void writeModelFields(JsonWriter& out, Session& session, const Target& target);
/// The field `pose`, if there is one.
void writePose(JsonWriter& out, const std::optional<features::Pose>& pose);
/// A field, unless the index is `noIndex`.
void writeIndex(JsonWriter& out, std::string_view name, language::Index index);

/// `noIndex` for a number that is no index.
language::Index readIndex(Json value);

/// For a param. The simulation says whether it suits.
language::GivenValue givenValueOf(Json value);

} // namespace aetext::lsp
