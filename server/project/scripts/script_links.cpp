#include "project/scripts/script_links.hpp"

#include "project/scenes/components.hpp"

#include <algorithm>

namespace aetext::project {

bool Tie::mayBe(AssetId controller) const {
  return controllers.empty() || std::binary_search(controllers.begin(), controllers.end(), controller);
}

ScriptLinks::ScriptLinks(const ScriptTable& table, const World& world, const NodeDirectory& directory)
    : table_(table), world_(world), directory_(directory) {
  ValuesByIdentifier constants;
  for (const FileIndex::Entry* file : table.files()) {
    const ScriptFacts& facts = *file->second.facts().as<ScriptFacts>();
    FileNodes& nodes = files_[file->first];
    nodes.facts = &facts;
    nodes.reached.resize(facts.nodes.size());
    nodes.ties.resize(facts.nodes.size());
    assignedMembers_.insert(facts.assignedMembers.begin(), facts.assignedMembers.end());
    for (const StringConstant& constant : facts.constants) {
      constants.emplace(constant.identifier, constant.value);
    }
  }
  for (const auto& [path, file] : files_) {
    swapsUnknownAnimators_ = swapsUnknownAnimators_ || file.facts->swapsUnknownAnimator;
    for (const std::size_t node :
         std::set(file.facts->swappedNodes.begin(), file.facts->swappedNodes.end())) {
      const ReachedNodes& reached = reach(file, node);
      swapped_.insert(reached.nodes.begin(), reached.nodes.end());
      swapsUnknownAnimators_ =
          swapsUnknownAnimators_ || (!reached.isComplete && !file.facts->nodes[node].isOwn());
    }
  }
  for (const FileIndex::Entry* file : table.files()) {
    linkUses(*file, constants);
  }
}

const ScriptLinks::FileNodes* ScriptLinks::fileOf(const std::string& path, const NameUse& use) const {
  const auto found = use.node ? files_.find(path) : files_.end();
  return found != files_.end() && *use.node < found->second.reached.size() ? &found->second : nullptr;
}

const ReachedNodes& ScriptLinks::reach(const FileNodes& file, std::size_t node) const {
  if (file.reached[node] == nullptr) {
    const ScriptNode& written = file.facts->nodes[node];
    file.reached[node] = &reach(file.facts->scripts[written.script], written);
  }
  return *file.reached[node];
}

const ReachedNodes& ScriptLinks::reach(const ScriptDeclaration& script, const ScriptNode& node) const {
  const KnownScript* known = table_.find(script);
  // Another script may set the field, and then the scenes do not tell what it holds.
  if (known == nullptr || assignedMembers_.contains(node.field)) {
    return unknownNodes_;
  }
  std::vector<std::string> names = known->formerNames;
  names.push_back(known->fullName);
  std::vector<std::string> fields;
  if (const ScriptField* field = node.field.empty() ? nullptr : script.findField(node.field)) {
    fields = field->formerNames;
    fields.push_back(field->name);
  }
  return directory_.reach(names, fields, node.path);
}

Tie ScriptLinks::tieOfNodes(const ReachedNodes& reached) const {
  if (!reached.isComplete) {
    return {};
  }
  std::set<AssetId> controllers;
  for (const NodeIndex node : reached.nodes) {
    const Component* animator = world_[node].component(animatorName);
    const bool hasController = animator != nullptr && !animator->plays.isNone();
    if (swapped_.contains(node) || (!hasController && world_[node].uncertain)) {
      return {};
    }
    if (hasController) {
      controllers.insert(animator->plays);
    }
  }
  return {{controllers.begin(), controllers.end()}, controllers.size() == 1};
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
  const FileNodes* file = belongsToController(use.kind) ? fileOf(path, use) : nullptr;
  if (file == nullptr) {
    return unknownTie_;
  }
  std::optional<Tie>& tie = file->ties[*use.node];
  return tie ? *tie : tie.emplace(tieOfNodes(reach(*file, *use.node)));
}

const ReachedNodes& ScriptLinks::nodesOf(const std::string& path, const NameUse& use) const {
  const FileNodes* file = fileOf(path, use);
  return file != nullptr ? reach(*file, *use.node) : unknownNodes_;
}

std::span<const LinkedUse> ScriptLinks::sureUsesOf(AssetId controller) const {
  const auto found = sureUses_.find(controller);
  return found == sureUses_.end() ? std::span<const LinkedUse>() : found->second;
}

} // namespace aetext::project
