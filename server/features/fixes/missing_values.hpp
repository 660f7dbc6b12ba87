#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// Values for a required attribute or field that `block` lacks, as they would be written, the likeliest
/// first. They suit the rest of the file, so that adding one brings no new error.
std::vector<std::string> valuesForMissing(const language::Document& document, syntax::Block block,
                                          std::string_view name);

} // namespace aetext::features
