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

} // namespace

std::string dataUriOf(const Picture& picture) {
  const std::string& png = picture.png;
  // Four digits for three bytes, and the zero that the library ends them with.
  std::string digits((png.size() + 2) / 3 * 4 + 1, '\0');
  std::size_t size = 0;
  mbedtls_base64_encode(reinterpret_cast<unsigned char*>(digits.data()), digits.size(), &size,
                        reinterpret_cast<const unsigned char*>(png.data()), png.size());
  digits.resize(size);
  return "data:image/png;base64," + digits;
}

const SpriteCutter::Sheet& SpriteCutter::sheetAt(const std::string& path) {
  const auto [entry, isNew] = sheets_.try_emplace(path);
  Sheet& sheet = entry->second;
  const auto file = isNew ? disk_.read(path, maxImageFileSize) : std::nullopt;
  if (!file) {
    return sheet;
  }
  const auto* bytes = reinterpret_cast<const unsigned char*>(file->data());
  const auto size = static_cast<int>(file->size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(bytes, size, &width, &height, nullptr) == 0 ||
      std::int64_t{width} * height > maxSheetPixels) {
    return sheet;
  }
  const std::unique_ptr<unsigned char, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, size, &width, &height, nullptr, bytesPerPixel), stbi_image_free);
  if (pixels) {
    sheet = {width, height, {pixels.get(), pixels.get() + std::int64_t{width} * height * bytesPerPixel}};
  }
  return sheet;
}

std::optional<Picture> SpriteCutter::cut(const Asset& sprite, int minSide, int maxSide) {
  if (sprite.kind != schema::AssetKind::Sprite || sprite.path.empty()) {
    return std::nullopt;
  }
  const Sheet& sheet = sheetAt(sprite.path);
  const CellRect cell = sprite.cell.value_or(CellRect{0, 0, sheet.width, sheet.height});
  const auto [left, width] = clipRange(cell[0], cell[2], sheet.width);
  const auto [top, height] = clipRange(cell[1], cell[3], sheet.height);
  if (width == 0 || height == 0) {
    return std::nullopt;
  }

  // The nearest pixel keeps pixel art crisp.
  const std::int64_t side = std::max(width, height);
  const std::int64_t scaledSide =
      std::min<std::int64_t>(side * std::max<std::int64_t>(minSide / side, 1), maxSide);
  const std::int64_t scaledWidth = std::max<std::int64_t>(width * scaledSide / side, 1);
  const std::int64_t scaledHeight = std::max<std::int64_t>(height * scaledSide / side, 1);
  std::vector<unsigned char> scaled;
  for (std::int64_t y = 0; y < scaledHeight; ++y) {
    const std::int64_t row = top + y * height / scaledHeight;
    for (std::int64_t x = 0; x < scaledWidth; ++x) {
      const std::int64_t column = left + x * width / scaledWidth;
      const unsigned char* pixel = sheet.pixels.data() + (row * sheet.width + column) * bytesPerPixel;
      scaled.insert(scaled.end(), pixel, pixel + bytesPerPixel);
    }
  }
  return Picture{encodePng(scaled, static_cast<int>(scaledWidth), static_cast<int>(scaledHeight)), width,
                 height};
}

} // namespace aetext::project
