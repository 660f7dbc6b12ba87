#pragma once

#include <cstdint>
#include <string_view>

namespace aetext::project {

/// Which facts the index keeps of a file.
enum class FileRole : std::uint8_t {
  Controller,
  Clip,
  /// Or a prefab.
  Scene,
  Meta,
  /// `project.aego`.
  Settings,
  Material,
  OtherAetext,
  Script,
  Shader,
  Art,
  Config,
  Unrelated,
};

/// Goes by the name alone.
FileRole roleOf(std::string_view path);
/// Its role is `Unrelated`.
bool isImage(std::string_view path);

} // namespace aetext::project
