#include "project/index/file_role.hpp"

#include "schema/formats.hpp"

namespace aetext::project {

FileRole roleOf(std::string_view path) {
  using schema::FileKind;
  const schema::Format* format = schema::formatOf(path);
  if (format == nullptr) {
    return FileRole::Unrelated;
  }
  const FileRole plainRole = format->isAetext() ? FileRole::OtherAetext : FileRole::Unrelated;
  if (format->exactCase && !path.ends_with(format->suffix)) {
    return plainRole;
  }
  switch (format->kind) {
  case FileKind::Controller:
    return FileRole::Controller;
  case FileKind::Clip:
    return FileRole::Clip;
  case FileKind::Scene:
  case FileKind::Prefab:
    return FileRole::Scene;
  case FileKind::Meta:
    return FileRole::Meta;
  case FileKind::Settings:
    return FileRole::Settings;
  case FileKind::Material:
    return FileRole::Material;
  case FileKind::Script:
    return FileRole::Script;
  case FileKind::Shader:
    return FileRole::Shader;
  case FileKind::Art:
    return FileRole::Art;
  case FileKind::Config:
    return FileRole::Config;
  default:
    return plainRole;
  }
}

bool isImage(std::string_view path) {
  const schema::Format* format = schema::formatOf(path);
  return format != nullptr && format->kind == schema::FileKind::Image;
}

} // namespace aetext::project
