#pragma once

// Where a scene or a prefab names a node by an id or a key, and which node that is.

#include "project/index/source_file.hpp"
#include "project/project.hpp"

#include <functional>
#include <optional>

namespace aetext::features {

enum class NodeSiteKind : std::uint8_t {
  /// Of a `node` block.
  Label,
  /// What an `id` entry gives to a node of the prefab.
  InnerId,
  /// A `node("…")`.
  Reference,
  /// The label of an instance's entry, or an item of its `children`.
  Key,
};

struct NodeSite {
  syntax::Node token;
  NodeSiteKind kind = NodeSiteKind::Reference;
  /// The innermost instance that it stands in. For a label, only that label's own block counts.
  syntax::Block instance = {};
  /// The one whose label it is, if any.
  syntax::Block block = {};
};

/// The `value` of an override of `node.name`. Absent for any other block.
syntax::Node overriddenNameIn(syntax::Block block);

/// Empty unless `block` is a node or an entry of an instance, and has a label.
std::optional<NodeSite> siteOfLabel(syntax::Block block, syntax::Block parent);

/// Visits those that touch `range`, in the order of the text.
void visitNodeSites(const syntax::Tree& tree, Span range, const std::function<void(const NodeSite&)>& visit);

/// Tells what the sites of one file lead to. It does no work until it is asked.
class NodeLookup {
public:
  /// `game` is null for a lone file.
  NodeLookup(const project::Project* game, const project::SourceFile& file) : game_(game), file_(file) {}

  /// Null unless the file is a scene or a prefab that the engine scans. Without it, no key leads anywhere.
  const project::NodeDirectory* directory() const;
  /// Its block is null if there is no such node.
  project::NodeAddress addressOf(const NodeSite& site) const;
  /// As it is in this file, or in its prefab if this file removes it. It may be `noNode`.
  project::NodeIndex nodeAt(const project::NodeAddress& address) const;
  /// Empty if it is not known.
  std::string_view nameOf(const NodeSite& site) const;

private:
  const project::SceneIds& ids() const;
  const project::SceneNode* blockOf(syntax::Block node) const;

  const project::Project* game_;
  const project::SourceFile& file_;
  mutable const project::SceneIds* ids_ = nullptr;
  /// For a file that the project does not hold.
  mutable std::optional<project::SceneIds> ownIds_;
};

} // namespace aetext::features
