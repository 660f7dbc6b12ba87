#include "project/assets/pictures.hpp"

#include <mbedtls/base64.h>

#include <algorithm>
#include <memory>

// stb is compiled here and nowhere else.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_WRITE_NO_STDIO
#ifdef __clang_analyzer__
#undef STB_IMAGE_IMPLEMENTATION
#undef STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>

namespace aetext::project {
namespace {

constexpr int bytesPerPixel = 4;
constexpr std::size_t maxImageFileSize = std::size_t{64} << 20;
constexpr std::int64_t maxSheetPixels = std::int64_t{8192} * 8192;

std::string encodePng(const std::vector<unsigned char>& pixels, int width, int height) {
  std::string png;
  const auto append = [](void* target, void* bytes, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes),
                                              static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, width, height, bytesPerPixel, pixels.data(), width * bytesPerPixel);
  return png;
}

/// The part of `start` to `start + size` that lies within 0 to `limit`, as a start and a size.
std::pair<int, int> clipRange(int start, int size, int limit) {
  const int first = std::clamp(start, 0, limit);
  const auto last = std::clamp<std::int64_t>(std::int64_t{start} + size, first, limit);
  return {first, static_cast<int>(last) - first};
}

std::string dataUriOf(const std::string& png) {
  // Four digits for three bytes, and the zero that the library ends them with.
  std::string digits((png.size() + 2) / 3 * 4 + 1, '\0');
  std::size_t size = 0;
  mbedtls_base64_encode(reinterpret_cast<unsigned char*>(digits.data()), digits.size(), &size,
                        reinterpret_cast<const unsigned char*>(png.data()), png.size());
  digits.resize(size);
  return "data:image/png;base64," + digits;
}

} // namespace

std::optional<std::pair<int, int>> sizeOfImage(const Disk& disk, const std::string& path) {
  // A JPEG may hold a thumbnail before its size.
  constexpr std::size_t headSize = std::size_t{128} << 10;
  const std::string head = disk.read(path, headSize).value_or("");
  std::pair<int, int> size;
  const int isKnown =
      stbi_info_from_memory(reinterpret_cast<const unsigned char*>(head.data()),
                            static_cast<int>(head.size()), &size.first, &size.second, nullptr);
  return isKnown != 0 ? std::optional(size) : std::nullopt;
}

/// A decoded file. It has no size if it cannot be read.
struct PictureCache::Sheet {
  explicit Sheet(std::string_view file);
  std::optional<Picture> cut(const std::optional<CellRect>& cell, PictureSize size) const;
  std::string scaledPng(const CellRect& cell, std::int64_t scaledSide) const;

  int width = 0;
  int height = 0;
  std::unique_ptr<unsigned char, void (*)(void*)> pixels{nullptr, stbi_image_free};
};

PictureCache::Sheet::Sheet(std::string_view file) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  const auto size = static_cast<int>(file.size());
  if (stbi_info_from_memory(bytes, size, &width, &height, nullptr) != 0 &&
      std::int64_t{width} * height <= maxSheetPixels) {
    pixels.reset(stbi_load_from_memory(bytes, size, &width, &height, nullptr, bytesPerPixel));
  }
  if (!pixels) {
    width = 0;
    height = 0;
  }
}

std::optional<Picture> PictureCache::Sheet::cut(const std::optional<CellRect>& cell, PictureSize size) const {
  const CellRect wanted = cell.value_or(CellRect{0, 0, width, height});
  const auto [left, cellWidth] = clipRange(wanted[0], wanted[2], width);
  const auto [top, cellHeight] = clipRange(wanted[1], wanted[3], height);
  if (cellWidth == 0 || cellHeight == 0) {
    return std::nullopt;
  }
  const std::int64_t side = std::max(cellWidth, cellHeight);
  const std::int64_t enlarged = side * std::max<std::int64_t>(size.minSide / side, 1);
  for (std::int64_t scaledSide = std::min<std::int64_t>(enlarged, size.maxSide); scaledSide > 0;
       scaledSide /= 2) {
    std::string uri = dataUriOf(scaledPng({left, top, cellWidth, cellHeight}, scaledSide));
    if (uri.size() <= size.maxUriSize) {
      return Picture{std::move(uri), cellWidth, cellHeight};
    }
  }
  return std::nullopt;
}

/// The nearest pixel keeps pixel art crisp.
std::string PictureCache::Sheet::scaledPng(const CellRect& cell, std::int64_t scaledSide) const {
  const auto [left, top, cellWidth, cellHeight] = cell;
  const std::int64_t side = std::max(cellWidth, cellHeight);
  const std::int64_t scaledWidth = std::max<std::int64_t>(cellWidth * scaledSide / side, 1);
  const std::int64_t scaledHeight = std::max<std::int64_t>(cellHeight * scaledSide / side, 1);
  std::vector<unsigned char> scaled;
  for (std::int64_t y = 0; y < scaledHeight; ++y) {
    const std::int64_t row = top + y * cellHeight / scaledHeight;
    for (std::int64_t x = 0; x < scaledWidth; ++x) {
      const std::int64_t column = left + x * cellWidth / scaledWidth;
      const unsigned char* pixel = pixels.get() + (row * width + column) * bytesPerPixel;
      scaled.insert(scaled.end(), pixel, pixel + bytesPerPixel);
    }
  }
  return encodePng(scaled, static_cast<int>(scaledWidth), static_cast<int>(scaledHeight));
}

bool hasPicture(const Asset& asset) {
  return asset.kind == schema::AssetKind::Sprite && !asset.path.empty();
}

const PictureCache::Entry* PictureCache::find(const Key& key) {
  const auto found = byKey_.find(key);
  if (found == byKey_.end()) {
    return nullptr;
  }
  entries_.splice(entries_.begin(), entries_, found->second);
  return &entries_.front();
}

void PictureCache::keep(Entry entry) {
  constexpr std::size_t bookkeeping = 256;
  entry.bytes += bookkeeping;
  if (entry.bytes > capacity_) {
    return;
  }
  for (bytesHeld_ += entry.bytes; bytesHeld_ > capacity_; entries_.pop_back()) {
    bytesHeld_ -= entries_.back().bytes;
    byKey_.erase(entries_.back().key);
  }
  entries_.push_front(std::move(entry));
  byKey_.emplace(entries_.front().key, entries_.begin());
}

std::shared_ptr<const PictureCache::Sheet> PictureCache::sheetOf(std::string_view file, Digest digest,
                                                                 bool hasCells) {
  const Key key{digest, std::nullopt, 0, 0, 0};
  if (const Entry* known = find(key)) {
    return known->sheet;
  }
  auto sheet = std::make_shared<const Sheet>(file);
  ++filesDecoded_;
  // A file that is one sprite has nothing more to give.
  if (hasCells) {
    keep({key,
          static_cast<std::size_t>(std::int64_t{sheet->width} * sheet->height * bytesPerPixel),
          sheet,
          {}});
  }
  return sheet;
}

std::vector<std::optional<Picture>> PictureCache::cut(const Disk& disk, const std::string& path,
                                                      std::span<const std::optional<CellRect>> cells,
                                                      PictureSize size) {
  const std::string file = disk.read(path, maxImageFileSize).value_or("");
  const Digest digest = digestOf(file);
  std::shared_ptr<const Sheet> sheet;
  std::vector<std::optional<Picture>> pictures;
  for (const std::optional<CellRect>& cell : cells) {
    const Key key{digest, cell, size.minSide, size.maxSide, size.maxUriSize};
    if (const Entry* known = find(key)) {
      pictures.push_back(known->picture);
      continue;
    }
    if (!sheet) {
      sheet = sheetOf(file, digest, cell.has_value());
    }
    const std::optional<Picture>& picture = pictures.emplace_back(sheet->cut(cell, size));
    keep({key, picture ? picture->uri.size() : 0, nullptr, picture});
  }
  return pictures;
}

} // namespace aetext::project
