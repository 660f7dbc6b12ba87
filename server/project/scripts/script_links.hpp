#pragma once

// Which controller the names in each script refer to.

#include "project/scenes/world.hpp"

namespace aetext::project {

/// The controllers that a use may mean.
struct Tie {
  /// Those of the nodes that have the script. Empty if it may be any.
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
  ScriptLinks(const FileIndex& index, const World& world, std::string_view module);
  ScriptLinks(const ScriptLinks&) = delete;

  /// `use` is one of the script file at `path`.
  const Tie& tieOf(const std::string& path, const NameUse& use) const;

  /// The script files that the engine compiles. Each has its `ScriptFacts`.
  const std::vector<const FileIndex::Entry*>& files() const { return files_; }
  /// Whether some script gives another controller to an Animator that may be any node's.
  bool swapsUnknownAnimators() const { return swapsUnknownAnimators_; }
  const std::vector<LinkedUse>& uses() const { return uses_; }
  const std::vector<ComputedUse>& computedUses() const { return computed_; }
  /// Those that surely mean that controller.
  std::span<const LinkedUse> sureUsesOf(AssetId controller) const;
  /// By the full name that scenes know it by, now or formerly.
  const ScriptDeclaration* findScript(std::string_view fullName) const;
  /// Whether a script of that full or short name exists, and was never renamed.
  bool hasStableScript(std::string_view name) const { return stableNames_.contains(name); }

private:
  using ValuesByIdentifier = std::multimap<std::string_view, std::string_view>;

  /// For each script of the file, the nodes that have it.
  std::vector<std::vector<NodeIndex>> addScripts(const FileIndex::Entry& file, const std::string& prefix,
                                                 const World& world);
  void linkUses(const FileIndex::Entry& file, const ValuesByIdentifier& constants);
  void addUse(const LinkedUse& use);

  std::vector<const FileIndex::Entry*> files_;
  bool swapsUnknownAnimators_ = false;
  Tie unknownTie_;
  /// For each file, one for each of its scripts.
  std::unordered_map<std::string, std::vector<Tie>> ties_;
  std::map<std::string, const ScriptDeclaration*, std::less<>> scripts_;
  std::set<std::string, std::less<>> stableNames_;
  std::vector<LinkedUse> uses_;
  std::vector<ComputedUse> computed_;
  std::unordered_map<AssetId, std::vector<LinkedUse>> sureUses_;
};

} // namespace aetext::project
