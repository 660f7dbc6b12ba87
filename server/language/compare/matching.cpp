#include "language/compare/matching.hpp"

#include "language/compare/renaming.hpp"
#include "language/compare/sibling_matcher.hpp"
#include "language/values.hpp"

#include <aetext/parser/literals.hpp>

#include <unordered_map>

namespace aetext::language {
namespace {

/// An id that several nodes have gives `noBlock`.
std::unordered_map<AssetId, BlockIndex> nodesById(const Version& version) {
  std::unordered_map<AssetId, BlockIndex> nodes;
  std::string buffer;
  for (BlockIndex index = 0; index < version.size(); ++index) {
    if (!version.is(index, schema::BlockType::Node)) {
      continue;
    }
    if (const auto id = AssetId::parse(syntax::wordValue(version.block(index).label(), buffer))) {
      if (const auto [entry, isNew] = nodes.try_emplace(*id, index); !isNew) {
        entry->second = noBlock;
      }
    }
  }
  return nodes;
}

} // namespace

Matching::Matching(const Version& before, const Version& after)
    : before_(&before), after_(&after), newOf_(before.size(), noBlock), oldOf_(after.size(), noBlock),
      likeness_(before.size(), Likeness::Sure) {
  Renaming renaming = findRenames(before, after);
  renames_ = std::move(renaming.renames);
  reusesNames_ = renaming.reusesNames;
  link(0, 0, Likeness::Sure);
  for (const auto& [oldIndex, newIndex] : renaming.declarations) {
    link(oldIndex, newIndex, Likeness::Sure);
  }
  if (schema::holdsNodes(before.kind())) {
    matchNodes();
  }
  for (BlockIndex index = 0; index < before.size(); ++index) {
    if (newOf(index) != noBlock && likeness(index) != Likeness::Verbatim) {
      SiblingMatcher(*this, index).match();
    }
  }
}

bool Matching::haveSameText(BlockIndex oldIndex, BlockIndex newIndex) const {
  return !reusesNames_ && before_->block(oldIndex).text() == after_->block(newIndex).text();
}

void Matching::link(BlockIndex oldIndex, BlockIndex newIndex, Likeness how) {
  if (newOf(oldIndex) != noBlock) {
    return;
  }
  const bool isVerbatim = haveSameText(oldIndex, newIndex);
  const BlockIndex count = isVerbatim ? before_->end(oldIndex) - oldIndex : 1;
  for (BlockIndex step = 0; step < count; ++step) {
    // A node inside may have been linked already, and then to this very block.
    newOf_[oldIndex + step] = newIndex + step;
    oldOf_[newIndex + step] = oldIndex + step;
    likeness_[oldIndex + step] = isVerbatim ? Likeness::Verbatim : how;
  }
}

void Matching::matchNodes() {
  const auto newNodes = nodesById(*after_);
  for (const auto& [id, oldIndex] : nodesById(*before_)) {
    const auto found = newNodes.find(id);
    if (oldIndex != noBlock && found != newNodes.end() && found->second != noBlock) {
      link(oldIndex, found->second, Likeness::Sure);
    }
  }
}

bool Matching::hasNewParent(BlockIndex oldIndex) const {
  return oldIndex != 0 && newOf(before_->parent(oldIndex)) != after_->parent(newOf(oldIndex));
}

std::vector<std::pair<Setting, Setting>> Matching::changedSettings(BlockIndex oldIndex) const {
  std::vector<std::pair<Setting, Setting>> changed;
  if (likeness(oldIndex) == Likeness::Verbatim) {
    return changed;
  }
  const schema::Scope scopes[] = {before_->scope(oldIndex), after_->scope(newOf(oldIndex))};
  for (const std::vector<Setting>& row : alignSettings(scopes)) {
    if (meaningOfSetting(row[0], scopes[0], renames_) != meaningOfSetting(row[1], scopes[1])) {
      changed.emplace_back(row[0], row[1]);
    }
  }
  return changed;
}

} // namespace aetext::language
