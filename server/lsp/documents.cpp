#include "lsp/documents.hpp"

#include "base/paths.hpp"
#include "base/uri.hpp"
#include "base/virtual_paths.hpp"
#include "project/index/game_folders.hpp"

namespace aetext::lsp {

void Documents::open(const std::string& uri, std::int64_t version, std::string text) {
  close(uri);
  const std::optional<std::string> path = pathOf(uri);
  std::shared_ptr<project::SourceFile> file =
      path ? workspace_.open(*path, std::move(text))
           : project::Workspace::openDetached(fileNameOfUri(uri), std::move(text));
  const OpenDocument& document = byKey_[uriKey(uri)] = {uri, version, std::move(file), ++lastStamp_};
  if (path) {
    byPath_.emplace(document.file->path(), &document);
    learnProjectFolder(document);
  }
}

void Documents::close(std::string_view uri) {
  const auto closed = byKey_.extract(uriKey(uri));
  if (!closed) {
    return;
  }
  project::SourceFile& file = *closed.mapped().file;
  std::erase_if(byPath_, [&](const auto& entry) { return entry.second == &closed.mapped(); });
  workspace_.close(file);
}

OpenDocument* Documents::find(std::string_view uri) {
  const auto found = byKey_.find(uriKey(uri));
  return found == byKey_.end() ? nullptr : &found->second;
}

const OpenDocument* Documents::find(std::string_view uri) const {
  const auto found = byKey_.find(uriKey(uri));
  return found == byKey_.end() ? nullptr : &found->second;
}

const OpenDocument* Documents::findByPath(const std::string& realPath) const {
  const auto [first, last] = byPath_.equal_range(realPath);
  for (auto each = first; each != last; ++each) {
    if (each->second->file == workspace_.file(realPath)) {
      return each->second;
    }
  }
  return nullptr;
}

std::optional<std::string> Documents::pathOf(std::string_view uri) const {
  std::optional<std::string> path = virtualPathOfUri(uri);
  return path && disk_.serves(*path) ? path : pathOfUri(uri);
}

void Documents::learnFolder(std::string_view uri) {
  if (const std::optional<std::string> path = pathOf(uri)) {
    folderUris_.emplace(workspace_.disk().realPath(*path), uri.substr(0, uri.find_last_not_of('/') + 1));
  }
}

void Documents::learnProjectFolder(const OpenDocument& document) {
  if (workspace_.projectOf(*document.file) == nullptr || isVirtualPath(document.file->path())) {
    return;
  }
  std::string_view folder = document.uri;
  for (std::size_t slash = folder.rfind('/'); slash != std::string_view::npos; slash = folder.rfind('/')) {
    folder = folder.substr(0, slash);
    const std::optional<std::string> path = pathOf(folder);
    if (path &&
        workspace_.disk().kindOf(joinPath(*path, project::projectFileName)) == project::EntryKind::File) {
      learnFolder(folder);
      return;
    }
  }
}

std::string Documents::uriOf(const std::string& realPath) const {
  if (const OpenDocument* document = findByPath(realPath)) {
    return document->uri;
  }
  if (isVirtualPath(realPath)) {
    return uriOfVirtualPath(realPath);
  }
  const std::string_view path = realPath;
  for (std::size_t slash = path.rfind('/'); slash != std::string_view::npos && slash > 0;
       slash = path.rfind('/', slash - 1)) {
    if (const auto folder = folderUris_.find(path.substr(0, slash)); folder != folderUris_.end()) {
      return folder->second + percentEncode(path.substr(slash));
    }
  }
  return uriOfPath(path);
}

std::string Documents::uriWithSuffix(const std::string& uri, std::string_view suffix) const {
  std::string path = pathOf(uri).value_or("");
  // A virtual file's URI may end in a query.
  return isVirtualPath(path) ? uriOfVirtualPath(path.append(suffix)) : uri + std::string(suffix);
}

} // namespace aetext::lsp
