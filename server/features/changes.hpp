#pragma once

#include <aetext/parser/span.hpp>

namespace aetext::features {

enum class ActionKind : std::uint8_t { QuickFix, Refactor, FixAll };

/// A change to one file that the user can choose.
struct Action {
  std::string title;
  ActionKind kind = ActionKind::QuickFix;
  /// They refer to the text as it is now, and do not overlap.
  std::vector<TextEdit> edits;
  bool preferred = false;
};

} // namespace aetext::features
