#include "language/clips/kept_track.hpp"

#include "language/clips/track_reader.hpp"

#include <algorithm>
#include <span>

namespace aetext::language {
namespace {

constexpr std::string_view keyKeyword = "key";

std::vector<float> sortedTimesOf(std::span<const Key> keys) {
  std::vector<float> times;
  for (const Key& key : keys) {
    if (key.hasTime) {
      times.push_back(key.time);
    }
  }
  std::sort(times.begin(), times.end());
  return times;
}

/// All three are sorted.
void replaceTimes(std::vector<float>& times, const std::vector<float>& gone,
                  const std::vector<float>& added) {
  if (gone == added) {
    return;
  }
  std::vector<float> rest;
  rest.reserve(times.size());
  std::set_difference(times.begin(), times.end(), gone.begin(), gone.end(), std::back_inserter(rest));
  times.resize(rest.size() + added.size());
  std::merge(rest.begin(), rest.end(), added.begin(), added.end(), times.begin());
}

} // namespace

CodeSet KeptTrack::update(Track& track, syntax::Block block, Rewrite rewrite) {
  const Offset oldStart = span().start;
  member = block.member();
  Findings findings;
  Track head = readTrackHead(block, place_.moveTo(block, 0, keyKeyword, oldStart, rewrite),
                             ValueReader(findings, Code::BadClip));
  if (head.kind != track.kind) {
    rewrite = {};
  }
  head.keys = std::move(track.keys);
  head.sortedTimes = std::move(track.sortedTimes);
  track = std::move(head);
  replaceKeys(track, block, oldStart, rewrite);

  CodeSet codes = findings.codes();
  for (const FlaggedMember& key : flaggedKeys_) {
    codes |= key.codes;
  }
  return codes;
}

void KeptTrack::replaceKeys(Track& track, syntax::Block block, Offset oldStart, const Rewrite& rewrite) {
  std::vector<Key>& keys = track.keys;
  const auto [first, last] =
      replacedItems(keys, rewrite, [&](const Key& key) { return key.span.shifted(oldStart); });
  const Offset start = block.span().start;
  const std::vector<syntax::Block> blocks = nestedBlocks(block, keyKeyword, rewrite);

  const std::vector<float> goneTimes = sortedTimesOf(std::span(keys).subspan(first, last - first));
  if (const Offset by = oldStart + rewrite.growth() - start; by != 0) {
    for (Key& key : std::span(keys).subspan(last)) {
      key.span = key.span.shifted(by);
    }
  }
  resizeRun(keys, first, last, blocks.size(), false);

  std::vector<FlaggedMember> flagged;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    Findings findings;
    Key& key = keys[first + index];
    key = readKey(blocks[index], track.kind, ValueReader(findings, Code::BadClip));
    key.span = blocks[index].span().shifted(0 - start);
    if (findings.codes().any()) {
      flagged.push_back({static_cast<syntax::MemberIndex>(first + index), findings.codes()});
    }
  }
  replaceTimes(track.sortedTimes, goneTimes, sortedTimesOf(std::span(keys).subspan(first, blocks.size())));
  const auto asIndex = [](std::size_t count) { return static_cast<syntax::MemberIndex>(count); };
  spliceItems(flaggedKeys_, {asIndex(first), asIndex(last - first), asIndex(blocks.size())}, flagged);
}

void KeptTrack::check(const Track& track, syntax::Block block, Findings& findings) const {
  const ValueReader values(findings, Code::BadClip);
  readTrackHead(block, place_.ownMembers(block, keyKeyword), values);
  for (const FlaggedMember& flagged : flaggedKeys_) {
    if (findings.wantsAnyOf(flagged.codes)) {
      const Offset start = block.span().start + track.keys[flagged.member].span.start;
      readKey(syntax::Block(*block.childrenFrom(start).begin()), track.kind, values);
    }
  }
}

} // namespace aetext::language
