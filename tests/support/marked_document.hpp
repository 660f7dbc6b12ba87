#pragma once

#include "language/document.hpp"
#include "support/marked.hpp"
#include "support/strings.hpp"

#include <array>

namespace aetext::testing {

/// A marked fixture and its document. Without a `kind`, the root block decides.
struct MarkedDocument : Marked {
  explicit MarkedDocument(std::string_view fixture, std::optional<schema::FileKind> kind = std::nullopt)
      : Marked(fixture), document(text, kind) {}

  std::string slice(Span span) const { return std::string(document.text().slice(span)); }

  language::Document document;
};

/// Letters of one to four bytes, to put in place of each `@` of a fixture.
inline constexpr std::array<std::string_view, 4> lettersOfEachWidth = {"e", "é", "走", "🏃"};

inline std::string withLetter(std::string_view fixture, std::string_view letter) {
  return replaceAll(std::string(fixture), "@", letter);
}

} // namespace aetext::testing
