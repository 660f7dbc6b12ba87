#pragma once

// What makes a name unfit, whatever it names.

#include <string>
#include <string_view>

namespace aetext {

/// Whether nothing of it can be seen: it is empty, or only Unicode's spaces, controls and marks of no width.
bool isBlank(std::string_view name);

/// Whether it starts or ends with such a character.
bool hasOuterSpace(std::string_view name);

/// Why a new file or folder should not have this name, in a sentence; empty if it may. Windows' rules hold
/// everywhere, since a game with such a file cannot be checked out there.
std::string objectionToFileName(std::string_view name);

} // namespace aetext
