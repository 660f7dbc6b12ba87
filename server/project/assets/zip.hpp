#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace aetext::project {

/// One file out of the bytes of a ZIP archive. Empty if it is absent, damaged or longer than `limit`.
std::optional<std::string> unzipFile(std::string_view archive, const char* name, std::size_t limit);

} // namespace aetext::project
