#pragma once

#include "language/clips/clip.hpp"
#include "language/findings.hpp"

namespace aetext::language {

/// Appends what one member of a clip says to `clip`'s tracks or events. Times are not yet held against the
/// length. A `track` block is left to `KeptTrack`.
void readClipMember(syntax::Node member, Clip& clip, Findings& findings);

/// Reads the root's own attributes. False if the file holds no clip at all.
bool readClipHead(const syntax::Tree& tree, Clip& clip, Findings& findings);

} // namespace aetext::language
