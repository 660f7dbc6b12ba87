#pragma once

// The candidates that the user has named: states, params and events.

#include "features/completion/site.hpp"

namespace aetext::features {

void offerStates(const CompletionSite& site);
/// The states and `any`.
void offerSources(const CompletionSite& site);
void offerParams(const CompletionSite& site, std::optional<language::ParamKind> onlyKind = {});
/// For a new declaration, the names that are in use and lack one.
void offerUndeclared(const CompletionSite& site, language::SymbolKind kind);
void offerEvents(const CompletionSite& site);

/// Inside a string that names a state, a param, or something that `project.aego` declares.
std::vector<CompletionItem> completeInScript(const project::Project& game, const project::SourceFile& script,
                                             Offset offset);

} // namespace aetext::features
