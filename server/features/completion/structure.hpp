#pragma once

// The names that the schema gives: of blocks, attributes, fields and the members of structs.

#include "features/completion/site.hpp"

namespace aetext::features {

/// What the name that is being typed already has around it.
enum class NamePlace : std::uint8_t { Free, InQuotes, BeforeValue, BeforeBlock };

NamePlace namePlaceAt(const CompletionSite& site);

void offerRoots(const CompletionSite& site);
void offerBlocks(const CompletionSite& site);
/// These three offer only those that are not there yet.
void offerProperties(const CompletionSite& site, schema::Place place);
void offerStructMembers(const CompletionSite& site);
void offerPair(const CompletionSite& site, const schema::PropertySpec& property, syntax::Children siblings);

} // namespace aetext::features
