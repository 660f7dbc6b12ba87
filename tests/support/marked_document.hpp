#pragma once

#include "language/document.hpp"
#include "support/marked.hpp"
#include "support/strings.hpp"

#include <array>

namespace aetext::testing {

/// A marked fixture and its document. The root block decides its kind.
struct MarkedDocument : Marked {
  explicit MarkedDocument(std::string_view fixture) : Marked(fixture), document(text) {}

  language::Document document;
};

/// Letters of one to four bytes, to put in place of each `@` of a fixture.
inline constexpr std::array<std::string_view, 4> lettersOfEachWidth = {"e", "é", "走", "🏃"};

inline std::string withLetter(std::string_view fixture, std::string_view letter) {
  return replaceAll(std::string(fixture), "@", letter);
}

} // namespace aetext::testing
