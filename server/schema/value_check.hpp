#pragma once

#include "schema/faults.hpp"

namespace aetext::schema {

/// Holds a value against its property, down through lists and structs. `spec` and `block` are where it
/// stands, and give the verdict unless the property has its own. A value that is not legible raises nothing.
void checkValue(syntax::Node value, const PropertySpec& property, const BlockSpec& spec, syntax::Block block,
                Judge& judge);

} // namespace aetext::schema
