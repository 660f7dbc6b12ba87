#pragma once

#include "language/findings.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::language {

/// Checks `project.aego`, a `.meta`, a material or a data file. They are small, so each edit checks them
/// whole.
void checkPlainFile(const syntax::Tree& tree, schema::FileKind kind, Findings& findings);

} // namespace aetext::language
