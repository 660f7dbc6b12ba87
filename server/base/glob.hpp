#pragma once

#include <string_view>

namespace aetext {

/// Whether a relative path is, or lies below, what the pattern names. `*` and `?` stay within one name, and
/// `**` stands for any number of folders.
bool matchesGlob(std::string_view path, std::string_view pattern);

} // namespace aetext
