#pragma once

// What a user can do in the graph. Nodes are places in `Graph::nodes`, and `file` must be a controller.
// A state is renamed by the ordinary rename, at its node's `nameSpan`.

#include "features/change.hpp"

namespace aetext::features {

struct NodeMove {
  language::Index node = 0;
  language::Point pos;
};

/// Sets `pos`, `entryPos` or `anyPos`, in whole numbers.
Change moveNodes(const SourceFile& file, const std::vector<NodeMove>& moves);

Change addStateNode(const SourceFile& file, std::string_view name, std::optional<language::Point> pos);

/// Adds a transition that waits for the end of the clip, which can never close a loop that the engine
/// refuses. If that one or another could then never fire, it waits for a new trigger instead. From Entry, it
/// sets the entry state.
Change connectNodes(const SourceFile& file, language::Index from, language::Index to);

Change setEntryNode(const SourceFile& file, language::Index node);
/// With its transitions. `deleteTransition` needs no node, and is in controller_edits.hpp.
Change deleteStateNode(const SourceFile& file, language::Index node);

} // namespace aetext::features
