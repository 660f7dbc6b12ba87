#pragma once

#include "language/findings.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/tree.hpp>

namespace aetext::language {

/// Words each of the parser's errors, and names its fix.
void reportSyntaxErrors(const syntax::Tree& tree, schema::FileKind kind, Findings& findings);

/// For an encoding that the text no longer shows.
void reportSavedEncoding(const syntax::Tree& tree, Encoding encoding, Findings& findings);

} // namespace aetext::language
