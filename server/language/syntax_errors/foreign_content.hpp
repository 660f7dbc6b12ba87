#pragma once

// Files that have the name of an aetext file, and hold something else.

#include "schema/formats.hpp"

#include <aetext/parser/tree.hpp>

#include <optional>
#include <string_view>

namespace aetext::language {

/// What Git leaves in place of a large file that it has not fetched.
bool isLfsPointer(std::string_view bytes);

/// A message that says what the file holds instead. Empty for aetext, however broken or unfinished.
std::optional<std::string_view> describeForeignContent(const syntax::Tree& tree, schema::FileKind kind);

} // namespace aetext::language
