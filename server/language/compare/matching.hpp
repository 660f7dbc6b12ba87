#pragma once

#include "language/compare/meaning.hpp"

namespace aetext::language {

/// How two blocks were found to be one.
enum class Likeness : std::uint8_t {
  /// They have the same text, byte for byte, and so the same meaning.
  Verbatim,
  /// By their identity, or since nothing but a part of it differs, as with a key at another time.
  Sure,
  /// One stands where the other stood, or they are twins that cannot be told apart. It may as well be that
  /// one was deleted and the other added.
  Guessed,
};

/// Which block of an old version of a file is which block of a new one. The roots always match. A node is
/// followed to any parent; all other blocks match only inside parents that do. The versions must outlive it.
class Matching {
public:
  Matching(const Version& before, const Version& after);

  const Version& before() const { return *before_; }
  const Version& after() const { return *after_; }
  /// `noBlock` for one that was deleted.
  BlockIndex newOf(BlockIndex oldIndex) const { return newOf_[oldIndex]; }
  /// `noBlock` for one that was added.
  BlockIndex oldOf(BlockIndex newIndex) const { return oldOf_[newIndex]; }
  /// From old names to new. Give it to the `meaningOf…` of whatever is old.
  const Renames& renames() const { return renames_; }

  /// Whether a name has gone from one state or param to another, so that the same text may mean something
  /// else.
  bool reusesNames() const { return reusesNames_; }

  // These take a block of the old version that has a match.
  Likeness likeness(BlockIndex oldIndex) const { return likeness_[oldIndex]; }
  bool hasNewParent(BlockIndex oldIndex) const;
  /// The attributes and fields whose meaning differs, each as its old and its new `Setting`.
  std::vector<std::pair<Setting, Setting>> changedSettings(BlockIndex oldIndex) const;

private:
  friend class SiblingMatcher;

  void link(BlockIndex oldIndex, BlockIndex newIndex, Likeness how);
  bool haveSameText(BlockIndex oldIndex, BlockIndex newIndex) const;
  void matchNodes();

  const Version* before_;
  const Version* after_;
  Renames renames_;
  bool reusesNames_ = false;
  std::vector<BlockIndex> newOf_;
  std::vector<BlockIndex> oldOf_;
  std::vector<Likeness> likeness_;
};

} // namespace aetext::language
