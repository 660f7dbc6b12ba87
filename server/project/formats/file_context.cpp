#include "project/formats/file_context.hpp"

#include "project/project.hpp"

#include <algorithm>

namespace aetext::project {

const schema::BlockSpec* FileContext::script(const std::string& name) {
  if (const auto [answer, isNew] = scripts_.try_emplace(name); isNew) {
    answer->second = digestOfScript(name);
  }
  return project_.catalog()(schema::blockSpec(schema::BlockType::Script), name);
}

PrefabState FileContext::prefab(AssetId id) {
  const auto [answer, isNew] = prefabAnswers_.try_emplace(id);
  if (isNew) {
    answer->second = answerFor(id);
  }
  return answer->second.state;
}

const Asset* FileContext::asset(AssetId id) {
  assets_.try_emplace(id, digestOfAsset(id));
  return project_.assets().find(id);
}

bool FileContext::forgetIfOutdated() {
  const auto holds = [&](const auto& answers, auto answerNow) {
    return std::ranges::all_of(
        answers, [&](const auto& each) { return (this->*answerNow)(each.first) == each.second; });
  };
  if (holds(scripts_, &FileContext::digestOfScript) && holds(prefabAnswers_, &FileContext::answerFor) &&
      holds(assets_, &FileContext::digestOfAsset)) {
    return false;
  }
  scripts_.clear();
  prefabAnswers_.clear();
  assets_.clear();
  return true;
}

Digest FileContext::digestOfScript(const std::string& name) const {
  const ScriptTable& table = project_.scriptTable();
  const KnownScript* script = table.find(name);
  Digest digest = table.isComplete() ? 1 : 2;
  const auto mix = [&](std::string_view text) { digest = mixedDigest(digest, digestOf(text)); };
  if (script == nullptr) {
    // Any of them may be the one that was meant.
    std::ranges::for_each(table.all(), mix, &KnownScript::fullName);
    return digest;
  }
  mix(script->fullName);
  for (const ScriptField& field : script->declaration->fields) {
    mix(field.name);
    mix(field.exported ? field.type : "");
    mix(field.exported ? field.defaultText : "");
    std::ranges::for_each(field.formerNames, mix);
    if (const ScriptEnum* declared = field.exported ? table.enumOf(*script, field) : nullptr) {
      std::ranges::for_each(declared->members, mix);
    }
  }
  return digest;
}

Digest FileContext::digestOfAsset(AssetId id) const {
  const Asset* asset = project_.assets().find(id);
  if (asset == nullptr) {
    return 0;
  }
  const IndexedFile* file = project_.index().find(asset->path);
  return mixedDigest(digestOf(asset->path), file != nullptr ? file->stamp() : 0);
}

FileContext::PrefabAnswer FileContext::answerFor(AssetId prefab) const {
  const PrefabState state = prefabs_.stateOf(prefab, path_);
  const Asset* asset = project_.assets().find(prefab);
  return {state, mixedDigest(asset != nullptr ? digestOf(asset->path) : 0,
                             state == PrefabState::Usable ? prefabs_.digestOfPrefab(prefab) : 0)};
}

} // namespace aetext::project
