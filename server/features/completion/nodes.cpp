#include "features/completion/nodes.hpp"

#include "base/paths.hpp"
#include "features/completion/values.hpp"
#include "features/entities/node_sites.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"
#include "project/project.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

/// Prefabs that hold each other, or many instances each, have more keys than anyone could choose from.
constexpr std::size_t maxKeySteps = 5000;

/// The innermost instance whose entries hold the cursor; null outside one, or outside a project.
const project::SceneNode* instanceAround(const CompletionSite& site) {
  const project::SceneIds* ids = site.game != nullptr ? site.game->nodes().idsOf(site.file.path()) : nullptr;
  const project::SceneNode* instance = nullptr;
  for (const syntax::Node ancestor : ancestorsOf(site.document.tree(), site.cursor.block.keyword())) {
    const syntax::Block block(ancestor);
    if (ids != nullptr && block.attribute("prefab")) {
      instance = ids->blockAt(syntax::wordSpan(block.label()).start);
    }
  }
  return instance;
}

/// Lists the keys by which an instance's entries can name nodes, in the order of the prefab's text.
class KeyLister {
public:
  KeyLister(const project::Project& game, const project::SceneNode* instance) : game_(game) {
    if (const project::SceneNode* root = instance != nullptr ? prefabRootOf(*instance) : nullptr) {
      keys.push_back(root->id);
      addBelow(*root, "", 0);
    }
  }

  std::vector<std::string> keys;

private:
  const project::SceneNode* prefabRootOf(const project::SceneNode& node) const {
    const auto* prefab = node.prefab ? game_.detailsOf<project::SceneFacts>(*node.prefab) : nullptr;
    return prefab != nullptr && !prefab->nodes.empty() ? &prefab->nodes.front() : nullptr;
  }

  void addAll(const std::vector<project::SceneNode>& nodes, const std::string& prefix, unsigned depth) {
    for (const project::SceneNode& node : nodes) {
      if (steps_ < maxKeySteps) {
        keys.push_back(prefix + node.id);
        addBelow(node, prefix, depth);
      }
    }
  }

  void addBelow(const project::SceneNode& node, const std::string& prefix, unsigned depth) {
    ++steps_;
    addAll(node.children, prefix, depth);
    // The root of a nested prefab has no key but its instance's.
    const std::string inside = prefix + node.id + '/';
    if (const project::SceneNode* root = prefabRootOf(node);
        root != nullptr && depth < project::maxInstanceDepth) {
      addBelow(*root, inside, depth + 1);
    }
    for (const project::InstanceChange& change : node.changes) {
      addAll(change.nodes, inside, depth);
    }
  }

  const project::Project& game_;
  std::size_t steps_ = 0;
};

/// Two nodes may have one name, so the parent's tells them apart.
void describeInnerNode(CompletionItem& item, const project::World& world, project::NodeIndex node,
                       bool isRoot) {
  item.detail = isRoot ? "root" : "in " + world[world.parentsOf(node).front()].name;
  item.help = "A node in " + escapeMarkdown(fileNameOf(*world[node].path)) +
              countedList(world[node].components, "component",
                          [](const project::Component& component) { return escapeMarkdown(component.name); });
}

/// `offer` gets the key and the index of each node that the instance around the cursor has, and whether it
/// is the root. It gives the item, or null.
template <typename Offer>
void offerInnerNodes(const CompletionSite& site, const Offer& offer) {
  const project::SceneNode* instance = instanceAround(site);
  if (instance == nullptr) {
    return;
  }
  const project::World& world = site.game->world();
  const KeyLister lister(*site.game, instance);
  for (const std::string& key : lister.keys) {
    const project::NodeIndex node = site.game->nodes().homeNodeAt({instance, key});
    const bool isRoot = &key == &lister.keys.front();
    if (CompletionItem* item = node != project::noNode ? offer(key, node, isRoot) : nullptr) {
      describeInnerNode(*item, world, node, isRoot);
    }
  }
}

/// An `order` lists the nodes that its own instance adds by their ids.
void offerAddedChildren(const CompletionSite& site, const project::WorldNode& parent) {
  for (const project::WorldChild& child : parent.children) {
    const project::SceneNode& block = *child.written;
    if (site.game->nodes().pathOf(block) != site.file.path() || isListed(site.cursor, block.id)) {
      continue;
    }
    const std::string& name = site.game->world()[child.node].name;
    if (CompletionItem* item = site.list.offerWordAs(name, block.id, CompletionKind::Node)) {
      item->detail = "added here";
    }
  }
}

std::string referenceToNode(std::string_view id) {
  return "node(" + syntax::quote(id) + ")";
}

} // namespace

void offerNodeIds(const CompletionSite& site) {
  // In an instance, the id of a node of its prefab means this instance's copy.
  offerInnerNodes(site, [&](const std::string& key, project::NodeIndex node, bool isRoot) {
    const bool hasId = !isRoot && key.find('/') == std::string::npos;
    return hasId ? site.list.offerText(site.game->world()[node].name, CompletionKind::Node,
                                       referenceToNode(key))
                 : nullptr;
  });
  const syntax::Tree& tree = site.document.tree();
  const NodeLookup lookup(site.game, site.file);
  for (project::NodeDeclaration& node : project::nodeDeclarations(site.file)) {
    if (node.name.empty() && site.game != nullptr) {
      const project::NodeIndex placed = lookup.nodeAt(site.game->nodes().find(site.file.path(), node.id));
      node.name = placed != project::noNode ? site.game->world()[placed].name : "";
    }
    const std::string& label = node.name.empty() ? node.id : node.name;
    if (CompletionItem* item = site.list.offerText(label, CompletionKind::Node, referenceToNode(node.id))) {
      item->detail = "line " + std::to_string(tree.text().lineOf(node.span.start) + 1);
      item->help = "The node on " + item->detail + ".";
    }
  }
}

void offerNodeKeys(const CompletionSite& site) {
  const Cursor& cursor = site.cursor;
  const project::WorldNode* parent = cursor.slot == Slot::Value ? targetOfEntry(site) : nullptr;
  offerInnerNodes(site, [&](const std::string& key, project::NodeIndex node, bool isRoot) {
    bool isWanted = !isRoot || cursor.spec->type != schema::BlockType::Remove;
    if (parent != nullptr) {
      isWanted = std::ranges::count(parent->children, node, &project::WorldChild::node) > 0 &&
                 !isListed(cursor, key);
    }
    return isWanted ? site.list.offerWordAs(site.game->world()[node].name, key, CompletionKind::Node)
                    : nullptr;
  });
  if (parent != nullptr) {
    offerAddedChildren(site, *parent);
  }
}

const project::WorldNode* targetOfEntry(const CompletionSite& site) {
  const NodeLookup lookup(site.game, site.file);
  const std::optional<NodeSite> key = siteOfLabel(site.cursor.block, site.cursor.parent);
  const project::NodeIndex node = key ? lookup.nodeAt(lookup.addressOf(*key)) : project::noNode;
  return node != project::noNode ? &site.game->world()[node] : nullptr;
}

} // namespace aetext::features
