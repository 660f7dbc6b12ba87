#pragma once

#include <aetext/parser/tree.hpp>

namespace aetext::syntax {

/// The tokens and the gaps between them, which is the parsed text byte for byte.
std::string print(const Tree& tree);

/// The structure, one node a line, then the errors. Two trees are equal exactly when their dumps are.
std::string dump(const Tree& tree);

} // namespace aetext::syntax
