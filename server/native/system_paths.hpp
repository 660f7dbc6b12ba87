#pragma once

// Between our paths, as project/disk.hpp describes them, and those that libuv takes and gives.

#include <string>

namespace aetext::native {

/// One of ours, for a path in any spelling. Its links stay as they are.
std::string absolutePath(const std::string& path);

/// For libuv, from any spelling. On Windows it is in the form that lifts the limit of 260 characters.
std::string toSystemPath(const std::string& path);
/// One of ours, for an absolute path from the system.
std::string fromSystemPath(std::string path);

} // namespace aetext::native
