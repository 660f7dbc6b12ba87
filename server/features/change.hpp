#pragma once

// The one result of every operation that edits users' files.

#include "project/workspace.hpp"

namespace aetext::features {

using project::SourceFile;
using project::Workspace;

/// `Workspace::text` gives the text that the span refers to.
struct Location {
  /// Real. It equals `SourceFile::path` for the file that was asked about, so it may be empty.
  std::string path;
  Span span;

  friend bool operator==(const Location&, const Location&) = default;
};

enum class FileEditKind : std::uint8_t {
  Change,
  /// The user must agree to it first.
  Unsure,
  /// Makes the file, unless it exists by then; the one edit is its text.
  Create,
};

struct FileEdit {
  /// As in `Location`.
  std::string path;
  std::vector<TextEdit> edits;
  FileEditKind kind = FileEditKind::Change;
  /// Why it is unsure, in a sentence.
  std::string doubt = {};
};

struct Change {
  /// A file may have several entries, whose edits all refer to its present text and do not overlap. A client
  /// that cannot ask the user must leave out the `Unsure` ones, and say where they are.
  std::vector<FileEdit> files = {};
  /// What the user should be told besides, such as names that a script computes.
  std::vector<std::string> notices = {};
  /// Why nothing is changed, in a sentence.
  std::string refusal = {};

  bool isRefused() const { return !refusal.empty(); }
};

inline Change refuse(std::string reason) {
  return {.refusal = std::move(reason)};
}

} // namespace aetext::features
