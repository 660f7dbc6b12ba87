#pragma once

#include "base/json_writer.hpp"
#include "lsp/client.hpp"

namespace aetext::lsp {

/// Carries a code action's edit, for a client that takes actions only as commands.
inline constexpr std::string_view applyEditCommand = "aetext.applyEdit";

inline bool needsActionCommands(const Client& client) {
  return !client.actionLiterals && client.appliesEdits;
}

/// What the server offers to this client.
void writeCapabilities(JsonWriter& out, const Client& client);

} // namespace aetext::lsp
