#pragma once

// The schema's rows as Markdown, for hovers, completions and signatures.

#include "features/change.hpp"
#include "schema/scopes.hpp"

namespace aetext::features {

/// What the file's project adds to the schema. Empty outside a project.
schema::Catalog catalogFor(const Workspace& workspace, const SourceFile& file);

/// What it is for, its type, its range and its default.
std::string propertyHelp(const schema::PropertySpec& property);
/// What it is for, and what it may hold.
std::string blockHelp(const schema::BlockSpec& spec);
/// As `describe`, but it tells the kind of an asset.
std::string typePhrase(const schema::PropertySpec& property);

} // namespace aetext::features
