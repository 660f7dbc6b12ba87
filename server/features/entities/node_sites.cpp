#include "features/entities/node_sites.hpp"

#include "base/strings.hpp"
#include "features/tree_queries.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

bool placesAPrefab(syntax::Block block) {
  return block.name() == "node" && block.attribute("prefab");
}

bool isEntryOf(syntax::Block parent, syntax::Block block) {
  static const schema::BlockSpec& instance =
      schema::blockSpec(schema::BlockType::Node).variants.builtIn().front();
  return instance.child(block.name()) != nullptr && placesAPrefab(parent);
}

class NodeSiteWalk {
public:
  NodeSiteWalk(Span range, const std::function<void(const NodeSite&)>& visit)
      : range_(range), visit_(visit) {}

  void walk(syntax::Block block, syntax::Block parent, syntax::Block instance) const {
    const std::optional<NodeSite> label = siteOfLabel(block, parent);
    if (label) {
      offer(*label);
      instance = label->instance ? label->instance : instance;
    }
    const bool isEntry = label && label->kind == NodeSiteKind::Key;
    for (const syntax::Node child : block.head()) {
      const syntax::Pair attribute(child);
      if (isEntry && block.name() == "id" && attribute.name() == "node") {
        offer({attribute.value(), NodeSiteKind::InnerId, instance});
      } else if (isEntry && block.name() == "order" && attribute.name() == "children") {
        for (const syntax::Node key : syntax::listItems(attribute.value())) {
          offer({key, NodeSiteKind::Key, instance});
        }
      } else {
        walkValues(child, instance);
      }
    }
    const Offset headEnd = block.headSpan().end;
    for (const syntax::Node member : block.childrenFrom(std::max(range_.start, headEnd + 1) - 1)) {
      if (member.span().start > range_.end) {
        break;
      }
      if (member.is(syntax::Kind::Block)) {
        walk(syntax::Block(member), block, instance);
      } else {
        walkValues(member, instance);
      }
    }
  }

private:
  void walkValues(syntax::Node node, syntax::Block instance) const {
    if (syntax::referenceType(node) == "node") {
      offer({node, NodeSiteKind::Reference, instance});
      return;
    }
    for (const syntax::Node child : node.children()) {
      walkValues(child, instance);
    }
  }

  void offer(const NodeSite& site) const {
    if (site.token && site.token.span().touches(range_)) {
      visit_(site);
    }
  }

  Span range_;
  const std::function<void(const NodeSite&)>& visit_;
};

} // namespace

syntax::Node overriddenNameIn(syntax::Block block) {
  const bool setsName =
      block.name() == "override" && syntax::wordValue(block.attribute("prop").value()) == "node.name";
  return setsName ? block.attribute("value").value() : syntax::Node();
}

std::optional<NodeSite> siteOfLabel(syntax::Block block, syntax::Block parent) {
  if (!block.label()) {
    return std::nullopt;
  }
  if (block.name() == "node") {
    return NodeSite{block.label(), NodeSiteKind::Label, placesAPrefab(block) ? block : syntax::Block(),
                    block};
  }
  return isEntryOf(parent, block) ? std::optional(NodeSite{block.label(), NodeSiteKind::Key, parent, block})
                                  : std::nullopt;
}

void visitNodeSites(const syntax::Tree& tree, Span range, const std::function<void(const NodeSite&)>& visit) {
  NodeSiteWalk(range, visit).walk(tree.root(), {}, {});
}

const project::SceneIds& NodeLookup::ids() const {
  if (ids_ == nullptr && game_ != nullptr) {
    ids_ = game_->nodes().idsOf(file_.path());
  }
  if (ids_ == nullptr) {
    static const project::SceneFacts noScene;
    const auto* scene = file_.facts().as<project::SceneFacts>();
    ids_ = &ownIds_.emplace(scene != nullptr ? *scene : noScene);
  }
  return *ids_;
}

const project::NodeDirectory* NodeLookup::directory() const {
  ids();
  return ownIds_ ? nullptr : &game_->nodes();
}

const project::SceneNode* NodeLookup::blockOf(syntax::Block node) const {
  return node ? ids().blockAt(nameSpanOf(node).start) : nullptr;
}

project::NodeAddress NodeLookup::addressOf(const NodeSite& site) const {
  if (site.kind == NodeSiteKind::Label) {
    return {ids().blockAt(syntax::wordSpan(site.token).start)};
  }
  const std::string word = syntax::wordValue(site.token);
  if (site.kind == NodeSiteKind::Reference && directory() != nullptr) {
    return directory()->find(file_.path(), lowerCased(word), blockOf(site.instance));
  }
  if (site.kind != NodeSiteKind::Key) {
    return ids().find(lowerCased(word));
  }
  project::NodeAddress inner{blockOf(site.instance), word};
  if (inner.block == nullptr || word.empty() || directory() == nullptr) {
    return {};
  }
  if (directory()->blockAt(inner) != nullptr) {
    return inner;
  }
  // An `order` also lists the nodes that the instance adds.
  if (std::ranges::count(inner.block->changes, project::ChangeKind::AddNode,
                         &project::InstanceChange::kind) == 0) {
    return {};
  }
  const project::NodeAddress added = ids().find(word);
  const bool isAdded = added.block != nullptr && added.block != inner.block &&
                       site.instance.span().contains(added.block->span.start);
  return isAdded ? added : project::NodeAddress();
}

project::NodeIndex NodeLookup::nodeAt(const project::NodeAddress& address) const {
  const project::NodeDirectory* nodes = directory();
  const project::SceneNode* block = nodes != nullptr ? nodes->blockAt(address) : nullptr;
  if (block == nullptr) {
    return project::noNode;
  }
  const project::NodeIndex home = nodes->homeNodeAt(address);
  return home != project::noNode ? home : nodes->homeNodeAt({block});
}

std::string_view NodeLookup::nameOf(const NodeSite& site) const {
  const project::NodeAddress address = addressOf(site);
  if (directory() != nullptr) {
    return directory()->nameAt(address);
  }
  return address.block == nullptr || address.block->prefab ? std::string_view() : address.block->name;
}

} // namespace aetext::features
