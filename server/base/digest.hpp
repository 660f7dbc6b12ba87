#pragma once

// Stands in for a text where a cache must tell whether that has changed. `std::hash` will not do: it has 32
// bits in WebAssembly.

#include <cstdint>
#include <string_view>

namespace aetext {

using Digest = std::uint64_t;

Digest digestOf(std::string_view bytes);
/// Of the two, in this order.
Digest mixedDigest(Digest digest, Digest more);

} // namespace aetext
