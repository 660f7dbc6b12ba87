#pragma once

#include "language/codes.hpp"

namespace aetext::language {

/// The rows of `codeTable` for scenes, prefabs, `project.aego`, materials, `.meta` files and data files.
std::span<const CodeInfo> formatCodes();

} // namespace aetext::language
