#pragma once

// The scripts' names and strings by their text, for the checks that ask whether any script could mean
// something.

#include "project/scripts/script_links.hpp"

#include <functional>
#include <map>
#include <set>
#include <unordered_set>

namespace aetext::project {

class ScriptWords {
public:
  ScriptWords(const FileIndex& index, const ScriptTable& table, const ScriptLinks& links);

  /// The uses of a state or param of that name that may mean the controller, in the order of the files.
  std::vector<LinkedUse> usesOf(AssetId controller, NameKind kind, std::string_view name) const;
  /// Whether one of those is `wanted`.
  bool hasUse(AssetId controller, NameKind kind, std::string_view name,
              const std::function<bool(const LinkedUse&)>& wanted) const;
  /// Whether a setter whose name is computed or half typed may reach the controller.
  bool setsUnknownParamOf(AssetId controller) const;
  /// Whether a string of unknown purpose has this text, in a script or in a scene's value for one.
  bool hasLooseString(std::string_view text) const { return looseStrings_.contains(text); }

private:
  void addUnknownSetter(const NameUse& use, const Tie& tie);

  const ScriptLinks& links_;
  std::multimap<std::string_view, const LinkedUse*> uses_;
  std::unordered_set<std::string_view> looseStrings_;
  std::set<AssetId> withUnknownSetters_;
  bool anyHasUnknownSetters_ = false;
};

} // namespace aetext::project
