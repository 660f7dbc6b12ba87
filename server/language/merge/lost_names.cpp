#include "language/merge/lost_names.hpp"

#include "base/strings.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <set>

namespace aetext::language {
namespace {

using EntityName = std::pair<schema::Referent, std::string>;

EntityName entityNamed(schema::Referent referent, syntax::Node word) {
  const std::string name = syntax::wordValue(word);
  return {referent, referent == schema::Referent::Node ? lowerCased(name) : name};
}

std::optional<EntityName> entityDeclaredBy(const schema::Scope& scope) {
  if (scope.spec == nullptr) {
    return std::nullopt;
  }
  using schema::LabelRole;
  const LabelRole role = scope.spec->label;
  if (role == LabelRole::DeclaresState || role == LabelRole::DeclaresParam ||
      role == LabelRole::DeclaresNode) {
    return entityNamed(schema::referentOf(role), scope.block.label());
  }
  for (const Setting& setting : settingsOf(scope)) {
    if (setting.property != nullptr && setting.property->declares) {
      return entityNamed(setting.property->referent(), setting.pair.value());
    }
  }
  return std::nullopt;
}

/// The declarations that `user` still has, by its names for them, and the other side has not. Only the
/// renames of states and params are followed, so anything else under a new name counts as gone.
std::map<EntityName, Item> declarationsLostTo(const MergeInputs& inputs, Side user) {
  std::map<EntityName, Item> lost;
  for (Item item = 1; item < inputs.version(baseSide).size(); ++item) {
    if (!inputs.has(user, item) || inputs.isVerbatim(item, opposite(user))) {
      continue;
    }
    const auto name = entityDeclaredBy(inputs.scopeOf(item, user));
    const bool isFollowed =
        name && (name->first == schema::Referent::State || name->first == schema::Referent::Param);
    if (name && (!inputs.has(opposite(user), item) ||
                 (!isFollowed && name == entityDeclaredBy(inputs.scopeOf(item, baseSide)) &&
                  name != entityDeclaredBy(inputs.scopeOf(item, opposite(user)))))) {
      lost.emplace(*name, item);
    }
  }
  return lost;
}

void collectEntities(syntax::Node value, schema::Referent referent, std::vector<EntityName>& found) {
  if (value.is(syntax::Kind::Reference)) {
    const bool isNode = syntax::referenceType(value) == "node";
    found.push_back(entityNamed(isNode ? schema::Referent::Node : schema::Referent::Asset, value));
  } else if (value.is(syntax::Kind::String) || value.is(syntax::Kind::Name)) {
    found.push_back(entityNamed(referent, value));
  } else {
    for (const syntax::Node child : value.children()) {
      collectEntities(child, value.is(syntax::Kind::List) ? referent : schema::Referent::None, found);
    }
  }
}

std::vector<EntityName> entitiesUsedBy(const schema::Scope& scope) {
  std::vector<EntityName> found;
  if (scope.spec != nullptr && !entityDeclaredBy(scope)) {
    found.push_back(entityNamed(schema::referentOf(scope.spec->label), scope.block.label()));
  }
  for (const Setting& setting : settingsOf(scope)) {
    if (setting.property == nullptr || !setting.property->declares) {
      collectEntities(setting.pair.value(),
                      setting.property != nullptr ? setting.property->referent() : schema::Referent::None,
                      found);
    }
  }
  return found;
}

std::set<EntityName> entitiesNewlyUsed(const MergeInputs& inputs, Item item, Side user) {
  const std::vector<EntityName> used = entitiesUsedBy(inputs.scopeOf(item, user));
  std::set<EntityName> found(used.begin(), used.end());
  for (const auto& [referent, name] : entitiesUsedBy(inputs.scopeOf(item, baseSide))) {
    found.erase({referent, inputs.matching(user).renames().apply(referent, name)});
  }
  return found;
}

} // namespace

void disputeLostNames(MergePlan& plan) {
  const MergeInputs& inputs = plan.inputs();
  for (const Side user : bothSides) {
    const std::map<EntityName, Item> lost = declarationsLostTo(inputs, user);
    for (BlockIndex index = 0; index < inputs.version(user).size() && !lost.empty(); ++index) {
      const Item item = inputs.itemOf(user, index);
      if (inputs.isVerbatim(item, user)) {
        continue;
      }
      for (const EntityName& name : entitiesNewlyUsed(inputs, item, user)) {
        if (const auto found = lost.find(name); found != lost.end()) {
          const std::string reason =
              fmt::format("{} {} {}, which {} now uses in {}.", user == ourSide ? "Theirs" : "Ours",
                          inputs.has(opposite(user), found->second) ? "renamed" : "deleted",
                          inputs.describe(found->second), sideName(user), inputs.describe(item));
          plan.dispute(found->second, reason);
          plan.dispute(item, reason);
        }
      }
    }
  }
}

} // namespace aetext::language
