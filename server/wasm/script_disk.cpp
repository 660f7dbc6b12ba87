#include "wasm/script_disk.hpp"

#include "wasm/imports.hpp"

#include <utility>

namespace aetext::wasm {

std::optional<std::string> ScriptDisk::read(const std::string& path, std::size_t limit) const {
  std::string content;
  return js::readFile(path, limit, content) ? std::optional(std::move(content)) : std::nullopt;
}

std::optional<std::vector<project::FolderEntry>> ScriptDisk::list(const std::string& folder) const {
  std::string listing;
  if (!js::listFolder(folder, listing)) {
    return std::nullopt;
  }
  std::vector<project::FolderEntry> entries;
  for (const std::string& entry : js::unpacked(listing)) {
    entries.push_back({entry.substr(1), static_cast<project::EntryKind>(entry.front() - '0')});
  }
  return entries;
}

project::EntryKind ScriptDisk::kindOf(const std::string& path) const {
  return static_cast<project::EntryKind>(js::kindOf(path));
}

std::string ScriptDisk::realPath(const std::string& path) const {
  std::string real;
  js::realPath(path, real);
  return real;
}

void ScriptDisk::removeFile(const std::string& path) {
  js::removeFile(path);
}

ScriptDisk::Fault ScriptDisk::tryReading(const std::string& path) const {
  std::string fault;
  return js::tryReading(path, fault) ? Fault() : fault;
}

bool ScriptDisk::isReadOnly(const std::string& path) const {
  return js::isReadOnly(path);
}

ScriptDisk::Fault ScriptDisk::writeNew(const std::string& path, std::string_view content,
                                       const std::string& model) {
  std::string fault;
  return js::writeNew(path, content, model, fault) ? Fault() : fault;
}

ScriptDisk::Fault ScriptDisk::moveOver(const std::string& from, const std::string& to) {
  std::string fault;
  return js::moveOver(from, to, fault) ? Fault() : fault;
}

void ScriptDisk::makeFolder(const std::string& path) {
  js::makeFolder(path);
}

} // namespace aetext::wasm
