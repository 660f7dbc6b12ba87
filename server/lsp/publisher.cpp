#include "lsp/publisher.hpp"

#include "base/uri.hpp"
#include "lsp/protocol/diagnostics.hpp"
#include "lsp/session.hpp"

#include <algorithm>
#include <utility>

namespace aetext::lsp {

void Publisher::documentOpened() {
  // Outside a project, opening a file changes nothing but which list it belongs on.
  closed_.revision.reset();
}

void Publisher::documentClosed(const std::string& uri) {
  seen_.erase(uriKey(uri));
  closed_.revision.reset();
  if (!session_.client.pullsDiagnostics && !isShown(uri, {})) {
    push(uri, std::nullopt, {});
  }
}

void Publisher::announceChanges() {
  const std::uint64_t revision = session_.workspace.revision();
  const bool othersChanged = !session_.workspace.indexing() && !session_.awaitsPause() &&
                             std::exchange(announcedRevision_, revision) != revision;
  if (!session_.client.pullsDiagnostics) {
    pushOpenDocuments(othersChanged);
  } else if (othersChanged && session_.client.refreshesDiagnostics) {
    const bool affected = editsAffectedOthers();
    if (std::exchange(indexChanged_, false) || affected) {
      askForPull();
    }
  }
}

void Publisher::askForPull() {
  if (session_.client.pullsDiagnostics && session_.client.refreshesDiagnostics) {
    session_.connection.request("workspace/diagnostic/refresh");
  }
}

std::optional<DiagnosticReport> Publisher::fullReportOn(const OpenDocument& document) const {
  const std::uint64_t missesBefore = session_.workspace.disk().missCount();
  DiagnosticReport report = reportOn(session_, session_.targetOf(document));
  if (session_.workspace.disk().missCount() != missesBefore) {
    return std::nullopt;
  }
  return report;
}

void Publisher::pushOpenDocuments(bool othersChanged) {
  for (const auto& [key, document] : session_.documents.all()) {
    const bool edited = std::exchange(seen_[key].stamp, document.stamp) != document.stamp;
    if (!edited && !othersChanged) {
      continue;
    }
    const std::optional<DiagnosticReport> report = fullReportOn(document);
    if (!report) {
      // It counts as edited, until what it missed has arrived.
      seen_.erase(key);
    } else if (edited || !isShown(document.uri, *report)) {
      push(document.uri, document.version, *report);
    }
  }
}

/// Whether the diagnostics may have changed of an open document that was not itself edited.
bool Publisher::editsAffectedOthers() {
  bool affected = false;
  for (const auto& [key, document] : session_.documents.all()) {
    SeenDocument& seen = seen_[key];
    const SeenDocument before = std::exchange(seen, {document.stamp});
    if (before.stamp == document.stamp) {
      const std::optional<DiagnosticReport> report = fullReportOn(document);
      seen.resultId = report ? report->resultId() : "";
      affected = affected || !report || seen.resultId != before.resultId;
    }
  }
  return affected;
}

bool Publisher::knowsClosedFiles() const {
  return closed_.revision == session_.workspace.revision() && closed_.checked == closed_.paths.size();
}

bool Publisher::hasClosedFilesToCheck() const {
  const bool pushes = session_.connection.running() && !session_.client.pullsDiagnostics;
  return (pushes || session_.connection.hasWaiting(workspacePull)) && !session_.workspace.indexing() &&
         !session_.awaitsPause() && !session_.fetcher.busy() && !knowsClosedFiles();
}

void Publisher::checkClosedFiles() {
  // About a millisecond of work.
  constexpr std::size_t filesPerSlice = 256;
  const project::Workspace& workspace = session_.workspace;
  const std::uint64_t missesBefore = workspace.disk().missCount();
  if (std::exchange(closed_.revision, workspace.revision()) != workspace.revision()) {
    closed_.reports.clear();
    closed_.checked = 0;
  }
  if (std::exchange(closed_.listingRevision, workspace.listingRevision()) != workspace.listingRevision()) {
    closed_.paths = workspace.filesUnder();
  }
  const std::size_t end = std::min(closed_.checked + filesPerSlice, closed_.paths.size());
  while (closed_.checked < end) {
    const std::string& path = closed_.paths[closed_.checked++];
    DiagnosticReport report = workspace.isOpen(path) ? DiagnosticReport() : reportOn(session_, path);
    if (!report.empty()) {
      closed_.reports.emplace(session_.documents.uriOf(path), std::move(report));
    }
  }
  if (workspace.disk().missCount() != missesBefore) {
    // All is checked again, once what was missed has arrived.
    closed_.revision.reset();
    closed_.listingRevision.reset();
  }
  if (knowsClosedFiles() && !session_.client.pullsDiagnostics) {
    pushClosedFiles();
  }
}

void Publisher::pushClosedFiles() {
  std::vector<std::string> mended;
  for (const auto& [key, shown] : shown_) {
    if (!closed_.reports.contains(shown.uri) && !session_.documents.all().contains(key)) {
      mended.push_back(shown.uri);
    }
  }
  for (const std::string& uri : mended) {
    push(uri, std::nullopt, {});
  }
  for (const auto& [uri, report] : closed_.reports) {
    if (!isShown(uri, report)) {
      push(uri, std::nullopt, report);
    }
  }
}

void Publisher::writeDocumentReport(JsonWriter& out, const std::string& uri,
                                    std::string_view previousResultId) const {
  const std::optional<Target> target = session_.findTarget(uri);
  const DiagnosticReport report = target ? reportOn(session_, *target) : DiagnosticReport();
  report.writeFields(out.beginObject(), previousResultId);
  out.endObject();
}

void Publisher::writeWorkspaceReport(JsonWriter& out, Json previousResultIds) {
  // Without news, the client keeps what it has. After indexing a refresh follows, and after a miss another
  // try.
  constexpr std::string_view noNews = R"({"items":[]})";
  if (session_.workspace.indexing()) {
    out.raw(noNews);
    return;
  }
  // A client pulls only what it shows, and a rename opens files without showing them.
  std::vector<std::pair<const OpenDocument*, DiagnosticReport>> openFiles;
  for (const auto& [key, document] : session_.documents.all()) {
    if (document.file->path().empty()) {
      continue;
    }
    std::optional<DiagnosticReport> report = fullReportOn(document);
    if (!report) {
      out.raw(noNews);
      return;
    }
    openFiles.emplace_back(&document, std::move(*report));
  }
  out.beginObject().beginArray("items");

  std::map<std::string, ShownReport> held;
  for (const Json previous : previousResultIds.isArray() ? previousResultIds.items() : std::vector<Json>()) {
    held[uriKey(previous["uri"].string())] = {previous["uri"].string(), previous["value"].string()};
  }
  // The client has diagnostics for these, even if it does not say so.
  for (const auto& [key, shown] : std::exchange(shown_, {})) {
    held.try_emplace(key, ShownReport{shown.uri});
  }

  const auto write = [&](const std::string& uri, std::optional<std::int64_t> version,
                         const DiagnosticReport& report) {
    const auto previous = held.extract(uriKey(uri));
    const std::string previousId = previous ? previous.mapped().resultId : "";
    if (report.empty() && (!previous || previousId == report.resultId())) {
      return;
    }
    noteShown(uri, report);
    out.beginObject().field("uri", uri).key("version");
    report.writeFields(version ? out.value(*version) : out.null(), previousId);
    out.endObject();
  };
  for (const auto& [uri, report] : closed_.reports) {
    write(uri, std::nullopt, report);
  }
  for (const auto& [document, report] : openFiles) {
    write(document->uri, document->version, report);
  }
  // Those that are left were mended or deleted.
  while (!held.empty()) {
    write(std::string(held.begin()->second.uri), std::nullopt, {});
  }
  out.endArray().endObject();
}

bool Publisher::isShown(const std::string& uri, const DiagnosticReport& report) const {
  const auto shown = shown_.find(uriKey(uri));
  return shown == shown_.end() ? report.empty() : shown->second.resultId == report.resultId();
}

void Publisher::noteShown(const std::string& uri, const DiagnosticReport& report) {
  if (report.empty()) {
    shown_.erase(uriKey(uri));
  } else {
    shown_[uriKey(uri)] = {uri, report.resultId()};
  }
}

void Publisher::push(const std::string& uri, std::optional<std::int64_t> version,
                     const DiagnosticReport& report) {
  noteShown(uri, report);
  session_.connection.notify("textDocument/publishDiagnostics", [&](JsonWriter& params) {
    params.beginObject().field("uri", uri);
    if (version) {
      params.field("version", *version);
    }
    params.key("diagnostics").raw(report.items).endObject();
  });
}

} // namespace aetext::lsp
