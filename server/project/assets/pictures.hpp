#pragma once

#include "base/digest.hpp"
#include "project/assets/assets.hpp"
#include "project/disk.hpp"

#include <limits>
#include <list>
#include <map>
#include <memory>
#include <span>
#include <tuple>

namespace aetext::project {

struct Picture {
  /// A PNG, as a data URI.
  std::string uri;
  /// The size of the sprite itself, in pixels.
  int width = 0;
  int height = 0;
};

/// A sprite is enlarged by a whole factor until its longer side nears `minSide`, or shrunk to `maxSide`, and
/// then halved until its URI fits.
struct PictureSize {
  int minSide = 0;
  int maxSide = 256;
  std::size_t maxUriSize = std::numeric_limits<std::size_t>::max();
};

/// Whether the asset is a sprite in a file of its project.
bool hasPicture(const Asset& asset);

/// The width and the height that the head of a PNG or a JPEG gives.
std::optional<std::pair<int, int>> sizeOfImage(const Disk& disk, const std::string& path);

/// Cuts sprites out of their files, and keeps the latest pictures and decoded sheets up to a number of bytes.
/// It knows a file by its content, so nothing in it is ever out of date. One thread at a time may use it.
class PictureCache {
public:
  /// Room for a sheet of 4096 by 4096 pixels, and for its pictures.
  static constexpr std::size_t usualCapacity = std::size_t{72} << 20;

  explicit PictureCache(std::size_t capacity = usualCapacity) : capacity_(capacity) {}

  /// A picture for each cell, where no cell means the whole file; empty if there is none that we can read.
  std::vector<std::optional<Picture>> cut(const Disk& disk, const std::string& path,
                                          std::span<const std::optional<CellRect>> cells, PictureSize size);

  std::size_t bytesHeld() const { return bytesHeld_; }
  /// The work done, for tests.
  std::size_t filesDecoded() const { return filesDecoded_; }

private:
  struct Sheet;
  /// The file's digest, the cell, and the fields of the size, which are 0 for a sheet.
  using Key = std::tuple<Digest, std::optional<CellRect>, int, int, std::size_t>;
  struct Entry {
    Key key;
    std::size_t bytes = 0;
    std::shared_ptr<const Sheet> sheet;
    std::optional<Picture> picture;
  };

  const Entry* find(const Key& key);
  void keep(Entry entry);
  std::shared_ptr<const Sheet> sheetOf(std::string_view file, Digest digest, bool hasCells);

  std::size_t capacity_;
  std::size_t bytesHeld_ = 0;
  std::size_t filesDecoded_ = 0;
  /// The one that was used last comes first.
  std::list<Entry> entries_;
  std::map<Key, std::list<Entry>::iterator> byKey_;
};

} // namespace aetext::project
