#pragma once

// Holds what scenes say of scripts against the scripts.

#include "language/findings.hpp"
#include "project/formats/file_context.hpp"

namespace aetext::project {

/// A `script` block, or those in a `component`.
void checkScriptBlocks(syntax::Block block, FileContext& context, language::Findings& findings);
/// Null, once reported, if no script has that full name. `span` is that of the name.
const schema::BlockSpec* checkScriptName(const std::string& name, Span span, FileContext& context,
                                         language::Findings& findings);
/// For a name that `script` has no row for. `whole` is what to remove.
void reportUnexportedField(const schema::BlockSpec& script, std::string_view name, Span span, Span whole,
                           const FileContext& context, language::Findings& findings);

} // namespace aetext::project
