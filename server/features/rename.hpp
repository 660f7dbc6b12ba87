#pragma once

#include "features/symbols.hpp"

namespace aetext::features {

struct RenameTarget {
  /// The name to edit. Absent if there is none, and then `refusal` says why.
  std::optional<SymbolMention> mention;
  std::string refusal;
};

struct Renaming {
  std::vector<TextEdit> edits;
  /// Why nothing was renamed, in a sentence; empty on success.
  std::string refusal;
};

RenameTarget prepareRename(const language::Document& document, Offset offset);

/// `newName` is the name itself, without quotes or escapes.
Renaming rename(const language::Document& document, Offset offset, std::string_view newName);

} // namespace aetext::features
