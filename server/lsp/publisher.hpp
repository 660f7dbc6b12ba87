#pragma once

#include "base/json.hpp"
#include "lsp/protocol/diagnostic_report.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::lsp {

class Session;
struct OpenDocument;

/// Keeps the client's diagnostics up to date, whether it pulls them or has them pushed, and remembers what it
/// was told.
class Publisher {
public:
  static constexpr std::string_view workspacePull = "workspace/diagnostic";

  explicit Publisher(Session& session) : session_(session) {}

  void documentOpened();
  void documentClosed(const std::string& uri);
  /// Notes that the disk has told something new, which may concern any file.
  void indexChanged() { indexChanged_ = true; }
  /// Pushes the open documents that have changed, or asks a client that pulls to do so again.
  void announceChanges();
  /// Does nothing if the client does not pull, or cannot be asked.
  void askForPull();

  // The files that are not open can be many, so they are checked in slices while no message is queued.

  bool knowsClosedFiles() const;
  /// Whether someone waits for them, and the index is ready.
  bool hasClosedFilesToCheck() const;
  /// Checks one slice. After the last one, it pushes what has changed.
  void checkClosedFiles();

  // The answers to pulls.

  /// Clients also pull a document as they close it, so a file that is gone is no error.
  void writeDocumentReport(JsonWriter& out, const std::string& uri, std::string_view previousResultId) const;
  /// Unless the index is being built, `knowsClosedFiles` must hold.
  void writeWorkspaceReport(JsonWriter& out, Json previousResultIds);

private:
  struct ShownReport {
    std::string uri;
    std::string resultId;
  };

  struct SeenDocument {
    std::uint64_t stamp = 0;
    /// Empty if it was not worked out.
    std::string resultId;
  };

  struct ClosedFiles {
    std::vector<std::string> paths;
    std::optional<std::uint64_t> listingRevision;
    /// Of the first `checked` paths, those that have diagnostics, by URI.
    std::map<std::string, DiagnosticReport> reports;
    std::size_t checked = 0;
    std::optional<std::uint64_t> revision;
  };

  /// Empty if it would need a file that has yet to arrive.
  std::optional<DiagnosticReport> fullReportOn(const OpenDocument& document) const;
  void pushOpenDocuments(bool othersChanged);
  void pushClosedFiles();
  bool editsAffectedOthers();
  bool isShown(const std::string& uri, const DiagnosticReport& report) const;
  void noteShown(const std::string& uri, const DiagnosticReport& report);
  void push(const std::string& uri, std::optional<std::int64_t> version, const DiagnosticReport& report);

  Session& session_;
  /// The files that the client was last given diagnostics for, by URI key.
  std::map<std::string, ShownReport> shown_;
  /// The open documents as they were at the last announcement, by URI key.
  std::map<std::string, SeenDocument> seen_;
  std::uint64_t announcedRevision_ = 0;
  bool indexChanged_ = false;
  ClosedFiles closed_;
};

} // namespace aetext::lsp
