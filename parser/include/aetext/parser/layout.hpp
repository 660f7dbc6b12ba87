#pragma once

#include <aetext/parser/tree.hpp>

namespace aetext::syntax {

/// The edits, in order and of white space only, that give the engine's own layout. They keep the file's line
/// ends, and up to one blank line between members. A tree with errors gets none.
std::vector<TextEdit> layoutEdits(const Tree& tree);

} // namespace aetext::syntax
