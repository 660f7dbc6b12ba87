#pragma once

// The one result of every operation that edits users' files.

#include "features/refactorings/question.hpp"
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
  /// Removes the file. There are no edits.
  Delete,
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

inline FileEdit fileToCreate(std::string path, std::string text) {
  return {std::move(path), {{Span(), std::move(text)}}, FileEditKind::Create};
}

/// The sure edits of the file at `path`.
inline std::vector<TextEdit> editsIn(const Change& change, std::string_view path) {
  std::vector<TextEdit> edits;
  for (const FileEdit& file : change.files) {
    if (file.path == path && file.kind == FileEditKind::Change) {
      edits.insert(edits.end(), file.edits.begin(), file.edits.end());
    }
  }
  return edits;
}

inline Change refuse(std::string reason) {
  return {.refusal = std::move(reason)};
}

enum class ActionKind : std::uint8_t { QuickFix, Refactor, FixAll };

/// A change that the user can choose. Unless it is deferred, only `offer` puts one into a menu.
struct Action {
  std::string title;
  ActionKind kind = ActionKind::QuickFix;
  Change change;
  bool preferred = false;
  /// What a quick fix mends.
  std::optional<language::Diagnostic> diagnostic = {};
  /// In place of `change`.
  std::optional<Deferred> deferred = {};
};

/// Adds the action, unless its change is refused or empty. Returns whether it did.
inline bool offer(std::vector<Action>& actions, Action action) {
  if (action.change.isRefused() || action.change.files.empty()) {
    return false;
  }
  actions.push_back(std::move(action));
  return true;
}

} // namespace aetext::features
