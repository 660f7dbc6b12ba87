#include "language/scenes/node_ids.hpp"
#include "schema/scopes.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::Node;

/// None if it is malformed.
AssetId nodeIdIn(Node word) {
  std::string buffer;
  return AssetId::parse(syntax::wordValue(word, buffer)).value_or(AssetId());
}

/// What a field of a built-in component stands for, in its block or as the value of an override.
schema::Referent referentOfField(Block block, syntax::Pair field) {
  const schema::PropertySpec* row = nullptr;
  if (block.name() == "override") {
    row = field.name() == "value" ? schema::overriddenProperty(block) : nullptr;
  } else if (const auto* spec = block.name() == "component"
                                    ? schema::ownerNamed(syntax::wordValue(block.label()))
                                    : nullptr) {
    row = spec->property(field.name());
  }
  return row != nullptr ? row->referent() : schema::Referent::None;
}

void collectNodeReferences(Node node, std::vector<NodeReference>& references) {
  if (node.is(syntax::Kind::Reference)) {
    if (syntax::referenceType(node) == "node" && !nodeIdIn(node).isNone()) {
      references.push_back({nodeIdIn(node), syntax::wordSpan(node)});
    }
    return;
  }
  // An `id` entry declares its id, and added nodes are visited on their own.
  const std::string_view name = Block(node).name();
  if (name == "id" || name == "addNode" ||
      syntax::boolValue(Block(node).attribute("orphan").value()) == true) {
    return;
  }
  for (const Node child : node.children()) {
    // The engine reads an id as text, so the field decides what it is an id of.
    const Node value = name.empty() ? Node() : syntax::Pair(child).value();
    const bool isPlainId = value.is(syntax::Kind::String) && !nodeIdIn(value).isNone();
    const schema::Referent referent = isPlainId || syntax::referenceType(value) == "node"
                                          ? referentOfField(Block(node), syntax::Pair(child))
                                          : schema::Referent::None;
    if (isPlainId && referent == schema::Referent::Node) {
      references.push_back({nodeIdIn(value), syntax::wordSpan(value)});
    } else if (!child.isToken() && referent != schema::Referent::Asset) {
      collectNodeReferences(child, references);
    }
  }
}

Diagnostic repeatedNodeId(const syntax::Tree& tree, Span span, Span first) {
  Diagnostic diagnostic(
      Code::DuplicateNodeId, span,
      "An earlier node has this id. The engine silently pours the two into one node, which keeps "
      "the name and the parent of the first.");
  relate(diagnostic, first, "The first node with this id");
  diagnostic.fixes.push_back(renewingId(tree.tokenBefore(span.end).span()));
  return diagnostic;
}

} // namespace

std::vector<NodeReference> nodeReferencesIn(const NodeText& node) {
  std::vector<NodeReference> references;
  for (const Node member : node.members) {
    collectNodeReferences(member, references);
  }
  return references;
}

Diagnostic danglingReference(Span digits, AssetId id, schema::FileKind kind) {
  const std::string_view where =
      kind == schema::FileKind::Scene ? "in this scene" : "in this prefab, or in a file that places it,";
  Diagnostic diagnostic(Code::DanglingNode, digits,
                        fmt::format("No node {} has this id, so the game finds nothing here.", where));
  diagnostic.node = id;
  diagnostic.fixes.push_back({FixKind::Replace, "Refer to no node", digits, AssetId().text()});
  return diagnostic;
}

const NodeIds::Count& NodeIds::Table::change(AssetId id, bool declares, int by) {
  Count& count = counts[id];
  mistakes -= count.isMistake() ? 1 : 0;
  (declares ? count.declarations : count.references) += static_cast<std::uint32_t>(by);
  mistakes += count.isMistake() ? 1 : 0;
  return count;
}

NodeIds::Mentions::~Mentions() {
  for (const Mention& mention : all) {
    const Count& count = table->change(mention.id, mention.declares, -1);
    if (count.declarations == 0 && count.references == 0) {
      table->counts.erase(mention.id);
    }
  }
}

void NodeIds::read(const NodeText& node, Offset start, Mentions& mentions) {
  if (!node.setting.isRead() || node.setting.place == NodePlace::Root) {
    return;
  }
  mentions.table = table_.get();
  const auto add = [&](AssetId id, Span span, bool declares) {
    if (!id.isNone()) {
      mentions.all.push_back(
          {id, span.shifted(Offset{0} - start), declares, &table_->change(id, declares, 1)});
    }
  };
  const AssetId own = nodeIdIn(node.block.label());
  add(own, syntax::wordSpan(node.block.label()), true);
  if (!node.instance) {
    for (const NodeReference& reference : nodeReferencesIn(node)) {
      add(reference.id, reference.span, false);
    }
  }
  for (const Node member : node.instance == node.block ? node.members : OwnMembers()) {
    const Node inner = Block(member).name() == "id" ? Block(member).attribute("node").value() : Node();
    // The editor repeats the instance's own id for its root.
    if (nodeIdIn(inner) != own && !inner.is(syntax::Kind::Name)) {
      add(nodeIdIn(inner), syntax::wordSpan(inner), true);
    }
  }
}

void NodeIds::check(const Document& document, Findings& findings) {
  kept_.update(document,
               [&](const NodeText& node, Offset start, Mentions& mentions) { read(node, start, mentions); });
  if (table_->mistakes == 0) {
    return;
  }
  // A syntax error may hide any node, and a preset's references are cut loose from their scene.
  const bool showsAllNodes = !document.tree().hasErrors() && document.kind() != schema::FileKind::Preset;
  std::unordered_map<const Count*, Span> firsts;
  kept_.forEach([&](const Mentions& mentions, Offset start) {
    for (const Mention& mention : mentions.all) {
      const Span span = mention.span.shifted(start);
      if (mention.declares && mention.count->declarations > 1 && findings.wants(Code::DuplicateNodeId)) {
        if (const auto [first, isFirst] = firsts.try_emplace(mention.count, span); !isFirst) {
          findings.add(repeatedNodeId(document.tree(), span, first->second));
        }
      } else if (mention.count->declarations == 0 && showsAllNodes && findings.wants(Code::DanglingNode)) {
        findings.add(danglingReference(span, mention.id, document.kind()));
      }
    }
  });
}

bool NodeIds::declares(AssetId id) const {
  const auto found = table_->counts.find(id);
  return found != table_->counts.end() && found->second.declarations > 0;
}

} // namespace aetext::language
