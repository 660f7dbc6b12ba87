#pragma once

#include "language/diagnostic.hpp"
#include "lsp/protocol/diagnostic_report.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {

/// `realPath` is the diagnostic's file, as `locations` knows it.
void writeDiagnostic(JsonWriter& out, const Session& session, Locations& locations,
                     const std::string& realPath, const language::Diagnostic& diagnostic);

DiagnosticReport reportOn(const Session& session, const Target& target);
/// For a file of the index, which is read only if it has diagnostics.
DiagnosticReport reportOn(const Session& session, const std::string& realPath);

} // namespace aetext::lsp
