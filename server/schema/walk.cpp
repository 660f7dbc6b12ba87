#include "schema/walk.hpp"

#include <aetext/parser/literals.hpp>

#include <map>

namespace aetext::schema {
namespace {

/// Two blocks that both lack their name are not twins: each has a fault of its own.
bool hasIdentity(const Scope& scope) {
  const BlockSpec& spec = *scope.spec;
  if (scope.block.damaged() ||
      (spec.label != LabelRole::Unused && syntax::wordValue(scope.block.label()).empty())) {
    return false;
  }
  for (const std::string_view name : spec.identity.properties) {
    if (!name.empty() && !scope.block.attribute(name) && !scope.block.field(name)) {
      return false;
    }
  }
  return true;
}

} // namespace

void Walk::file(const syntax::Tree& tree, FileKind kind) const {
  const Scope root = rootScope(tree, kind);
  if (root.spec != nullptr) {
    subtree(root);
  } else if (const BlockSpec* wanted = rootSpec(kind); wanted != nullptr && root.block.keyword()) {
    judge_.report({FaultKind::WrongRoot, Verdict::Refused, root.block, wanted, root.block});
  }
}

void Walk::subtree(const Scope& scope) const {
  if (scope.spec == nullptr) {
    return;
  }
  const CheckedBlock checked(scope.block, *scope.spec, judge_);
  if (visit_) {
    visit_(checked);
  }
  std::vector<Scope> children;
  children.reserve(checked.blocks().size());
  for (const syntax::Block child : checked.blocks()) {
    subtree(children.emplace_back(enter(scope, child)));
  }
  checkTwins(scope, children, judge_);
}

void Walk::member(const Scope& parent, syntax::Node node) const {
  if (parent.spec == nullptr) {
    return;
  }
  if (const syntax::Pair pair(node); pair) {
    checkField(pair, *parent.spec, judge_);
  } else if (const syntax::Block block(node); block && placeBlock(block, *parent.spec, judge_) != nullptr) {
    subtree(enter(parent, block));
  }
}

void checkTwins(const Scope& parent, std::span<const Scope> children, Judge& judge) {
  if (children.size() < 2) {
    return;
  }
  std::map<std::pair<BlockType, std::string>, syntax::Block> counted;
  for (const Scope& child : children) {
    if (child.spec == nullptr || child.spec->identity.twins == Repeat::AllCount || !hasIdentity(child)) {
      continue;
    }
    const auto [earlier, isFirst] = counted.try_emplace({child.spec->type, identityOf(child)}, child.block);
    if (isFirst) {
      continue;
    }
    const Repeat rule = child.spec->identity.twins;
    // A block under its present name beats one under its former name, wherever it stands.
    const bool supersedes =
        earlier->second.name() == child.spec->former && child.block.name() == child.spec->name;
    syntax::Block passedOver = child.block;
    if (rule == Repeat::LastCounts || supersedes) {
      std::swap(passedOver, earlier->second);
    }
    judge.report({.kind = FaultKind::RepeatedBlock,
                  .verdict = rule == Repeat::Refused ? Verdict::Refused : Verdict::Dropped,
                  .node = passedOver,
                  .spec = parent.spec,
                  .block = parent.block,
                  .other = earlier->second});
  }
}

} // namespace aetext::schema
