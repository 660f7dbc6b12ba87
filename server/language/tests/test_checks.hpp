#pragma once

#include "language/findings.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::language {

/// Reports all that a `.aetest` shows without its controller.
void checkTestFile(const syntax::Tree& tree, Findings& findings);

/// False if the root is not `tests`, or has a later version. Nothing more can then be said of the file.
bool isKnownTestFormat(syntax::Block root);

/// The items of a list, or else the one value. Nothing for one that is absent.
std::vector<syntax::Node> oneOrMany(syntax::Node value);

} // namespace aetext::language
