#pragma once

#include "features/navigation/hover.hpp"
#include "schema/scopes.hpp"

namespace aetext::features {

/// What the format says of the block, label, property or choice at `offset`.
std::optional<Hover> schemaHover(const language::Document& document, Offset offset,
                                 const schema::Catalog& catalog);

} // namespace aetext::features
