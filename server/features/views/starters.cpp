#include "features/views/starters.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "project/workspace.hpp"

#include <algorithm>

namespace aetext::features {
namespace {

constexpr std::string_view controllerExtension = ".aectrl";

// The build turns each file of starters/ into a string literal.
constexpr std::array<Starter, 3> starterTable{{
    {
        "basic",
        "Idle, walk, run, jump and crouch",
#include "starters/basic.inc"
    },
    {
        "brawler",
        "Multi-jump, wall jump, bounce, up and down attacks, and a three-punch combo",
#include "starters/brawler.inc"
    },
    {
        "run-and-gun",
        "Jetpack, bounce, and weapons chosen by an int param",
#include "project/game_folders.hpp"
#include "starters/run-and-gun.inc"
    },
}};

} // namespace

std::span<const Starter> starters() {
  return starterTable;
}

NewController newController(const project::Disk& disk, std::string path, std::string_view starterName) {
  const auto starter = std::ranges::find(starters(), starterName, &Starter::name);
  if (starter == starters().end()) {
    return {{}, "There is no starter called " + inQuotes(starterName) + "."};
  }
  if (disk.kindOf(path) == project::EntryKind::Folder) {
    return {{}, path + " is a folder. Name the file to write."};
  }
  if (extensionOf(path).empty()) {
    path += controllerExtension;
  } else if (extensionOf(path) != controllerExtension) {
    return {{}, "The name of a controller must end in " + std::string(controllerExtension) + "."};
  }

  NewController result;
  result.files.push_back({path, std::string(starter->text)});
  if (project::findProjectRoot(disk, parentOf(path))) {
    result.files.push_back(
        {path + std::string(project::metaSuffix), project::newMetaText(project::AssetKind::Controller)});
  }
  for (const NewFile& file : result.files) {
    if (disk.kindOf(file.path) != project::EntryKind::Missing) {
      return {{}, file.path + " already exists, and was left as it is."};
    }
  }
  return result;
}

} // namespace aetext::features
