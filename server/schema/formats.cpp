#include "schema/formats.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace aetext::schema {
namespace {

// clang-format off
constexpr Format formatRows[] = {
    {FileKind::Controller, ".aectrl",      BlockType::Controller, AssetKind::Controller, "animctrl"},
    {FileKind::Clip,       ".aeanim",      BlockType::Anim,       AssetKind::Clip,       "animclip"},
    {FileKind::Scene,      ".aescene",     BlockType::Scene,      AssetKind::Scene,      "scene"},
    {FileKind::Prefab,     ".aeprefab",    BlockType::Prefab,     AssetKind::Prefab,     "prefab", BlockType::Scene},
    {FileKind::Preset,     ".aepreset",    BlockType::Prefab,     AssetKind::Prefab,     "preset"},
    {FileKind::Material,   ".aemat",       BlockType::Material,   AssetKind::Material,   "material"},
    {FileKind::Data,       ".aedata",      BlockType::Data,       AssetKind::Data,       "data"},
    {FileKind::Table,      ".aetable",     BlockType::Table,      AssetKind::Other,      "table"},
    {FileKind::Meta,       ".meta",        BlockType::Meta,       AssetKind::Unknown,    "", {}, true},
    {FileKind::Settings,   "project.aego", BlockType::Project,    AssetKind::Unknown,    "", {}, true},
    {FileKind::Tests,      ".aetest",      BlockType::Tests,      AssetKind::Other},
    {FileKind::Other,      ".aetext",      {},                    AssetKind::Other},
    {FileKind::Script,     ".aes",         {},                    AssetKind::Other,      "script", {}, true},
    {FileKind::Shader,     ".aeshader",    {},                    AssetKind::Shader,     "shader"},
    {FileKind::Art,        ".aeart",       {},                    AssetKind::Sprite},
    {FileKind::Image,      ".png",         {},                    AssetKind::Sprite,     "texture"},
    {FileKind::Image,      ".jpg",         {},                    AssetKind::Sprite,     "texture"},
    {FileKind::Image,      ".jpeg",        {},                    AssetKind::Sprite,     "texture"},
    {FileKind::Sound,      ".wav",         {},                    AssetKind::Audio,      "audio"},
    {FileKind::Sound,      ".ogg",         {},                    AssetKind::Audio,      "audio"},
    {FileKind::Sound,      ".mp3",         {},                    AssetKind::Audio,      "audio"},
    {FileKind::Config,     "aetext.json",  {},                    AssetKind::Unknown,    "", {}, true},
};
// clang-format on

} // namespace

std::span<const Format> formats() {
  return formatRows;
}

const Format* formatOf(std::string_view path) {
  const std::string name = lowerCased(path.substr(path.find_last_of("/\\") + 1));
  const std::string_view extension = std::string_view(name).substr(std::min(name.rfind('.'), name.size()));
  for (const Format& format : formatRows) {
    if (format.suffix == extension || format.suffix == name) {
      return &format;
    }
  }
  return nullptr;
}

const Format& formatOf(FileKind kind) {
  return *std::ranges::find(formatRows, kind, &Format::kind);
}

std::optional<FileKind> fileKindOf(std::string_view path) {
  const Format* format = formatOf(path);
  return format != nullptr && format->isAetext() ? std::optional(format->kind) : std::nullopt;
}

FileKind fileKindOfRoot(std::string_view rootName) {
  for (const Format& format : formatRows) {
    if (format.root && blockSpec(*format.root).name == rootName) {
      return format.kind;
    }
  }
  return FileKind::Other;
}

AssetKind assetKindOf(std::string_view path) {
  const Format* format = formatOf(path);
  return format != nullptr ? format->asset : AssetKind::Unknown;
}

const BlockSpec* rootSpec(FileKind kind) {
  const std::optional<BlockType> root = formatOf(kind).root;
  return root ? &blockSpec(*root) : nullptr;
}

const BlockSpec* specNamed(FileKind kind, std::string_view name) {
  if (kind != FileKind::Controller && kind != FileKind::Clip) {
    return nullptr;
  }
  static const std::vector<const BlockSpec*> ofController = blocksUnder(BlockType::Controller);
  static const std::vector<const BlockSpec*> ofClip = blocksUnder(BlockType::Anim);
  for (const BlockSpec* spec : kind == FileKind::Controller ? ofController : ofClip) {
    if (spec->name == name) {
      return spec;
    }
  }
  return nullptr;
}

} // namespace aetext::schema
