#include "features/entities/node_entity.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <set>

namespace aetext::features {
namespace {

/// Its name is the id in lower case, which counts within one file.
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

private:
  std::optional<project::NodeDeclaration> declared() const {
    for (project::NodeDeclaration& node : project::nodeDeclarations(origin_.file.document()->tree())) {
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

/// Its name is the path, which may lead to another node from each player of the clip.
class NodePathEntity : public Entity {
public:
  using Entity::Entity;

  std::string describe() const override {
    const std::vector<project::NodeIndex> nodes = nodesAtPath(*origin_.game, origin_.file, name());
    if (nodes.empty()) {
      return {};
    }
    const project::WorldNode& node = origin_.game->world()[nodes.front()];
    const auto describeComponent = [](const project::Component& component) {
      return escapeMarkdown(component.name);
    };
    return boldName(node.name) + ", a node in " + escapeMarkdown(fileNameOf(*node.path)) +
           countedList(node.components, "component", describeComponent);
  }

  std::vector<Declaration> declarations() const override {
    std::vector<Declaration> found;
    // The instances of a prefab are all written in one place.
    std::set<std::pair<std::string_view, Offset>> seen;
    for (const project::NodeIndex index : nodesAtPath(*origin_.game, origin_.file, name())) {
      const project::WorldNode& node = origin_.game->world()[index];
      if (seen.emplace(*node.path, node.span.start).second) {
        found.push_back({*node.path, node.span, node.span});
      }
    }
    return found;
  }

  /// The same path in another clip may start from another node, so only this clip's tracks count.
  std::vector<Mention> mentions(Reach /*reach*/) const override {
    std::vector<Mention> found;
    for (const syntax::Node member : origin_.file.document()->tree().root().body()) {
      if (const syntax::Node path = pathOf(syntax::Block(member));
          path && syntax::wordValue(path) == name()) {
        found.push_back({{origin_.file.path(), syntax::wordSpan(path)}});
      }
    }
    return found;
  }

  static syntax::Node pathOf(syntax::Block block) {
    return block.name() == "track" || block.name() == "frames" ? block.label() : syntax::Node();
  }
};

} // namespace

std::optional<Resolved> resolveNodeId(const Origin& origin, Offset offset) {
  if (origin.file.document() == nullptr) {
    return std::nullopt;
  }
  const syntax::Tree& tree = origin.file.document()->tree();
  const Surroundings around = surroundingsAt(tree, offset);
  const bool isLabel = around.block.name() == "node" && around.token == around.block.label();
  const syntax::Node id = isLabel && around.token ? around.token : referenceAt(tree, offset, "node");
  if (!id) {
    return std::nullopt;
  }
  return Resolved{syntax::wordSpan(id),
                  std::make_unique<NodeIdEntity>(origin, lowerCased(syntax::wordValue(id)))};
}

std::optional<Resolved> resolveNodePath(const Origin& origin, Offset offset) {
  if (origin.file.document() == nullptr || origin.game == nullptr) {
    return std::nullopt;
  }
  const Surroundings around = surroundingsAt(origin.file.document()->tree(), offset);
  if (!around.token || around.token != NodePathEntity::pathOf(around.block)) {
    return std::nullopt;
  }
  return Resolved{syntax::wordSpan(around.token),
                  std::make_unique<NodePathEntity>(origin, syntax::wordValue(around.token))};
}

std::vector<project::NodeIndex> nodesAtPath(const project::Project& game, const SourceFile& file,
                                            std::string_view path) {
  std::vector<project::NodeIndex> nodes;
  std::set<project::NodeIndex> seen = {project::noNode};
  for (const project::PathEnd& end : game.world().follow(game.playersOfClip(file.path()), path)) {
    if (seen.insert(end.node).second) {
      nodes.push_back(end.node);
    }
  }
  return nodes;
}

} // namespace aetext::features
