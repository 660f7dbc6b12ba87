#pragma once

#include "language/document.hpp"
#include "project/index/file_role.hpp"

namespace aetext::project {

class Project;
struct FileFacts;

/// The text of one file, from an editor's buffer or from the disk.
class SourceFile {
public:
  /// `name` decides what kind of file it is. `path` is empty for a buffer that is no file.
  SourceFile(std::string path, std::string_view name, std::string text);

  /// The real path. Empty for an `untitled:` or `git:` buffer, which never enters the index or a rename.
  const std::string& path() const { return path_; }
  FileRole role() const { return role_; }
  const Text& text() const { return document_ ? document_->text() : plainText_; }
  /// Null for a script and for `aetext.json`, which are no aetext.
  const language::Document* document() const { return document_ ? &*document_ : nullptr; }
  /// Whether it belongs to another tool, as a README or one of Unity's `.meta` files does.
  bool isForeign() const;
  /// What the index keeps of it. Valid until the next edit.
  const FileFacts& facts() const;

private:
  friend class Workspace;

  /// False if its facts have only moved, as `FactsUpdate` has it.
  bool edit(Span span, std::string_view replacement);

  std::string path_;
  FileRole role_;
  std::optional<language::Document> document_;
  Text plainText_;
  mutable std::shared_ptr<FileFacts> facts_;
  /// The path by which the editor opened it, which may lead through links.
  std::string openedAs_;
  Project* project_ = nullptr;
};

} // namespace aetext::project
