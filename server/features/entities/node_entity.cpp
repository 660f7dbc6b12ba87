#include "features/entities/node_entity.hpp"

#include "base/strings.hpp"
#include "features/entities/node_paths.hpp"
#include "features/entities/node_sites.hpp"
#include "features/entities/scene_node.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/entities/test_mentions.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"
#include "project/tests/suite_loader.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <set>

namespace aetext::features {
namespace {

/// An id that leads to no node of a project, as in a lone file. Its name is the id in lower case.
class NodeIdEntity : public Entity {
public:
  using Entity::Entity;

  std::string describe() const override {
    const std::optional<project::NodeDeclaration> node = declared();
    if (!node) {
      return {};
    }
    return (node->name.empty() ? "Part of a prefab instance" : boldName(node->name)) + ", the node on line " +
           std::to_string(origin_.file.text().lineOf(node->span.start) + 1);
  }

  std::vector<Declaration> declarations() const override {
    if (const std::optional<project::NodeDeclaration> node = declared()) {
      return {{origin_.file.path(), node->span, node->span}};
    }
    return {};
  }

  std::vector<Mention> mentions(Reach /*reach*/) const override {
    std::vector<Mention> found;
    for (const Declaration& declaration : declarations()) {
      found.push_back({{declaration.path, declaration.name}, MentionRole::Declaration});
    }
    collectUses(origin_.file.document()->tree().root(), found);
    return found;
  }

  std::string whyNotRenamed() const override {
    return declared() ? "A node can be renamed only in the scenes and prefabs of a project."
                      : "No node has this id.";
  }

private:
  std::optional<project::NodeDeclaration> declared() const {
    for (project::NodeDeclaration& node : project::nodeDeclarations(origin_.file)) {
      if (node.id == name()) {
        return std::move(node);
      }
    }
    return std::nullopt;
  }

  void collectUses(syntax::Node node, std::vector<Mention>& found) const {
    if (syntax::referenceType(node) == "node" && lowerCased(syntax::wordValue(node)) == name()) {
      found.push_back({{origin_.file.path(), syntax::wordSpan(node)}});
    }
    for (const syntax::Node child : node.children()) {
      collectUses(child, found);
    }
  }
};

/// A path that leads to no node that we know, which is its name.
class LostPathEntity : public Entity {
public:
  using Entity::Entity;

  std::string describe() const override { return {}; }
  std::vector<Declaration> declarations() const override { return {}; }

  /// The same path in another clip may start from another node, so only this clip's tracks count.
  std::vector<Mention> mentions(Reach /*reach*/) const override {
    std::vector<Mention> found;
    if (const auto* clip = origin_.file.facts().as<project::ClipFacts>()) {
      for (const project::NamedSpan& path : clip->paths) {
        if (path.name == name()) {
          found.push_back({{origin_.file.path(), path.span}});
        }
      }
    }
    return found;
  }

  std::string whyNotRenamed() const override {
    return "No scene or prefab shows which node this is. Rename it where the node is written.";
  }
};

/// The label of the block at `offset`, if the cursor is on the name that this block gives to its node.
std::optional<NodeSite> siteNamedAt(const Surroundings& around) {
  const syntax::Block block = around.block;
  const std::optional<NodeSite> site = around.token ? siteOfLabel(block, around.parent) : std::nullopt;
  if (!site) {
    return std::nullopt;
  }
  const bool isName = !site->instance && around.token == block.attribute("name").value();
  return isName || around.token == overriddenNameIn(block) ? site : std::nullopt;
}

/// Null if the project has no node there.
std::unique_ptr<const Entity> entityOfSite(const Origin& origin, const NodeSite& site) {
  const NodeLookup lookup(origin.game, origin.file);
  const project::NodeAddress address = lookup.addressOf(site);
  const project::NodeIndex node = lookup.nodeAt(address);
  if (node == project::noNode) {
    return nullptr;
  }
  ChosenNodes chosen{{node}, {lookup.directory()->blockAt(address)}};
  const std::string id = lowerCased(syntax::wordValue(site.token));
  for (const project::InnerId& inner : address.block->innerIds) {
    if (site.kind == NodeSiteKind::Reference && inner.id == id && inner.key == address.key &&
        inner.key != id) {
      chosen.innerId = inner.span;
    }
  }
  return sceneNodeEntity(origin, std::move(chosen));
}

/// Null if none of them is a node with a name.
std::unique_ptr<const Entity> entityOfNodes(const Origin& origin,
                                            const std::vector<project::NodeIndex>& nodes) {
  const project::World& world = origin.game->world();
  ChosenNodes chosen;
  std::set<const project::SceneNode*> seen;
  for (const project::NodeIndex node : nodes) {
    const project::SceneNode* block = world[node].written;
    if (block == nullptr || (!chosen.nodes.empty() && world[node].name != world[chosen.nodes.front()].name)) {
      continue;
    }
    chosen.nodes.push_back(node);
    if (seen.insert(block).second) {
      chosen.blocks.push_back(block);
    }
  }
  return chosen.nodes.empty() ? nullptr : sceneNodeEntity(origin, std::move(chosen));
}

Resolved resolveStep(const Origin& origin, const project::NamedSpan& path,
                     std::span<const project::NodeIndex> starts, Offset offset) {
  const std::vector<PathStep> steps = stepsOfPath(path.name, origin.file.text().slice(path.span), path.span);
  for (const PathStep& step : steps) {
    // The quotes count for the names beside them.
    if (offset <= step.span.end || &step == &steps.back()) {
      const std::string way = std::string(step.lead).append(step.name);
      if (auto entity = entityOfNodes(origin, nodesAtPath(origin.game->world(), starts, way))) {
        return {step.span, std::move(entity)};
      }
      break;
    }
  }
  return {path.span, std::make_unique<LostPathEntity>(origin, path.name)};
}

std::optional<Resolved> resolveNodeInScript(const Origin& origin, Offset offset) {
  const project::NameUse* use = scriptLiteralAt(origin.file, offset);
  if (use == nullptr ||
      (use->kind != project::NameKind::NodePath && use->kind != project::NameKind::NodeName)) {
    return std::nullopt;
  }
  std::vector<project::NodeIndex> nodes = origin.game->scripts().nodesOf(origin.file.path(), *use).nodes;
  if (use->kind == project::NameKind::NodePath) {
    return resolveStep(origin, {use->text, use->span}, nodes, offset);
  }
  std::erase_if(nodes, [&](project::NodeIndex node) { return origin.game->world()[node].name != use->text; });
  auto entity = entityOfNodes(origin, nodes);
  return Resolved{use->span,
                  entity ? std::move(entity) : std::make_unique<LostPathEntity>(origin, use->text)};
}

} // namespace

std::optional<Resolved> resolveNodeInScene(const Origin& origin, Offset offset) {
  const language::Document* document = origin.file.document();
  if (document == nullptr || document->controller() != nullptr || document->clip() != nullptr ||
      project::holdsTests(origin.file)) {
    return std::nullopt;
  }
  const Surroundings around = surroundingsAt(document->tree(), offset);
  if (const std::optional<NodeSite> site = siteNamedAt(around)) {
    auto entity = entityOfSite(origin, *site);
    // An override that is switched off, or beaten by a later one, gives no node its name.
    if (!entity || (site->instance && entity->name() != syntax::wordValue(around.token))) {
      return std::nullopt;
    }
    return Resolved{syntax::wordSpan(around.token), std::move(entity)};
  }
  std::optional<NodeSite> site;
  visitNodeSites(document->tree(), Span::at(offset), [&](const NodeSite& each) { site = each; });
  if (!site) {
    return std::nullopt;
  }
  auto entity = entityOfSite(origin, *site);
  if (!entity && site->kind != NodeSiteKind::Key) {
    entity = std::make_unique<NodeIdEntity>(origin, lowerCased(syntax::wordValue(site->token)));
  }
  return entity ? std::optional(Resolved{syntax::wordSpan(site->token), std::move(entity)}) : std::nullopt;
}

std::optional<Resolved> resolveNodePath(const Origin& origin, Offset offset) {
  if (origin.game == nullptr) {
    return std::nullopt;
  }
  if (origin.file.document() == nullptr) {
    return resolveNodeInScript(origin, offset);
  }
  const Surroundings around = surroundingsAt(origin.file.document()->tree(), offset);
  if (project::holdsTests(origin.file) && around.pair.name() == "node" &&
      around.token == around.pair.value()) {
    return resolveStep(origin, {syntax::wordValue(around.token), syntax::wordSpan(around.token)},
                       nodeUnderTest(origin, origin.file), offset);
  }
  const bool isTrack = around.block.name() == "track" || around.block.name() == "frames";
  if (!isTrack || !around.token || around.token != around.block.label()) {
    return std::nullopt;
  }
  const project::NamedSpan path{syntax::wordValue(around.token), syntax::wordSpan(around.token)};
  return resolveStep(origin, path, origin.game->playersOfClip(origin.file.path()), offset);
}

} // namespace aetext::features
