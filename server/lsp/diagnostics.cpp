#include "lsp/diagnostics.hpp"

#include "base/strings.hpp"
#include "base/uri.hpp"
#include "features/diagnostics.hpp"

namespace aetext::lsp {
namespace {

/// The result id of each file that the client shows diagnostics for, by URI key.
struct PublishedReports {
  std::map<std::string, std::string> resultIds;
};

int severityNumber(language::Severity severity) {
  if (severity == language::Severity::Hint) {
    return 4;
  }
  return severity == language::Severity::Error ? 1 : 2;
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
  out.field("severity", severityNumber(diagnostic.severity)).field("code", info.name);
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

std::string DiagnosticReport::resultId() const {
  return std::to_string(std::hash<std::string>()(items));
}

void DiagnosticReport::writeFields(JsonWriter& out, std::string_view previousResultId) const {
  const std::string id = resultId();
  out.field("kind", id == previousResultId ? "unchanged" : "full").field("resultId", id);
  if (id != previousResultId) {
    out.key("items").raw(items);
  }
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

void publish(Session& session, const std::string& uri, std::optional<std::int64_t> version,
             const DiagnosticReport& report) {
  std::map<std::string, std::string>& resultIds = session.state<PublishedReports>().resultIds;
  const std::string key = uriKey(uri);
  const auto last = resultIds.extract(key);
  const std::string id = report.resultId();
  if (!report.empty()) {
    resultIds.emplace(key, id);
  }
  if (!version && (last ? last.mapped() == id : report.empty())) {
    return;
  }
  session.connection.notify("textDocument/publishDiagnostics", [&](JsonWriter& params) {
    params.beginObject().field("uri", uri);
    if (version) {
      params.field("version", *version);
    }
    params.key("diagnostics").raw(report.items).endObject();
  });
}

} // namespace aetext::lsp
