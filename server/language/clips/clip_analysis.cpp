#include "language/clips/clip_analysis.hpp"

#include "language/clips/clip_checks.hpp"
#include "language/clips/clip_members.hpp"

namespace aetext::language {

void ClipAnalysis::update(const syntax::Tree& tree, const syntax::Splice& splice) {
  Clip fresh;
  readAddedMembers(splice, flagged_, [&](syntax::MemberIndex member, Findings& findings) {
    readClipMember(tree.member(member), fresh, findings);
  });
  spliceItems(clip_.tracks, splice, fresh.tracks);
  spliceItems(clip_.events, splice, fresh.events);
  Findings unused;
  readClipHead(tree, clip_, unused);
}

void ClipAnalysis::check(const syntax::Tree& tree, Findings& findings) const {
  Clip unused;
  if (!readClipHead(tree, unused, findings)) {
    return;
  }
  for (const FlaggedMember& flagged : flagged_) {
    if (findings.wantsAnyOf(flagged.codes)) {
      readClipMember(tree.member(flagged.member), unused, findings);
    }
  }
  checkClip(tree, clip_, findings);
}

} // namespace aetext::language
