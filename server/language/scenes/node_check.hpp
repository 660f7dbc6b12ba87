#pragma once

#include "language/scenes/kept_nodes.hpp"

namespace aetext::language {

/// Reports what one node's own text shows, or that of the file's root.
void checkNodeText(const NodeText& node, const Document& document, Findings& findings);

} // namespace aetext::language
