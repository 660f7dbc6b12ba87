#pragma once

#include "project/assets/assets.hpp"
#include "project/disk.hpp"

#include <map>

namespace aetext::project {

struct Picture {
  std::string png;
  /// The size of the sprite itself, in pixels.
  int width = 0;
  int height = 0;
};

std::string dataUriOf(const Picture& picture);

/// Cuts sprites out of their sheets, and decodes each sheet once. Keep one for the time of a request.
class SpriteCutter {
public:
  explicit SpriteCutter(const Disk& disk) : disk_(disk) {}

  /// Enlarged by a whole factor until its longer side nears `minSide`, or shrunk to `maxSide`.
  /// Empty if the asset has no picture that we can read.
  std::optional<Picture> cut(const Asset& sprite, int minSide = 0, int maxSide = 256);

private:
  struct Sheet {
    int width = 0;
    int height = 0;
    /// Four bytes a pixel.
    std::vector<unsigned char> pixels;
  };
  const Sheet& sheetAt(const std::string& path);

  const Disk& disk_;
  std::map<std::string, Sheet> sheets_;
};

} // namespace aetext::project
