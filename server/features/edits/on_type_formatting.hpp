#pragma once

#include "language/document.hpp"

namespace aetext::features {

inline constexpr std::string_view onTypeTriggers = "}\n";

/// `offset` is the cursor, after `typed`. A new line is indented, and a `}` lays out the block that it
/// closes.
std::vector<TextEdit> formatOnType(const language::Document& document, Offset offset, char typed);

} // namespace aetext::features
