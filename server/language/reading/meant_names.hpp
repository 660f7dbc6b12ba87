#pragma once

// What people who know other engines write, and what it is called here. Spelling distance cannot find these.

#include "schema/formats.hpp"

namespace aetext::language {

/// The attribute or field of `block` that an unknown name most likely means.
const schema::PropertySpec* meantProperty(const schema::BlockSpec& block, std::string_view written);

/// The block that an unknown name in `parent` most likely means.
const schema::BlockSpec* meantBlock(const schema::BlockSpec& parent, std::string_view written);

/// The choice that an unknown word most likely means, such as `float32` for `float` or `gt` for `>`.
std::optional<std::string_view> meantChoice(const schema::PropertySpec& property, std::string_view written);

/// What a word such as `True`, `yes` or `0` means.
std::optional<bool> meantBool(std::string_view written);

} // namespace aetext::language
