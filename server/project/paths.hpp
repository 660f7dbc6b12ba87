#pragma once

#include <string>
#include <string_view>

namespace aetext::project {

inline constexpr std::string_view projectFileName = "project.aego";
inline constexpr std::string_view configFileName = "aetext.json";
inline constexpr std::string_view metaSuffix = ".meta";
/// The engine looks for assets in these folders of a project, in this order.
inline constexpr std::string_view assetFolders[] = {"assets", "scenes", "scripts", "prefabs"};

std::string_view fileNameOf(std::string_view path);
/// The file's name without its last extension.
std::string_view stemOf(std::string_view path);
/// In lower case, with its dot.
std::string extensionOf(std::string_view path);
/// Empty for the root of a file system.
std::string_view parentOf(std::string_view path);
std::string joinPath(std::string_view folder, std::string_view name);
/// Whether `path` is `folder` or lies below it.
bool isWithin(std::string_view path, std::string_view folder);
/// `path` as it is, unless it lies below `folder`.
std::string_view relativeTo(std::string_view path, std::string_view folder);

std::string metaOf(std::string_view source);
std::string_view sourceOfMeta(std::string_view meta);

bool isAssetFolder(std::string_view name);
/// Whether we never look into a folder of that name: dot-folders, which the engine skips, and `node_modules`.
bool isSkippedFolder(std::string_view name);
/// Whether such a folder lies between `folder` and `path`, which is below it.
bool isHiddenFrom(std::string_view path, std::string_view folder);

} // namespace aetext::project
