#pragma once

// The values that the schema gives: choices, and literals to start from.

#include "features/completion/site.hpp"

namespace aetext::features {

ValueKinds valueKindsAt(const CompletionSite& site);

/// The whole value, or in a list one item.
void offerLiterals(const CompletionSite& site, const schema::PropertySpec& property);
void offerImporters(const CompletionSite& site);
void offerShaderKeywords(const CompletionSite& site);

/// Whether the cursor is in the list that `property` takes, and no deeper.
bool isAtItemOf(const Cursor& cursor, const schema::PropertySpec& property);
/// Whether another item of the list around the cursor is that word.
bool isListed(const Cursor& cursor, std::string_view word);

} // namespace aetext::features
