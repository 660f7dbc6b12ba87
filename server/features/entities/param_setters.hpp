#pragma once

#include "features/entities/entity.hpp"

namespace aetext::features {

/// A paragraph of Markdown on the script lines that set a param of the controller at `path`. Empty outside a
/// project.
std::string describeSetters(const Origin& origin, const std::string& path, std::string_view param);

} // namespace aetext::features
