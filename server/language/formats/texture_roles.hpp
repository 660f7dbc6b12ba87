#pragma once

// What an image's pixels mean, such as `color` or `normal`.

#include <aetext/parser/tree.hpp>

#include <string>

namespace aetext::language {

/// By the `settings` of its `.meta`. Empty if it follows from the image's name.
std::string roleInSettings(syntax::Block settings);
std::string_view roleByName(std::string_view imagePath);

} // namespace aetext::language
