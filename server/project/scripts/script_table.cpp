#include "project/scripts/script_table.hpp"

#include "base/paths.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// Whether `qualifier.Name`, or a plain `Name` if that is empty, may name something of the package `wanted`
/// when it is written in the package `own`.
bool qualifies(std::string_view qualifier, std::string_view own, std::string_view wanted) {
  return qualifier.empty() ? own == wanted : wanted.substr(wanted.rfind('.') + 1) == qualifier;
}

} // namespace

ScriptTable::ScriptTable(const FileIndex& index, std::string_view module)
    : scriptsFolder_(joinPath(index.root(), "scripts")), module_(module) {
  for (const FileIndex::Entry* file : index.scannedFiles(FileRole::Script)) {
    if (isWithin(file->first, index.root()) && !isWithin(file->first, scriptsFolder_)) {
      continue;
    }
    if (file->second.facts().as<ScriptFacts>() != nullptr) {
      addFile(*file);
    } else {
      isComplete_ = false;
    }
  }
  for (const std::string& folder : index.unreadableFolders()) {
    isComplete_ = isComplete_ && !isWithin(folder, scriptsFolder_);
  }
  for (const KnownScript& script : scripts_) {
    byName_.emplace(script.fullName, &script);
    byDeclaration_.emplace(script.declaration, &script);
  }
  // A present name beats another script's former one.
  for (const KnownScript& script : scripts_) {
    for (const std::string& former : script.formerNames) {
      byName_.emplace(former, &script);
    }
  }
}

std::string ScriptTable::packageOf(std::string_view path) const {
  if (!isWithin(path, scriptsFolder_)) {
    return {};
  }
  std::string package = module_ + std::string(parentOf(path).substr(scriptsFolder_.size()));
  std::replace(package.begin(), package.end(), '/', '.');
  return package;
}

void ScriptTable::addFile(const FileIndex::Entry& file) {
  files_.push_back(&file);
  const ScriptFacts& facts = *file.second.facts().as<ScriptFacts>();
  const std::string package = packageOf(file.first);
  const std::string prefix = package.empty() ? "" : package + '.';
  isComplete_ = isComplete_ && !package.empty();
  for (const ScriptDeclaration& declaration : facts.scripts) {
    KnownScript script{prefix + declaration.name, {}, package, &file.first, &declaration};
    for (const std::string& former : declaration.formerNames) {
      script.formerNames.push_back(former.find('.') == std::string::npos ? prefix + former : former);
    }
    if (script.formerNames.empty() && !package.empty()) {
      stableNames_.insert({declaration.name, script.fullName});
    }
    if (!declaration.name.empty()) {
      scripts_.push_back(std::move(script));
    }
  }
  for (const ScriptEnum& declared : facts.enums) {
    enums_.emplace(declared.name, std::pair(package, &declared));
  }
}

const KnownScript* ScriptTable::find(std::string_view fullName) const {
  const auto found = byName_.find(fullName);
  return found == byName_.end() ? nullptr : found->second;
}

const KnownScript* ScriptTable::find(const ScriptDeclaration& declaration) const {
  const auto found = byDeclaration_.find(&declaration);
  return found == byDeclaration_.end() ? nullptr : found->second;
}

const ScriptEnum* ScriptTable::enumOf(const KnownScript& script, const ScriptField& field) const {
  const std::string_view type = field.type;
  const std::size_t dot = type.find('.');
  const std::string_view qualifier = dot == std::string_view::npos ? "" : type.substr(0, dot);
  const ScriptEnum* found = nullptr;
  for (auto [each, end] = enums_.equal_range(type.substr(dot + 1)); each != end; ++each) {
    if (qualifies(qualifier, script.package, each->second.first)) {
      // Two packages may have one name, and we do not read the imports.
      if (found != nullptr) {
        return nullptr;
      }
      found = each->second.second;
    }
  }
  return found;
}

const KnownScript* ScriptTable::scriptOf(const std::string& path, const ScriptTypeUse& use) const {
  const std::string package = packageOf(path);
  const auto found = std::ranges::find_if(scripts_, [&](const KnownScript& script) {
    return script.declaration->name == use.name && qualifies(use.package, package, script.package);
  });
  if (found != scripts_.end()) {
    return &*found;
  }
  // A plain name also reaches into other packages, if only one has it.
  const auto hasName = [&](const KnownScript& script) { return script.declaration->name == use.name; };
  const bool isUnique = use.package.empty() && std::ranges::count_if(scripts_, hasName) == 1;
  return isUnique ? &*std::ranges::find_if(scripts_, hasName) : nullptr;
}

} // namespace aetext::project
