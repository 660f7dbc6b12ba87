#pragma once

// Keeps what a check finds for each node of a scene, a prefab or a preset, until that node's own text is
// edited.

#include "language/findings.hpp"
#include "language/reuse/kept_results.hpp"

#include <functional>
#include <vector>

namespace aetext::language {

enum class NodePlace : std::uint8_t {
  /// The file's root block, which is no node.
  Root,
  Top,
  Under2d,
  Under3d,
  /// In an `addNode`, so under a node of another file.
  Added,
  /// Directly in an instance, where the engine reads no node.
  InInstance,
  /// Below such a node, or in a file with the wrong root.
  Unread,
};

/// What a node is told by those above it.
struct NodeSetting {
  NodePlace place = NodePlace::Root;
  /// In a file of version 0, a transform's `position` may be called `pos`.
  bool isVersionZero = false;

  bool isRead() const { return place != NodePlace::InInstance && place != NodePlace::Unread; }
  friend bool operator==(const NodeSetting&, const NodeSetting&) = default;
};

struct NodeText {
  syntax::Block block;
  /// Without the nodes among them.
  OwnMembers members;
  NodeSetting setting;
  /// The innermost instance that it is, or that adds it; or absent.
  syntax::Block instance;
};

bool isSpatialNode(syntax::Block node);

/// Visits `node`, and the nodes at any depth that it adds to its prefab. Gives the setting of its children.
NodeSetting visitWithAddedNodes(const NodeText& node, schema::FileKind kind,
                                const std::function<void(const NodeText&)>& visit);

/// `Result` has `empty()`, and takes its offsets from the start of its block.
template <typename Result>
class KeptNodes {
public:
  /// Calls `read(const NodeText&, Offset start, Result&)` for each node that edits have reached. The nodes
  /// that an instance adds share its result.
  template <typename Read>
  void update(const Document& document, Read read) {
    kept_.update(document, [&](syntax::Block block, OwnMembers members, const NodeSetting& setting) {
      Result result;
      const NodeSetting inner =
          visitWithAddedNodes({block, members, setting, {}}, document.kind(),
                              [&](const NodeText& node) { read(node, block.span().start, result); });
      return typename Kept::Reading{result.empty() ? std::nullopt : std::optional(std::move(result)), inner};
    });
  }

  /// Calls `visit(const Result&, Offset start)`, in the order of the text.
  template <typename Visit>
  void forEach(Visit visit) const {
    kept_.forEach(visit);
  }

private:
  using Kept = KeptResults<Result, NodeSetting>;
  Kept kept_{"node"};
};

/// The diagnostics of one block, which move with it.
class MovingDiagnostics {
public:
  bool empty() const { return diagnostics_.empty(); }
  /// `start` is where the block is at the time.
  void keep(std::vector<Diagnostic> found, Offset start);
  /// In a file with a syntax error, it leaves out those that rest on the absence of something.
  void report(Offset start, bool isDamaged, Findings& findings) const;

private:
  std::vector<Diagnostic> diagnostics_;
};

} // namespace aetext::language
