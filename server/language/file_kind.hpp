#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace aetext::language {

enum class FileKind : std::uint8_t {
  Controller,
  Clip,
  /// A scene, prefab, `.meta` or any other aetext file, of which only the syntax is checked.
  Other,
};

/// Goes by the extension, in any letter case. Empty for a name that is not one of the engine's aetext files.
/// Any `.meta` gives `Other`; Unity's can be told apart only by their text.
std::optional<FileKind> fileKindOf(std::string_view fileName);

} // namespace aetext::language
