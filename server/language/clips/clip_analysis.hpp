#pragma once

#include "language/clips/clip.hpp"
#include "language/reuse/member_splicing.hpp"

namespace aetext::language {

/// Keeps a clip's meaning in step with its tree. An edit reads only the members that it replaced, and the
/// head.
class ClipAnalysis {
public:
  explicit ClipAnalysis(const syntax::Tree& tree) { update(tree, {0, 0, tree.memberCount()}); }

  void update(const syntax::Tree& tree, const syntax::Splice& splice);
  const Clip& clip() const { return clip_; }
  void check(const syntax::Tree& tree, Findings& findings) const;

private:
  Clip clip_;
  std::vector<FlaggedMember> flagged_;
};

} // namespace aetext::language
