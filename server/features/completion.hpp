#pragma once

#include "features/completion_list.hpp"

namespace aetext::features {

/// Typing one of these should ask for completions.
inline constexpr std::string_view completionTriggers = "\"=[ ";

/// False for a space between members, where a list would only catch the Enter that ends the line.
bool spaceAsksForCompletions(const language::Document& document, Offset offset);

/// The best first. They are filtered by what has been typed, so the editor must ask again on each keystroke.
std::vector<CompletionItem> complete(const language::Document& document, Offset offset);

/// The same, for a caller that has candidates of its own to add.
void offerCompletions(const language::Document& document, const Cursor& cursor, CompletionList& list);

/// The states or the params of `controller`, each with its help.
void offerSymbols(const language::Controller& controller, language::SymbolKind kind, CompletionList& list);

} // namespace aetext::features
