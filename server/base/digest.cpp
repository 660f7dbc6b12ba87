#include "base/digest.hpp"

#include <cstring>

namespace aetext {

Digest mixedDigest(Digest digest, Digest more) {
  // The constants and shifts of SplitMix64.
  Digest mixed = (digest + 1) * 0x9E3779B97F4A7C15U + more;
  mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
  return mixed ^ (mixed >> 31U);
}

Digest digestOf(std::string_view bytes) {
  Digest digest = bytes.size();
  for (; bytes.size() >= sizeof(Digest); bytes.remove_prefix(sizeof(Digest))) {
    Digest word = 0;
    std::memcpy(&word, bytes.data(), sizeof(word));
    digest = mixedDigest(digest, word);
  }
  Digest rest = 0;
  for (const char byte : bytes) {
    rest = rest << 8U | static_cast<unsigned char>(byte);
  }
  return mixedDigest(digest, rest);
}

} // namespace aetext
