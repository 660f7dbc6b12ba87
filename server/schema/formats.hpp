#pragma once

// The one table of the kinds of file in a game.

#include "schema/specs.hpp"

namespace aetext::schema {

enum class FileKind : std::uint8_t {
  Controller,
  Clip,
  Scene,
  Prefab,
  Preset,
  Material,
  Data,
  Table,
  Meta,
  /// `project.aego`.
  Settings,
  /// `.aetest`, which is ours and not the engine's.
  Tests,
  /// Any other aetext, of which we know only the syntax.
  Other,
  // The rest are not aetext.
  Script,
  Shader,
  Art,
  Image,
  Sound,
  /// `aetext.json`.
  Config,
};

struct Format {
  FileKind kind;
  /// An extension with its dot, or else a whole name. In lower case.
  std::string_view suffix;
  std::optional<BlockType> root = {};
  AssetKind asset = AssetKind::Unknown;
  /// What its `.meta` names; empty if it has none, or we do not know it.
  std::string_view importer = {};
  /// A second root that the engine takes.
  std::optional<BlockType> otherRoot = {};
  /// The engine finds such a file only under a suffix in lower case.
  bool exactCase = false;

  bool isAetext() const { return kind <= FileKind::Other; }
};

std::span<const Format> formats();
/// Goes by the name, in any letter case. Null for a file that is none of these. Unity's `.meta` files can be
/// told from the engine's only by their text.
const Format* formatOf(std::string_view path);
const Format& formatOf(FileKind kind);
/// Empty for a file that is not aetext.
std::optional<FileKind> fileKindOf(std::string_view path);
/// For text without a file name: the first format whose root has that name, or else `Other`.
FileKind fileKindOfRoot(std::string_view rootName);
AssetKind assetKindOf(std::string_view path);

/// Scenes, prefabs and presets.
constexpr bool holdsNodes(FileKind kind) {
  return kind == FileKind::Scene || kind == FileKind::Prefab || kind == FileKind::Preset;
}

/// Null for `FileKind::Other`, and for what is not aetext.
const BlockSpec* rootSpec(FileKind kind);
/// The block of that name in a controller or a clip, even if it is out of place. Null in other formats, where
/// a name alone does not tell the block: see `schema/scopes.hpp`.
const BlockSpec* specNamed(FileKind kind, std::string_view name);

} // namespace aetext::schema
