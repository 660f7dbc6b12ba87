#pragma once

// The types that a block can choose: components, scripts and data types.

#include "features/completion/site.hpp"

namespace aetext::features {

/// `2d` or `3d`; empty unless the block is a node.
std::string_view spaceOfNode(syntax::Block node);

/// These two are for a label, and leave out what the node has already or cannot have.
void offerComponents(const CompletionSite& site);
void offerScripts(const CompletionSite& site);
/// In a node's body, whole blocks: a component by its name, and a script with the component that holds it.
void offerComponentBlocks(const CompletionSite& site);
void offerDataTypes(const CompletionSite& site);

} // namespace aetext::features
