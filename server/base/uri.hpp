#pragma once

// Between `file:` URIs and paths. Other schemes are in virtual_paths.hpp.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace aetext {

enum class PathStyle : std::uint8_t { Posix, Windows };

#if defined(_WIN32)
inline constexpr PathStyle nativePathStyle = PathStyle::Windows;
#elif defined(__wasm__)
/// One module serves every system, so its host sets this at the start.
inline PathStyle nativePathStyle = PathStyle::Posix;
#else
inline constexpr PathStyle nativePathStyle = PathStyle::Posix;
#endif

/// With forward slashes. Empty unless it is a `file:` URI that names a path on such a system.
std::optional<std::string> pathOfUri(std::string_view uri, PathStyle style = nativePathStyle);
/// `path` is absolute, with forward slashes.
std::string uriOfPath(std::string_view path);

/// Equal for all spellings of one URI, such as those with `C:`, `c:` and `c%3A`.
std::string uriKey(std::string_view uri);
/// The last name in a URI of any scheme, decoded.
std::string fileNameOfUri(std::string_view uri);

/// Escapes all that a URI's path may not hold. Slashes stay.
std::string percentEncode(std::string_view path);

} // namespace aetext
