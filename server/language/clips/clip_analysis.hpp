#pragma once

#include "language/clips/clip.hpp"
#include "language/clips/kept_track.hpp"
#include "language/reuse/member_splicing.hpp"

namespace aetext::language {

/// Keeps a clip's meaning in step with its tree. An edit reads only the head, and the members and keys that
/// it reaches.
class ClipAnalysis {
public:
  explicit ClipAnalysis(const syntax::Tree& tree);

  void update(const syntax::Tree& tree, const syntax::Splice& splice);
  const Clip& clip() const { return clip_; }
  void check(const syntax::Tree& tree, Findings& findings) const;

private:
  /// Moves out what is known of the old track that shares keys with `block`, if there is one.
  void takeOverTrack(syntax::Block block, const syntax::Splice& splice, KeptTrack& kept, Track& track);

  Clip clip_;
  /// One for each `track` block.
  std::vector<KeptTrack> keptTracks_;
  std::vector<FlaggedMember> flagged_;
};

} // namespace aetext::language
