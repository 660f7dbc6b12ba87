#pragma once

#include "project/disk.hpp"

#include <span>
#include <string_view>

namespace aetext::features {

/// A controller to start from. Its states play the engine's built-in clips until they get their own.
struct Starter {
  std::string_view name;
  std::string_view summary;
  std::string_view text;
};

std::span<const Starter> starters();

struct NewFile {
  std::string path;
  std::string text;
};

struct NewController {
  /// The controller, and inside a project its `.meta`.
  std::vector<NewFile> files;
  /// Why there are none, in a sentence.
  std::string refusal = {};
};

/// What to write for a controller at `path`, which gets the extension if it has none. It refuses to replace a
/// file.
NewController newController(const project::Disk& disk, std::string path, std::string_view starterName);

} // namespace aetext::features
