#pragma once

// A graph for other tools to draw. Every name stays plain text, whatever it holds.

#include "features/views/graph.hpp"

namespace aetext::features {

/// For Graphviz.
std::string toDot(const Graph& graph);
/// A Mermaid flowchart.
std::string toMermaid(const Graph& graph);

} // namespace aetext::features
