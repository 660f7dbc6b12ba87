#pragma once

#include "project/fetched_disk.hpp"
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
  Documents(project::Workspace& workspace, const project::FetchedDisk& disk)
      : workspace_(workspace), disk_(disk) {}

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

  /// Empty unless it names a file on a disk, or on the file system of a virtual folder.
  std::optional<std::string> pathOf(std::string_view uri) const;
  /// Notes how the client spells a folder, which it may reach through links.
  void learnFolder(std::string_view uri);
  /// The URI of a file, as near to the client's own spelling as is known.
  std::string uriOf(const std::string& realPath) const;
  /// The URI of the file whose name is longer by `suffix`, such as `.meta`.
  std::string uriWithSuffix(const std::string& uri, std::string_view suffix) const;

private:
  void learnProjectFolder(const OpenDocument& document);

  project::Workspace& workspace_;
  const project::FetchedDisk& disk_;
  std::map<std::string, OpenDocument> byKey_;
  std::multimap<std::string, const OpenDocument*> byPath_;
  /// By real path.
  std::map<std::string, std::string, std::less<>> folderUris_;
  std::uint64_t lastStamp_ = 0;
};

} // namespace aetext::lsp
