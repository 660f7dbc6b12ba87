#pragma once

// What a reviewer calls the blocks and values of one version of a file.

#include "language/compare/meaning.hpp"
#include "language/document.hpp"
#include "project/scenes/prefab_library.hpp"

#include <functional>
#include <unordered_map>

namespace aetext::features {

/// Gives the file's project, or null. It is called only for a name that the file itself does not hold.
using ProjectSource = std::function<const project::Project*()>;

/// The text of a node on one line, with one space between its tokens where it has any white space.
std::string asWritten(syntax::Node node);

class BlockWords {
public:
  using BlockIndex = language::BlockIndex;

  /// `version` is that of `document`. Both must outlive it.
  BlockWords(const language::Document& document, const language::Version& version, ProjectSource project);

  /// Such as `Idle`, `Run → Walk`, `Speed < 2.5`, `Body` or `key at 0.5 s`, with more if a sibling has the
  /// same.
  std::string title(BlockIndex index);
  /// The same after its keyword, if it lacks that: `state Idle`.
  std::string fullTitle(BlockIndex index);
  /// The titles from the root down to it, such as `Ronin/Body › engine.SpriteRenderer`. Empty for the root.
  std::string path(BlockIndex index);
  /// Whether the title shows that setting.
  bool isInTitle(BlockIndex index, const language::Setting& setting) const;
  /// Its full title, its conds, and the settings that are neither in the title nor a default.
  std::string summary(BlockIndex index);

  /// With assets and nodes by name.
  std::string value(syntax::Node written, const schema::PropertySpec* property);

private:
  std::string plainTitle(BlockIndex index);
  std::string titleFromIdentity(BlockIndex index);
  bool hasNamesake(BlockIndex index, const std::string& name);
  std::vector<std::string> conds(BlockIndex transition);
  const language::Transition* transitionAround(BlockIndex index) const;
  std::string condTitle(BlockIndex index) const;

  std::string nodeName(BlockIndex index);
  std::string nodeOfKey(BlockIndex instance, const std::string& key);
  const project::SceneNode* rootOfPrefab(std::optional<language::AssetId> prefab) const;
  std::string nameInPrefab(const project::SceneNode* node) const;
  std::string nodeWithId(language::AssetId id);
  std::string nameOfId(syntax::Node written, const schema::PropertySpec* property);

  const language::Document& document_;
  const language::Version& version_;
  ProjectSource project_;
  std::unordered_map<BlockIndex, std::string> titles_;
  /// By parent: how many of its children have each keyword and plain title.
  std::unordered_map<BlockIndex, std::unordered_map<std::string, unsigned>> namesakes_;
  std::optional<std::unordered_map<language::AssetId, BlockIndex>> nodesById_;
  std::optional<project::PrefabLibrary> prefabs_;
};

} // namespace aetext::features
