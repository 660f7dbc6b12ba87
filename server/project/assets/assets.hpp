#pragma once

#include "language/values.hpp"
#include "schema/formats.hpp"

#include <array>

namespace aetext::project {

using language::AssetId;

/// x, y, width and height in pixels.
using CellRect = std::array<int, 4>;

struct Asset {
  AssetId id;
  schema::AssetKind kind = schema::AssetKind::Unknown;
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

/// The id in a string or a reference, as the engine reads it in scenes and data files. None if it is
/// malformed.
AssetId looseAssetIn(syntax::Node value);

/// A random id that is neither none nor built in.
AssetId freshAssetId();
/// The text of the `.meta` for a new clip or controller.
std::string newMetaText(schema::AssetKind kind, AssetId id = freshAssetId());

} // namespace aetext::project
