#pragma once

// The assets in fields, where the index cannot judge them: it knows neither an id in a plain string, nor what
// kind a script's field or a struct's member wants.

#include "language/findings.hpp"
#include "project/formats/file_context.hpp"

#include <aetext/parser/tree.hpp>

namespace aetext::project {

/// For a member of a node or of an instance, without the nodes that it adds.
void checkAssetsInMember(syntax::Block member, FileContext& context, language::Findings& findings);
/// For the root of a data file or a table.
void checkAssetsInData(syntax::Block root, FileContext& context, language::Findings& findings);

} // namespace aetext::project
