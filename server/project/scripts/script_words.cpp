#include "project/scripts/script_words.hpp"

#include <algorithm>

namespace aetext::project {

ScriptWords::ScriptWords(const FileIndex& index, const ScriptTable& table, const ScriptLinks& links)
    : links_(links) {
  for (const LinkedUse& linked : links.uses()) {
    if (belongsToController(linked.use->kind)) {
      uses_.emplace(linked.name, &linked);
    }
  }
  for (const ComputedUse& computed : links.computedUses()) {
    addUnknownSetter(*computed.use, *computed.tie);
  }
  for (const FileIndex::Entry* file : table.files()) {
    const ScriptFacts& script = *file->second.facts().as<ScriptFacts>();
    for (const NameUse& use : script.uses) {
      if (use.form == NameForm::HalfTyped) {
        addUnknownSetter(use, links.tieOf(file->first, use));
      }
    }
    for (const LooseString& string : script.looseStrings) {
      looseStrings_.insert(string.text);
    }
  }
  for (const auto& [path, file] : index.files()) {
    const auto* scene = file.role() == FileRole::Scene ? file.facts().as<SceneFacts>() : nullptr;
    if (scene == nullptr) {
      continue;
    }
    for (const ScriptValue* value : scene->scriptValues()) {
      if (value->isString) {
        looseStrings_.insert(value->word);
      }
    }
  }
}

void ScriptWords::addUnknownSetter(const NameUse& use, const Tie& tie) {
  if (use.kind == NameKind::Param && use.action != NameAction::Get) {
    withUnknownSetters_.insert(tie.controllers.begin(), tie.controllers.end());
    anyHasUnknownSetters_ =
        anyHasUnknownSetters_ || tie.controllers.empty() || links_.swapsUnknownAnimators();
  }
}

std::vector<LinkedUse> ScriptWords::usesOf(AssetId controller, NameKind kind, std::string_view name) const {
  std::vector<LinkedUse> found;
  hasUse(controller, kind, name, [&](const LinkedUse& linked) {
    found.push_back(linked);
    return false;
  });
  return found;
}

bool ScriptWords::hasUse(AssetId controller, NameKind kind, std::string_view name,
                         const std::function<bool(const LinkedUse&)>& wanted) const {
  const auto [first, last] = uses_.equal_range(name);
  return std::any_of(first, last, [&](const auto& entry) {
    const LinkedUse& linked = *entry.second;
    const bool mayMeanIt = linked.tie->mayBe(controller) || links_.swapsUnknownAnimators();
    return linked.use->kind == kind && mayMeanIt && wanted(linked);
  });
}

bool ScriptWords::setsUnknownParamOf(AssetId controller) const {
  return anyHasUnknownSetters_ || withUnknownSetters_.contains(controller);
}

} // namespace aetext::project
