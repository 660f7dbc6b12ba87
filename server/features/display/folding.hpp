#pragma once

#include "language/document.hpp"

namespace aetext::features {

/// Folding hides the lines after `firstLine`, up to and with `lastLine`.
struct Fold {
  std::uint32_t firstLine = 0;
  std::uint32_t lastLine = 0;

  friend bool operator==(Fold, Fold) = default;
};

/// For blocks, lists and structs, in the order of the text. A closing bracket's line stays in view.
std::vector<Fold> folds(const language::Document& document);

} // namespace aetext::features
