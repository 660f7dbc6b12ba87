#include "project/scripts/script_links.hpp"

#include "base/paths.hpp"
#include "project/scenes/components.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// What comes before a script's own name in its full name, such as `game.ai.fox.`. Empty for a file that is
/// reached through a link, whose folders we do not know.
std::string packagePrefix(std::string_view path, const std::string& scriptsFolder, std::string_view module) {
  if (!isWithin(path, scriptsFolder)) {
    return {};
  }
  std::string prefix = std::string(module) + std::string(parentOf(path).substr(scriptsFolder.size())) + '.';
  std::replace(prefix.begin(), prefix.end(), '/', '.');
  return prefix;
}

/// `swapped` are the nodes whose controller a script of theirs replaces.
Tie tieOfNodes(const std::vector<NodeIndex>& hosts, const World& world, const std::set<NodeIndex>& swapped) {
  std::set<AssetId> controllers;
  bool hasUnknownHost = false;
  for (const NodeIndex host : hosts) {
    hasUnknownHost = hasUnknownHost || swapped.contains(host);
    const Component* animator = world[host].component(animatorName);
    if (animator != nullptr && !animator->plays.isNone()) {
      controllers.insert(animator->plays);
    } else {
      hasUnknownHost = hasUnknownHost || world[host].uncertain;
    }
  }
  if (hasUnknownHost) {
    return {};
  }
  return {{controllers.begin(), controllers.end()}, controllers.size() == 1};
}

} // namespace

bool Tie::mayBe(AssetId controller) const {
  return controllers.empty() || std::binary_search(controllers.begin(), controllers.end(), controller);
}

ScriptLinks::ScriptLinks(const FileIndex& index, const World& world, std::string_view module)
    : files_(index.scannedFiles(FileRole::Script)) {
  const std::string scriptsFolder = joinPath(index.root(), "scripts");
  std::erase_if(files_, [&](const FileIndex::Entry* file) {
    const bool isMisplaced = isWithin(file->first, index.root()) && !isWithin(file->first, scriptsFolder);
    return isMisplaced || file->second.facts().as<ScriptFacts>() == nullptr;
  });
  ValuesByIdentifier constants;
  std::vector<std::vector<std::vector<NodeIndex>>> hostsByFile;
  std::set<NodeIndex> swapped;
  for (const FileIndex::Entry* file : files_) {
    const ScriptFacts& facts = *file->second.facts().as<ScriptFacts>();
    const auto& hosts =
        hostsByFile.emplace_back(addScripts(*file, packagePrefix(file->first, scriptsFolder, module), world));
    for (std::size_t script = 0; script < hosts.size(); ++script) {
      if (facts.scripts[script].swapsController) {
        swapped.insert(hosts[script].begin(), hosts[script].end());
      }
    }
    swapsUnknownAnimators_ = swapsUnknownAnimators_ || facts.swapsUnknownAnimator;
    for (const StringConstant& constant : facts.constants) {
      constants.emplace(constant.identifier, constant.value);
    }
  }
  for (std::size_t file = 0; file < files_.size(); ++file) {
    for (const std::vector<NodeIndex>& hosts : hostsByFile[file]) {
      ties_[files_[file]->first].push_back(tieOfNodes(hosts, world, swapped));
    }
    linkUses(*files_[file], constants);
  }
}

std::vector<std::vector<NodeIndex>> ScriptLinks::addScripts(const FileIndex::Entry& file,
                                                            const std::string& prefix, const World& world) {
  std::vector<std::vector<NodeIndex>> hostsByScript;
  for (const ScriptDeclaration& script : file.second.facts().as<ScriptFacts>()->scripts) {
    std::vector<std::string> names = {prefix + script.name};
    if (script.formerNames.empty() && !prefix.empty()) {
      stableNames_.insert({script.name, names.front()});
    }
    for (const std::string& former : script.formerNames) {
      names.push_back(former.find('.') == std::string::npos ? prefix + former : former);
    }
    std::vector<NodeIndex>& hosts = hostsByScript.emplace_back();
    for (const std::string& name : names) {
      scripts_.emplace(name, &script);
      if (const auto found = world.scriptHosts().find(name); found != world.scriptHosts().end()) {
        hosts.insert(hosts.end(), found->second.begin(), found->second.end());
      }
    }
  }
  return hostsByScript;
}

void ScriptLinks::linkUses(const FileIndex::Entry& file, const ValuesByIdentifier& constants) {
  const ScriptFacts& facts = *file.second.facts().as<ScriptFacts>();
  ValuesByIdentifier ownConstants;
  for (const StringConstant& constant : facts.constants) {
    ownConstants.emplace(constant.identifier, constant.value);
  }
  for (const NameUse& use : facts.uses) {
    const Tie* tie = &tieOf(file.first, use);
    const ValuesByIdentifier& visible = ownConstants.contains(use.text) ? ownConstants : constants;
    const auto [first, last] = visible.equal_range(use.text);
    if (use.form == NameForm::Literal) {
      addUse({&use, tie, use.text, &file.first});
    } else if (use.form == NameForm::Identifier && first != last && std::next(first) == last) {
      addUse({&use, tie, first->second, &file.first});
    } else if (use.form != NameForm::HalfTyped) {
      computed_.push_back({&use, tie, &file.first});
    }
  }
}

void ScriptLinks::addUse(const LinkedUse& use) {
  uses_.push_back(use);
  if (use.tie->sure) {
    sureUses_[use.tie->controllers.front()].push_back(use);
  }
}

const Tie& ScriptLinks::tieOf(const std::string& path, const NameUse& use) const {
  const auto found = ties_.find(path);
  const bool isKnown = use.ownerScript && found != ties_.end() && *use.ownerScript < found->second.size();
  return isKnown ? found->second[*use.ownerScript] : unknownTie_;
}

std::span<const LinkedUse> ScriptLinks::sureUsesOf(AssetId controller) const {
  const auto found = sureUses_.find(controller);
  return found == sureUses_.end() ? std::span<const LinkedUse>() : found->second;
}

const ScriptDeclaration* ScriptLinks::findScript(std::string_view fullName) const {
  const auto found = scripts_.find(fullName);
  return found == scripts_.end() ? nullptr : found->second;
}

} // namespace aetext::project
