#pragma once

// A graph for other tools to draw. Every name stays plain text, whatever it holds.

#include "features/views/graph.hpp"

namespace aetext::features {

// With a state as the `focus`, only its ways in and out have labels, the ways out are numbered in the order
// that they are tried, and the rest is faded.

/// For Graphviz.
std::string toDot(const Graph& graph, language::Index focus = language::noIndex);
/// A Mermaid flowchart. What is marked as changed gets a colour.
std::string toMermaid(const Graph& graph, language::Index focus = language::noIndex);

} // namespace aetext::features
