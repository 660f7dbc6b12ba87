#pragma once

// Where the engine expects the files of a game.

#include <string>
#include <string_view>

namespace aetext::project {

inline constexpr std::string_view projectFileName = "project.aego";
inline constexpr std::string_view configFileName = "aetext.json";
inline constexpr std::string_view metaSuffix = ".meta";
/// The engine looks for assets in these folders of a project, in this order.
inline constexpr std::string_view assetFolders[] = {"assets", "scenes", "scripts", "prefabs"};

std::string metaOf(std::string_view source);
std::string_view sourceOfMeta(std::string_view meta);

bool isAssetFolder(std::string_view name);
/// Whether we never look into a folder of that name: dot-folders, which the engine skips, and `node_modules`.
bool isSkippedFolder(std::string_view name);
/// Whether such a folder lies between `folder` and `path`, which is below it.
bool isHiddenFrom(std::string_view path, std::string_view folder);
/// Whether the engine would look for an asset at that path of the project, links aside.
bool isAmongAssets(std::string_view path, std::string_view root);
std::string_view topFolderOf(std::string_view path, std::string_view root);

} // namespace aetext::project
