#pragma once

#include "project/workspace.hpp"

#include <map>

namespace aetext::lsp {

struct OpenDocument {
  /// As the client spelt it.
  std::string uri;
  std::int64_t version = 0;
  std::shared_ptr<project::SourceFile> file;
  /// No two texts of a session have the same stamp, even if the client repeats a version.
  std::uint64_t stamp = 0;
};

/// The client's open documents, and the URIs by which it knows files.
class Documents {
public:
  explicit Documents(project::Workspace& workspace) : workspace_(workspace) {}

  /// Replaces the document if it is open already.
  void open(const std::string& uri, std::int64_t version, std::string text);
  /// Gives it a new stamp, as its text or its saved encoding has changed.
  void touch(OpenDocument& document) { document.stamp = ++lastStamp_; }
  void close(std::string_view uri);

  /// By any spelling of its URI. Null if it is not open.
  OpenDocument* find(std::string_view uri);
  const OpenDocument* find(std::string_view uri) const;
  /// Of several names for one file, the one whose text the workspace goes by.
  const OpenDocument* findByPath(const std::string& realPath) const;
  const std::map<std::string, OpenDocument>& all() const { return byKey_; }

  /// Notes how the client spells a folder, which it may reach through links.
  void learnFolder(std::string_view uri);
  /// The URI of a file, as near to the client's own spelling as is known.
  std::string uriOf(const std::string& realPath) const;

private:
  void learnProjectFolder(const OpenDocument& document);

  project::Workspace& workspace_;
  std::map<std::string, OpenDocument> byKey_;
  std::multimap<std::string, const OpenDocument*> byPath_;
  /// By real path.
  std::map<std::string, std::string, std::less<>> folderUris_;
  std::uint64_t lastStamp_ = 0;
};

} // namespace aetext::lsp
