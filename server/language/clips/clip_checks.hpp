#pragma once

#include "language/clips/clip.hpp"
#include "language/findings.hpp"

namespace aetext::language {

/// What no member shows alone: times against the clip's length, and keys or tracks that override each other.
void checkClip(const syntax::Tree& tree, const Clip& clip, Findings& findings);

} // namespace aetext::language
