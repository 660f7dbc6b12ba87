#pragma once

// The ways into and out of a state, shaped as the calls to and from a function.

#include "language/document.hpp"

namespace aetext::features {

/// A state, or `any`, which stands at its first transition.
struct HierarchyItem {
  std::string name;
  /// For the other end of some transitions, when they fire.
  std::string detail;
  Span span;
  /// Inside `span`.
  Span selection;
};

struct HierarchyLink {
  HierarchyItem other;
  /// The target's name in each transition between the two.
  std::vector<Span> spans;
};

/// The state or `any` that is named at `offset`, or else the state whose block is there.
std::optional<HierarchyItem> hierarchyItemAt(const language::Document& document, Offset offset);

/// These go by an item's name, which outlasts edits to the text.
std::vector<HierarchyLink> waysIn(const language::Document& document, std::string_view state);
std::vector<HierarchyLink> waysOut(const language::Document& document, std::string_view state);

} // namespace aetext::features
