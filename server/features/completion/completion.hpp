#pragma once

#include "features/change.hpp"
#include "features/completion/completion_list.hpp"

namespace aetext::features {

/// Typing one of these should ask for completions.
inline constexpr std::string_view completionTriggers = "\"=[ ";

enum class CompletionCause : std::uint8_t {
  Other,
  /// A typed space. Between members it gets nothing, as a list would only catch the Enter that ends the line.
  Space,
};

/// The best first. They are filtered by what has been typed, so the editor must ask again on each keystroke.
std::vector<CompletionItem> complete(const Workspace& workspace, const SourceFile& file, Offset offset,
                                     CompletionCause cause = CompletionCause::Other);

} // namespace aetext::features
