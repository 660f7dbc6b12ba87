#pragma once

// The ids that one file gives to nodes, and its references to them.

#include "language/scenes/kept_nodes.hpp"

#include <memory>
#include <unordered_map>

namespace aetext::language {

struct NodeReference {
  AssetId id;
  /// Of the digits.
  Span span;
};

/// The well-formed `node("…")` in a node's own text, and the plain ids that a built-in component takes for
/// one. It leaves out those that mean none.
std::vector<NodeReference> nodeReferencesIn(const NodeText& node);
Diagnostic danglingReference(Span digits, AssetId id, schema::FileKind kind);

/// A keystroke costs only the nodes that it reaches, unless the file has a mistake to report.
class NodeIds {
public:
  /// Reports ids that are given twice, and references to no node. Those inside an instance may also mean a
  /// node of its prefab, so they are left to the project.
  void check(const Document& document, Findings& findings);
  /// As of the last check.
  bool declares(AssetId id) const;

private:
  struct Count {
    std::uint32_t declarations = 0;
    std::uint32_t references = 0;

    bool isMistake() const { return declarations > 1 || (declarations == 0 && references > 0); }
  };
  struct Table {
    std::unordered_map<AssetId, Count> counts;
    std::size_t mistakes = 0;

    const Count& change(AssetId id, bool declares, int by);
  };
  struct Mention {
    AssetId id;
    Span span;
    bool declares;
    const Count* count;
  };
  /// Those of one node. They count in the table for as long as this lives.
  struct Mentions {
    Mentions() = default;
    Mentions(Mentions&&) noexcept = default;
    ~Mentions();
    bool empty() const { return all.empty(); }

    Table* table = nullptr;
    std::vector<Mention> all;
  };

  void read(const NodeText& node, Offset start, Mentions& mentions);

  /// It must outlive `kept_`, and stay where it is.
  std::unique_ptr<Table> table_ = std::make_unique<Table>();
  KeptNodes<Mentions> kept_;
};

} // namespace aetext::language
