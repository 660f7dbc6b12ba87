#include "project/assets/pictures.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"

#include <stb_image_write.h>

using namespace aetext;

namespace {

constexpr int sheetSide = 64;
constexpr std::size_t sheetBytes = std::size_t{sheetSide} * sheetSide * 4;

std::string sheetFilledWith(char shade) {
  const std::string pixels(sheetBytes, shade);
  std::string png;
  const auto append = [](void* target, void* bytes, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes),
                                              static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, sheetSide, sheetSide, 4, pixels.data(), sheetSide * 4);
  return png;
}

std::optional<project::Picture> cellAt(project::PictureCache& cache, const project::Disk& disk,
                                       const std::string& path, int left) {
  const std::optional<project::CellRect> cells[] = {project::CellRect{left, 0, 8, 16}};
  return cache.cut(disk, path, cells, {}).front();
}

} // namespace

TEST_CASE("A sheet is decoded once for all its cells, and again once it has changed") {
  testing::MemoryDisk disk;
  disk.files["/sheet.png"] = sheetFilledWith(1);
  project::PictureCache cache;
  const auto first = cellAt(cache, disk, "/sheet.png", 0);
  REQUIRE(first);
  CHECK(first->width == 8);
  CHECK(first->height == 16);
  CHECK(cellAt(cache, disk, "/sheet.png", 8));
  CHECK_FALSE(cellAt(cache, disk, "/sheet.png", sheetSide));
  CHECK(cache.filesDecoded() == 1);

  disk.files["/sheet.png"] = sheetFilledWith(2);
  CHECK(cellAt(cache, disk, "/sheet.png", 0)->uri != first->uri);
  disk.files["/sheet.png"] = "no picture";
  CHECK_FALSE(cellAt(cache, disk, "/sheet.png", 0));
  CHECK_FALSE(cellAt(cache, disk, "/gone.png", 0));
}

TEST_CASE("The cache of pictures keeps to its capacity, and lets go of what was used least lately") {
  testing::MemoryDisk disk;
  disk.files["/favourite.png"] = sheetFilledWith(0);
  project::PictureCache cache(3 * sheetBytes);
  for (char shade = 1; shade <= 20; ++shade) {
    disk.files["/other.png"] = sheetFilledWith(shade);
    CHECK(cellAt(cache, disk, "/other.png", 0));
    CHECK(cellAt(cache, disk, "/favourite.png", shade));
    CHECK(cache.bytesHeld() <= 3 * sheetBytes);
  }
  CHECK(cache.filesDecoded() == 21);
}

TEST_CASE("A sheet too large for the cache still gives pictures, which are kept") {
  testing::MemoryDisk disk;
  disk.files["/sheet.png"] = sheetFilledWith(1);
  project::PictureCache cache(sheetBytes / 2);
  CHECK(cellAt(cache, disk, "/sheet.png", 0));
  CHECK(cellAt(cache, disk, "/sheet.png", 0));
  CHECK(cache.filesDecoded() == 1);
}
