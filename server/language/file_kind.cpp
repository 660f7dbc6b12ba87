#include "language/file_kind.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <array>

namespace aetext::language {

std::optional<FileKind> fileKindOf(std::string_view fileName) {
  constexpr std::array<std::string_view, 8> otherExtensions = {".aescene", ".aeprefab", ".aepreset", ".aemat",
                                                               ".aedata",  ".aetable",  ".aetext",   ".meta"};
  const std::string name = lowerCased(fileName.substr(fileName.find_last_of("/\\") + 1));
  if (name.ends_with(".aectrl")) {
    return FileKind::Controller;
  }
  if (name.ends_with(".aeanim")) {
    return FileKind::Clip;
  }
  const auto matches = [&](std::string_view extension) { return name.ends_with(extension); };
  if (name == "project.aego" || std::any_of(otherExtensions.begin(), otherExtensions.end(), matches)) {
    return FileKind::Other;
  }
  return std::nullopt;
}

} // namespace aetext::language
