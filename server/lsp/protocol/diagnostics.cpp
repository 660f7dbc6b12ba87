#include "lsp/protocol/diagnostics.hpp"

#include "base/strings.hpp"
#include "features/diagnostics.hpp"

namespace aetext::lsp {
namespace {

/// Editors all but hide the protocol's hints, so only those that fade their text are sent as such.
int severityNumber(const language::Diagnostic& diagnostic) {
  constexpr int error = 1;
  constexpr int warning = 2;
  constexpr int information = 3;
  constexpr int hint = 4;
  if (diagnostic.severity == language::Severity::Hint) {
    return language::infoFor(diagnostic.code).faded ? hint : information;
  }
  return diagnostic.severity == language::Severity::Error ? error : warning;
}

DiagnosticReport renderReport(const Session& session, Locations& locations, const std::string& realPath,
                              const std::vector<language::Diagnostic>& diagnostics) {
  JsonWriter items;
  items.beginArray();
  for (const language::Diagnostic& diagnostic : diagnostics) {
    writeDiagnostic(items, session, locations, realPath, diagnostic);
  }
  return {items.endArray().take()};
}

} // namespace

void writeDiagnostic(JsonWriter& out, const Session& session, Locations& locations,
                     const std::string& realPath, const language::Diagnostic& diagnostic) {
  const language::CodeInfo& info = language::infoFor(diagnostic.code);
  locations.file(realPath).positions.writeRange(out.beginObject().key("range"), diagnostic.span);
  out.field("severity", severityNumber(diagnostic)).field("code", info.name);
  out.field("source", "aetext").field("message", diagnostic.message);
  if (session.client.codeLinks && !session.diagnosticsPage.empty()) {
    out.beginObject("codeDescription")
        .field("href", session.diagnosticsPage + '#' + lowerCased(info.name))
        .endObject();
  }
  if (session.client.fadedText && info.faded) {
    constexpr int unnecessary = 1;
    out.beginArray("tags").value(unnecessary).endArray();
  }
  if (session.client.relatedPlaces && !diagnostic.related.empty()) {
    out.beginArray("relatedInformation");
    for (const language::RelatedPlace& place : diagnostic.related) {
      locations.write(out.beginObject().key("location"), place.path.empty() ? realPath : place.path,
                      place.span);
      out.field("message", place.message).endObject();
    }
    out.endArray();
  }
  out.endObject();
}

DiagnosticReport reportOn(const Session& session, const Target& target) {
  const std::vector<language::Diagnostic> diagnostics = features::diagnose(session.workspace, *target.file);
  if (diagnostics.empty()) {
    return {};
  }
  Locations locations(session, target);
  return renderReport(session, locations, target.file->path(), diagnostics);
}

DiagnosticReport reportOn(const Session& session, const std::string& realPath) {
  Locations locations(session);
  return renderReport(session, locations, realPath, features::diagnose(session.workspace, realPath));
}

} // namespace aetext::lsp
