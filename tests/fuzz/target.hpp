#pragma once

#include <aetext/parser/span.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

/// What each target defines, under the name that libFuzzer calls.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace aetext::fuzz {

inline std::string_view asText(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Up to the next form feed.
inline std::string_view takePart(std::string_view& input) {
  const std::string_view part = input.substr(0, input.find('\f'));
  input.remove_prefix(std::min(part.size() + 1, input.size()));
  return part;
}

/// A broken promise is a finding, just as a crash is.
inline void require(bool holds, const char* promise) {
  if (!holds) {
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
  }
}

inline bool isInside(Span inner, Span outer) {
  return outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end;
}

} // namespace aetext::fuzz
