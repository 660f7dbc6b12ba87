#pragma once

// The project's scripts, by the names that scenes know them by. No scene has a say in this.

#include "project/index/file_index.hpp"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::project {

struct KnownScript {
  /// Such as `game.ai.fox.Brain`.
  std::string fullName;
  /// The full names that `@former` keeps working.
  std::vector<std::string> formerNames;
  /// Such as `game.ai.fox`. Empty for a file that is reached through a link, whose folders we do not know.
  std::string package;
  const std::string* path = nullptr;
  const ScriptDeclaration* declaration = nullptr;
};

class ScriptTable {
public:
  ScriptTable(const FileIndex& index, std::string_view module);
  ScriptTable(const ScriptTable&) = delete;

  /// The script files that the engine compiles. Each has its `ScriptFacts`.
  const std::vector<const FileIndex::Entry*>& files() const { return files_; }
  /// In the order of the files.
  const std::vector<KnownScript>& all() const { return scripts_; }
  /// By its full name, now or formerly.
  const KnownScript* find(std::string_view fullName) const;
  /// The entry of a declaration in one of `files`; null for any other.
  const KnownScript* find(const ScriptDeclaration& declaration) const;
  /// Whether a script of that full or short name exists, and was never renamed.
  bool hasStableScript(std::string_view name) const { return stableNames_.contains(name); }
  /// Whether a name that `find` lacks is surely no script's: all files are read, and their packages known.
  bool isComplete() const { return isComplete_; }

  /// Null unless the field's type is an enum that the project's scripts declare.
  const ScriptEnum* enumOf(const KnownScript& script, const ScriptField& field) const;
  /// The script that a type in the file at `path` names; null if none.
  const KnownScript* scriptOf(const std::string& path, const ScriptTypeUse& use) const;

private:
  std::string packageOf(std::string_view path) const;
  void addFile(const FileIndex::Entry& file);

  std::string scriptsFolder_;
  std::string module_;
  std::vector<const FileIndex::Entry*> files_;
  std::vector<KnownScript> scripts_;
  std::map<std::string_view, const KnownScript*> byName_;
  std::map<const ScriptDeclaration*, const KnownScript*> byDeclaration_;
  std::set<std::string, std::less<>> stableNames_;
  /// By their own names, each with its package.
  std::multimap<std::string_view, std::pair<std::string, const ScriptEnum*>> enums_;
  bool isComplete_ = true;
};

} // namespace aetext::project
