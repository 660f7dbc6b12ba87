#pragma once

// The candidates that the schema gives: blocks, properties, choices and literals.

#include "features/completion/site.hpp"

namespace aetext::features {

/// Without a `parent`, the file's root.
void offerBlocks(const CompletionSite& site, std::optional<schema::BlockType> parent);
/// Those that the block does not have yet.
void offerProperties(const CompletionSite& site, schema::Place place);
void offerChoices(const CompletionSite& site, const schema::PropertySpec& property);
void offerStartingValues(const CompletionSite& site, const schema::PropertySpec& property);
void offerListItems(const CompletionSite& site, const schema::PropertySpec& property);

} // namespace aetext::features
