#pragma once

// What a user can do in the graph. Nodes are places in `Graph::nodes`, and `document` must be a controller.
// A state is renamed by the ordinary rename, at its node's `nameSpan`.

#include "language/document.hpp"

namespace aetext::features {

struct GraphChange {
  std::vector<TextEdit> edits;
  /// Why nothing was changed, in a sentence; empty on success.
  std::string refusal = {};
};

struct NodeMove {
  language::Index node = 0;
  language::Point pos;
};

/// Sets `pos`, `entryPos` or `anyPos`, in whole numbers.
GraphChange moveNodes(const language::Document& document, const std::vector<NodeMove>& moves);

GraphChange addStateNode(const language::Document& document, std::string_view name,
                         std::optional<language::Point> pos);

/// Adds a transition that waits for the end of the clip, which can never close a loop that the engine
/// refuses. From Entry, it sets the entry state instead.
GraphChange connectNodes(const language::Document& document, language::Index from, language::Index to);

GraphChange setEntryNode(const language::Document& document, language::Index node);
/// With its transitions.
GraphChange deleteStateNode(const language::Document& document, language::Index node);
GraphChange deleteTransition(const language::Document& document, language::Index transition);

} // namespace aetext::features
