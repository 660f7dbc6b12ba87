#pragma once

// Which nodes, and so which controllers, the names in each script refer to.

#include "project/scenes/node_directory.hpp"
#include "project/scripts/script_table.hpp"

namespace aetext::project {

/// The controllers that a use may mean.
struct Tie {
  /// Those of the nodes that the script reaches there. Empty if it may be any.
  std::vector<AssetId> controllers;
  /// There is one, and no other is possible.
  bool sure = false;

  bool mayBe(AssetId controller) const;
};

/// A use whose name is known: written there, or in a constant that it reads.
struct LinkedUse {
  const NameUse* use = nullptr;
  const Tie* tie = nullptr;
  std::string_view name;
  const std::string* path = nullptr;
};

/// A use whose name is, or may be, worked out while the game runs.
struct ComputedUse {
  const NameUse* use = nullptr;
  const Tie* tie = nullptr;
  const std::string* path = nullptr;
};

class ScriptLinks {
public:
  ScriptLinks(const ScriptTable& table, const World& world, const NodeDirectory& directory);
  ScriptLinks(const ScriptLinks&) = delete;

  /// `use` is one of the script file at `path`.
  const Tie& tieOf(const std::string& path, const NameUse& use) const;
  /// The nodes that `NameUse::node` may be.
  const ReachedNodes& nodesOf(const std::string& path, const NameUse& use) const;

  /// Whether some script gives another controller to an Animator that may be any node's.
  bool swapsUnknownAnimators() const { return swapsUnknownAnimators_; }
  const std::vector<LinkedUse>& uses() const { return uses_; }
  const std::vector<ComputedUse>& computedUses() const { return computed_; }
  /// Those that surely mean that controller.
  std::span<const LinkedUse> sureUsesOf(AssetId controller) const;

private:
  using ValuesByIdentifier = std::multimap<std::string_view, std::string_view>;

  /// One for each of `ScriptFacts::nodes`. Each is worked out when a use asks for it.
  struct FileNodes {
    const ScriptFacts* facts = nullptr;
    mutable std::vector<const ReachedNodes*> reached;
    mutable std::vector<std::optional<Tie>> ties;
  };

  /// Null if the use has no node, or its file is not compiled.
  const FileNodes* fileOf(const std::string& path, const NameUse& use) const;
  const ReachedNodes& reach(const FileNodes& file, std::size_t node) const;
  const ReachedNodes& reach(const ScriptDeclaration& script, const ScriptNode& node) const;
  Tie tieOfNodes(const ReachedNodes& reached) const;
  void linkUses(const FileIndex::Entry& file, const ValuesByIdentifier& constants);
  void addUse(const LinkedUse& use);

  const ScriptTable& table_;
  const World& world_;
  const NodeDirectory& directory_;
  std::unordered_map<std::string_view, FileNodes> files_;
  std::set<std::string_view> assignedMembers_;
  /// The nodes whose controller a script replaces.
  std::set<NodeIndex> swapped_;
  bool swapsUnknownAnimators_ = false;
  Tie unknownTie_;
  ReachedNodes unknownNodes_;
  std::vector<LinkedUse> uses_;
  std::vector<ComputedUse> computed_;
  std::unordered_map<AssetId, std::vector<LinkedUse>> sureUses_;
};

} // namespace aetext::project
