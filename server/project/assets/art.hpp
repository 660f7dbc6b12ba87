#pragma once

// An `.aeart` yields sprites and clips whose ids are derived from its own, and so stand in no `.meta`.

#include "project/assets/assets.hpp"

namespace aetext::project {

struct ArtPart {
  /// What the id is derived from, such as `tag_00000000000000a1`.
  std::string name;
  /// What people know it by: a tag's own name, or else `name`.
  std::string title;
  /// False for a channel that exists only if it was painted.
  bool certain = true;
};

struct ArtFacts {
  std::vector<ArtPart> parts;
  /// Then its parts are unknown.
  bool isLfsPointer = false;
};

/// Empty unless the bytes are an archive with a manifest that we understand.
std::optional<ArtFacts> readArt(std::string_view bytes);

schema::AssetKind artPartKind(std::string_view partName);
AssetId artPartId(AssetId file, std::string_view partName);
/// The first 16 bytes of the SHA-256 of `seed`, which is how the engine derives ids.
AssetId derivedId(std::string_view seed);

} // namespace aetext::project
