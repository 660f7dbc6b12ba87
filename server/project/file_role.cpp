#include "project/file_role.hpp"

#include "base/paths.hpp"
#include "language/file_kind.hpp"
#include "project/game_folders.hpp"

namespace aetext::project {

FileRole roleOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  if (name.ends_with(metaSuffix)) {
    return FileRole::Meta;
  }
  if (name == projectFileName || name == configFileName) {
    return name == projectFileName ? FileRole::Settings : FileRole::Config;
  }
  if (name.ends_with(".aes")) {
    return FileRole::Script;
  }
  const std::string extension = extensionOf(name);
  if (extension == ".aescene" || extension == ".aeprefab") {
    return FileRole::Scene;
  }
  const auto kind = language::fileKindOf(name);
  if (!kind) {
    return extension == ".aeart" ? FileRole::Art : FileRole::Unrelated;
  }
  if (*kind == language::FileKind::Other) {
    return FileRole::OtherAetext;
  }
  return *kind == language::FileKind::Controller ? FileRole::Controller : FileRole::Clip;
}

} // namespace aetext::project
