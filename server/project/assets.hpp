#pragma once

#include "language/values.hpp"

#include <array>
#include <deque>
#include <span>
#include <unordered_map>

namespace aetext::project {

using language::AssetId;

enum class AssetKind : std::uint8_t {
  Clip,
  Controller,
  Sprite,
  Material,
  Prefab,
  Scene,
  Audio,
  /// Surely none of the above.
  Other,
  /// Might be any.
  Unknown,
};

/// With its article, such as "a clip".
std::string_view describe(AssetKind kind);
/// Whether an asset of kind `actual` may be right where a `wanted` belongs.
bool mayBe(AssetKind actual, AssetKind wanted);
/// Goes by the extension.
AssetKind assetKindOf(std::string_view path);

/// x, y, width and height in pixels.
using CellRect = std::array<int, 4>;

struct Asset {
  AssetId id;
  AssetKind kind = AssetKind::Unknown;
  /// The source file. Empty for one that is built into the engine.
  std::string path;
  /// Which part of that file it is, such as the cell `runner_003`. Empty for the whole.
  std::string part;
  /// The `.meta` that holds the id, and the id's digits there. The span is empty for a derived id.
  std::string metaPath;
  Span idSpan;
  std::optional<CellRect> cell;
  /// False for a part that its file may or may not yield: its id is accepted, but not offered.
  bool certain = true;

  /// `player_run.aeanim`, `runner.png#runner_003` or `engine/anim/run`.
  std::string name() const;
};

bool isBuiltIn(AssetId id);
/// `engine/anim/platformer`.
AssetId builtInController();

/// A random id that is neither none nor built in.
AssetId freshAssetId();
/// The text of the `.meta` for a new clip or controller.
std::string newMetaText(AssetKind kind, AssetId id = freshAssetId());

/// The ids of one project.
class AssetTable {
public:
  AssetTable();
  AssetTable(const AssetTable&) = delete;

  void add(Asset asset);
  /// Notes that a file which cannot be read may hold ids of that kind.
  void addDoubt(AssetKind kind) { doubts_ |= 1U << static_cast<unsigned>(kind); }

  /// Of several with one id, the one that the engine scans first.
  const Asset* find(AssetId id) const;
  /// The asset that a whole file stands for.
  const Asset* ofFile(std::string_view path) const;
  bool hasSharedIds() const { return !shared_.empty(); }
  /// The first few, one for each `.meta`. Empty unless several files have the id.
  std::span<const Asset* const> sharing(AssetId id) const;
  const std::deque<Asset>& all() const { return all_; }
  /// Whether no asset that could be of that kind has the id.
  bool surelyLacks(AssetId id, AssetKind wanted) const;

private:
  std::deque<Asset> all_;
  std::unordered_map<AssetId, const Asset*> byId_;
  std::unordered_map<std::string_view, const Asset*> byPath_;
  std::unordered_map<AssetId, std::vector<const Asset*>> shared_;
  unsigned doubts_ = 0;
};

} // namespace aetext::project
