#pragma once

#include "language/diagnostic.hpp"
#include "lsp/locations.hpp"

namespace aetext::lsp {

/// `realPath` is the diagnostic's file, as `locations` knows it.
void writeDiagnostic(JsonWriter& out, const Session& session, Locations& locations,
                     const std::string& realPath, const language::Diagnostic& diagnostic);

/// A file's diagnostics as they go to the client.
struct DiagnosticReport {
  /// A JSON array.
  std::string items = "[]";

  bool empty() const { return items == "[]"; }
  /// Equal for equal items.
  std::string resultId() const;
  /// The fields of a pulled report: `unchanged` if that is what the client has, or else `full`.
  void writeFields(JsonWriter& out, std::string_view previousResultId) const;
};

DiagnosticReport reportOn(const Session& session, const Target& target);
/// For a file of the index, which is read only if it has diagnostics.
DiagnosticReport reportOn(const Session& session, const std::string& realPath);

/// For a client that does not pull. A report without a version is sent only if it differs from the last one.
void publish(Session& session, const std::string& uri, std::optional<std::int64_t> version,
             const DiagnosticReport& report);

} // namespace aetext::lsp
