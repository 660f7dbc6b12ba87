#pragma once

#include "project/disk.hpp"

namespace aetext::features {

/// The `.meta` that must follow the file at `path` when that is moved or deleted. Outside a project a `.meta`
/// is another engine's, and there is none.
std::optional<std::string> companionOf(const project::Disk& disk, const std::string& path);

/// Whether moving the file at `from` to `to` would replace another.
bool isInTheWay(const project::Disk& disk, const std::string& from, const std::string& to);

} // namespace aetext::features
