#pragma once

#include "language/clips/clip.hpp"
#include "language/reuse/kept_blocks.hpp"
#include "language/reuse/member_splicing.hpp"

namespace aetext::language {

/// Keeps a `track` block's `Track` in step with its text. An edit reads only the keys that it reaches.
class KeptTrack {
public:
  /// Where the block was at the last update, and since then has moved to.
  Span span() const { return place_.span(0); }
  void shift(Offset by) { place_.shift(by); }

  /// Returns the codes that the block raises.
  CodeSet update(Track& track, syntax::Block block, Rewrite rewrite);
  /// Reads again, for their messages, the parts that raise a code that is still wanted.
  void check(const Track& track, syntax::Block block, Findings& findings) const;

  syntax::MemberIndex member = 0;

private:
  void replaceKeys(Track& track, syntax::Block block, Offset oldStart, const Rewrite& rewrite);

  KeptPlace place_;
  /// Each `member` is the index of a key.
  std::vector<FlaggedMember> flaggedKeys_;
};

} // namespace aetext::language
