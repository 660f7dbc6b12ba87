// The files that a folder stands for.

#include "base/paths.hpp"
#include "project/index/workspace_state.hpp"

#include <algorithm>
#include <set>

namespace aetext::project {
namespace {

/// Every `aetext.json` above a path has its say, since build output may hold a copy of the game's own.
bool isExcluded(const Workspace& workspace, const std::string& path, const std::string& start) {
  for (auto config = workspace.configFor(path); config;
       config = workspace.configFor(std::string(parentOf(config->path)))) {
    if (!config->excluded.empty() &&
        config->excludes(path, start.empty() ? workspace.includedFolderOf(path) : start)) {
      return true;
    }
  }
  return false;
}

bool canHaveDiagnostics(const IndexedFile& file) {
  return (file.role() != FileRole::Art && file.role() != FileRole::Shader) ||
         !file.facts().diagnostics.empty();
}

/// Whether the index read the file only because a link leads to it.
bool isOnlyLinked(const FileIndex& index, const std::string& path) {
  return !index.root().empty() && !isWithin(path, index.root());
}

/// For a link to a file, or to nothing.
bool leadsToOurFile(const Workspace& workspace, const Link& link) {
  const FileRole role = roleOf(link.path);
  if (role == FileRole::Art) {
    const FileFacts* facts = workspace.facts(link.target);
    return facts != nullptr && !facts->diagnostics.empty();
  }
  if (role == FileRole::Meta && workspace.facts(link.target) == nullptr) {
    // Only its text tells whose it is.
    const auto file = workspace.file(link.target);
    return file && !file->isForeign();
  }
  return role != FileRole::Unrelated && role != FileRole::Shader && role != FileRole::Config;
}

/// What a link adds to a listing.
std::vector<std::string> filesBehind(const Workspace& workspace, const Link& link, const FileIndex& index) {
  if (!link.toFolder) {
    return leadsToOurFile(workspace, link) ? std::vector{link.target} : std::vector<std::string>();
  }
  std::vector<std::string> paths;
  for (const auto& [path, file] : index.files()) {
    if (link.followed && isWithin(path, link.target) && canHaveDiagnostics(file)) {
      paths.push_back(path);
    }
  }
  return paths;
}

/// In no order, and perhaps more than once.
void addFilesOf(const Workspace& workspace, const FileIndex& index, const std::string& folder,
                std::vector<std::string>& paths) {
  const auto isAsked = [&](const std::string& path) {
    return (folder.empty() || isWithin(path, folder)) && !isExcluded(workspace, path, folder);
  };
  for (const auto& [path, file] : index.files()) {
    if (canHaveDiagnostics(file) && !(folder.empty() && isOnlyLinked(index, path)) && isAsked(path)) {
      paths.push_back(path);
    }
  }
  for (const auto& [path, link] : index.links()) {
    if (isAsked(path)) {
      const std::vector<std::string> behind = filesBehind(workspace, link, index);
      paths.insert(paths.end(), behind.begin(), behind.end());
    }
  }
}

} // namespace

std::vector<std::string> Workspace::filesUnder(const std::string& path) const {
  std::vector<std::string> paths;
  if (!path.empty() && disk().kindOf(path) == EntryKind::File) {
    paths.push_back(path);
  } else {
    for (const FileIndex* index : state_->indexes()) {
      addFilesOf(*this, *index, path, paths);
    }
  }
  std::set<std::string> configs;
  for (const std::string& file : paths) {
    if (const auto config = configFor(file)) {
      configs.insert(config->path);
    }
  }
  paths.insert(paths.end(), configs.begin(), configs.end());
  std::sort(paths.begin(), paths.end());
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

std::vector<Link> Workspace::linksUnder(const std::string& path) const {
  std::vector<Link> links;
  for (const FileIndex* index : state_->indexes()) {
    for (const auto& [linkPath, link] : index->links()) {
      if (isWithin(linkPath, path)) {
        links.push_back(link);
      }
    }
  }
  return links;
}

std::vector<std::string> Workspace::unreadableFoldersUnder(const std::string& path) const {
  std::set<std::string> folders;
  for (const FileIndex* index : state_->indexes()) {
    for (const std::string& folder : index->unreadableFolders()) {
      if (isWithin(folder, path) && !isExcluded(*this, folder, path)) {
        folders.insert(folder);
      }
    }
  }
  return {folders.begin(), folders.end()};
}

} // namespace aetext::project
