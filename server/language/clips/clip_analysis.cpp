#include "language/clips/clip_analysis.hpp"

#include "language/clips/clip_checks.hpp"
#include "language/clips/clip_members.hpp"

#include <utility>

namespace aetext::language {
namespace {

bool isTrackBlock(syntax::Node member) {
  return syntax::Block(member).name() == "track";
}

} // namespace

ClipAnalysis::ClipAnalysis(const syntax::Tree& tree) {
  update(tree, {0, 0, tree.memberCount(), 0, {}, {0, tree.text().size()}});
}

void ClipAnalysis::takeOverTrack(syntax::Block block, const syntax::Splice& splice, KeptTrack& kept,
                                 Track& track) {
  // Only the members at the two ends of a splice can reach out of it.
  const bool reachesPastEnd = block.span().end > splice.after.end;
  if (!reachesPastEnd && block.span().start >= splice.after.start) {
    return;
  }
  const syntax::MemberIndex member = reachesPastEnd ? splice.first + splice.removed - 1 : splice.first;
  if (const auto old = firstItemFrom(keptTracks_, member);
      old != keptTracks_.end() && old->member == member) {
    Track& oldTrack = *firstItemFrom(clip_.tracks, member);
    kept = std::exchange(*old, KeptTrack());
    track = std::exchange(oldTrack, Track());
    old->member = member;
    oldTrack.member = member;
  }
}

void ClipAnalysis::update(const syntax::Tree& tree, const syntax::Splice& splice) {
  const Rewrite rewrite = Rewrite::of(splice);
  Clip fresh;
  std::vector<KeptTrack> freshKept;
  std::vector<FlaggedMember> freshFlagged;
  for (syntax::MemberIndex member = std::max(splice.first, 1U); member < splice.first + splice.added;
       ++member) {
    CodeSet codes;
    if (const syntax::Block block(tree.member(member)); isTrackBlock(block)) {
      KeptTrack& kept = freshKept.emplace_back();
      Track& track = fresh.tracks.emplace_back();
      takeOverTrack(block, splice, kept, track);
      codes = kept.update(track, block, rewrite.within(kept.span(), block.span()));
    } else {
      Findings findings;
      readClipMember(tree.member(member), fresh, findings);
      codes = findings.codes();
    }
    if (codes.any()) {
      freshFlagged.push_back({member, codes});
    }
  }
  std::for_each(firstItemFrom(keptTracks_, splice.first + splice.removed), keptTracks_.end(),
                [&](KeptTrack& later) { later.shift(rewrite.growth()); });
  spliceItems(keptTracks_, splice, freshKept);
  spliceItems(flagged_, splice, freshFlagged);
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
    if (!findings.wantsAnyOf(flagged.codes)) {
      continue;
    }
    if (const syntax::Node member = tree.member(flagged.member); isTrackBlock(member)) {
      firstItemFrom(keptTracks_, flagged.member)
          ->check(*firstItemFrom(clip_.tracks, flagged.member), syntax::Block(member), findings);
    } else {
      readClipMember(member, unused, findings);
    }
  }
  checkClip(tree, clip_, findings);
}

} // namespace aetext::language
