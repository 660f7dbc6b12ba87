#pragma once

#include "project/index/file_index.hpp"

#include <array>
#include <optional>
#include <unordered_map>

namespace aetext::project {

/// The files that can refer to an asset, the likeliest first.
inline constexpr std::array referringRoles = {FileRole::Controller,  FileRole::Scene,    FileRole::Material,
                                              FileRole::OtherAetext, FileRole::Settings, FileRole::Clip,
                                              FileRole::Meta};

/// Finds a reference to an id. It keeps a table for each role of file, so that a keystroke outdates only one.
class AssetReferrers {
public:
  struct Place {
    const std::string* path = nullptr;
    Span span;
  };

  /// One of the places that refer to the id, and always the same.
  std::optional<Place> find(const FileIndex& index, AssetId id);
  /// Whether a reference may lie in text that could not be read.
  bool mayMissAny(const FileIndex& index);

private:
  struct Table {
    std::optional<std::uint64_t> revision;
    std::unordered_map<AssetId, Place> places;
    bool isWhole = true;
  };

  const Table& tableOf(const FileIndex& index, FileRole role);

  std::array<Table, static_cast<std::size_t>(FileRole::Unrelated)> tables_;
};

} // namespace aetext::project
