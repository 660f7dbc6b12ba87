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

Tie tieOfNodes(const std::vector<NodeIndex>& hosts, const World& world) {
  std::set<AssetId> controllers;
  bool hasUnknownHost = false;
  for (const NodeIndex host : hosts) {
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

ScriptLinks::ScriptLinks(const FileIndex& index, const World& world, std::string_view module) {
  const std::string scriptsFolder = joinPath(index.root(), "scripts");
  std::vector<const FileIndex::Entry*> files = index.scannedFiles(FileRole::Script);
  std::erase_if(files, [&](const FileIndex::Entry* file) {
    const bool isMisplaced = isWithin(file->first, index.root()) && !isWithin(file->first, scriptsFolder);
    return isMisplaced || file->second.facts().as<ScriptFacts>() == nullptr;
  });
  StringsByIdentifier constants;
  for (const FileIndex::Entry* file : files) {
    tieScripts(*file, packagePrefix(file->first, scriptsFolder, module), world);
    for (const NamedString& string : file->second.facts().as<ScriptFacts>()->strings) {
      if (string.isConstant) {
        constants.emplace(string.identifier, Constant{&file->first, &string});
      }
    }
  }
  for (const FileIndex::Entry* file : files) {
    linkUses(*file, constants);
  }
}

void ScriptLinks::tieScripts(const FileIndex::Entry& file, const std::string& prefix, const World& world) {
  std::vector<Tie>& ties = ties_[file.first];
  for (const ScriptDeclaration& script : file.second.facts().as<ScriptFacts>()->scripts) {
    std::vector<std::string> names = {prefix + script.name};
    if (script.formerNames.empty() && !prefix.empty()) {
      stableNames_.insert({script.name, names.front()});
    }
    for (const std::string& former : script.formerNames) {
      names.push_back(former.find('.') == std::string::npos ? prefix + former : former);
    }
    std::vector<NodeIndex> hosts;
    for (const std::string& name : names) {
      scripts_.emplace(name, &script);
      if (const auto found = world.scriptHosts().find(name); found != world.scriptHosts().end()) {
        hosts.insert(hosts.end(), found->second.begin(), found->second.end());
      }
    }
    ties.push_back(tieOfNodes(hosts, world));
  }
}

void ScriptLinks::linkUses(const FileIndex::Entry& file, const StringsByIdentifier& constants) {
  const ScriptFacts& facts = *file.second.facts().as<ScriptFacts>();
  StringsByIdentifier ownStrings;
  for (const NamedString& string : facts.strings) {
    ownStrings.emplace(string.identifier, Constant{&file.first, &string});
  }
  std::set<std::tuple<std::string_view, const Tie*, NameKind, NameAction>> followed;
  for (const NameUse& use : facts.uses) {
    const Tie* tie = &tieOf(file.first, use);
    if (use.form == NameForm::Literal) {
      addUse({&use, tie, use.text, &file.first, use.span});
      continue;
    }
    const StringsByIdentifier& strings = ownStrings.contains(use.text) ? ownStrings : constants;
    const auto [first, last] =
        strings.equal_range(use.form == NameForm::Identifier ? std::string_view(use.text) : "");
    const bool isFixed = first != last && std::next(first) == last && first->second.string->isConstant;
    if (followed.insert({use.text, tie, use.kind, use.action}).second) {
      for (auto each = first; each != last; ++each) {
        addUse(
            {&use, tie, each->second.string->value, each->second.path, each->second.string->span, isFixed});
      }
    }
    if (!isFixed && use.form != NameForm::HalfTyped) {
      computed_.push_back({&use, tie, &file.first});
    }
  }
}

void ScriptLinks::addUse(const LinkedUse& use) {
  uses_.push_back(use);
  if (use.tie->sure && use.isFixed) {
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
