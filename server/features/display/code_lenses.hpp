#pragma once

#include "language/document.hpp"

namespace aetext::features {

struct Lens {
  /// Such as `2 in · 3 out`.
  std::string title;
  /// The heads of the transitions that it counts, to be listed on a click.
  std::vector<Span> places;
};

/// Where the lenses stand: on the keyword of each state.
std::vector<Span> lensSpans(const language::Document& document);

/// The lens of the state at `offset`. Editors ask only for those in view.
std::optional<Lens> lensAt(const language::Document& document, Offset offset);

} // namespace aetext::features
