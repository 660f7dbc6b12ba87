#include "language/clips/clip_checks.hpp"

#include "base/strings.hpp"
#include "language/clips/track_paths.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace aetext::language {
namespace {

using syntax::Block;
using syntax::formatNumber;

class ClipCheck {
public:
  ClipCheck(const syntax::Tree& tree, const Clip& clip, Findings& findings)
      : tree_(tree), clip_(clip), findings_(findings) {}

  void run() {
    for (const Track& track : clip_.tracks) {
      if (track.origin == TrackOrigin::TrackBlock) {
        checkKeyTimes(track);
        checkReplacedKeys(track);
      } else if (track.origin == TrackOrigin::FrameSprites) {
        checkSpriteTimes(track);
      }
    }
    for (const Event& event : clip_.events) {
      if (event.time && isOutside(*event.time)) {
        reportOutside(Block(tree_.member(event.member)), "t", *event.time);
      }
    }
    checkDrivenTwice();
  }

private:
  bool isOutside(float time) const {
    return (time < 0 || (clip_.length && time > *clip_.length)) && findings_.wants(Code::OutsideClip);
  }

  Span spanOf(const Track& track, const Key& key) const {
    return key.span.shifted(tree_.memberStart(track.member));
  }

  Fix lengthen(float length) const {
    return settingAttribute(tree_.root().span(), "length", formatNumber(length));
  }

  void relateLength(Diagnostic& diagnostic) const {
    relate(diagnostic, tree_.root().attribute("length").span(), "The clip's length");
  }

  void reportOutside(Block block, std::string_view attribute, float time) {
    const syntax::Pair pair =
        block.attribute(attribute) ? block.attribute(attribute) : block.field(attribute);
    const Span value = pair.value().span();
    if (time < 0) {
      findings_
          .add(Code::OutsideClip, value,
               fmt::format("This {} block starts before the clip does, at 0 s.", block.name()))
          .fixes.push_back(replacement(value, "0", Intent::Guessed));
      return;
    }
    const std::string length = formatNumber(*clip_.length);
    Diagnostic& diagnostic = findings_.add(
        Code::OutsideClip, value,
        fmt::format("This {} lies past the clip's end at {} s. Move it, or make the clip longer.",
                    block.name(), length));
    relateLength(diagnostic);
    diagnostic.fixes.push_back(lengthen(time));
    diagnostic.fixes.push_back(replacement(value, length, Intent::Guessed));
  }

  void checkKeyTimes(const Track& track) {
    const std::vector<float>& times = track.sortedTimes;
    if (times.empty() || (!isOutside(times.front()) && !isOutside(times.back()))) {
      return;
    }
    for (const Key& key : track.keys) {
      if (key.hasTime && isOutside(key.time)) {
        reportOutside(tree_.blockAt(spanOf(track, key).start), "t", key.time);
      }
    }
  }

  void checkReplacedKeys(const Track& track) {
    const std::vector<float>& times = track.sortedTimes;
    std::map<float, const Key*> lastAt;
    for (auto time = times.begin(); (time = std::adjacent_find(time, times.end())) != times.end(); ++time) {
      lastAt.emplace(*time, nullptr);
    }
    if (lastAt.empty()) {
      return;
    }
    std::vector<const Key*> rivals;
    for (const Key& key : track.keys) {
      if (const auto shared = lastAt.find(key.time); shared != lastAt.end() && key.wellFormed) {
        shared->second = &key;
        rivals.push_back(&key);
      }
    }
    for (const Key* rival : rivals) {
      const Key& key = *rival;
      if (lastAt[key.time] == &key || !findings_.wants(Code::NoEffect)) {
        continue;
      }
      Diagnostic& diagnostic = findings_.add(
          Code::NoEffect, tree_.blockAt(spanOf(track, key).start).headSpan(),
          fmt::format("A later key is also at {} s and replaces this one, so its value never shows.",
                      formatNumber(key.time)));
      relate(diagnostic, spanOf(track, *lastAt[key.time]), "The key that counts");
      diagnostic.fixes.push_back(removal(spanOf(track, key), "this key", Intent::Guessed));
    }
  }

  void checkSpriteTimes(const Track& track) {
    if (track.keys.empty() || !track.keys.front().hasTime) {
      return;
    }
    if (track.keys.front().time < 0) {
      return reportOutside(Block(tree_.member(track.member)), "start", track.keys.front().time);
    }
    if (!clip_.length) {
      return;
    }
    const auto late = std::find_if(track.keys.begin(), track.keys.end(),
                                   [&](const Key& key) { return key.hasTime && key.time > *clip_.length; });
    // A sum that misses the length by a rounding error still leaves the sprite no time.
    constexpr float roundingSlack = 1e-6F;
    if (late != track.keys.end()) {
      const std::string message =
          fmt::format("Sprite {} of {} starts at {} s, past the clip's end at {} s. Show the sprites faster, "
                      "or make the clip longer.",
                      std::to_string(late - track.keys.begin() + 1), track.keys.size(),
                      formatNumber(late->time), formatNumber(*clip_.length));
      offerRoom(findings_.add(Code::OutsideClip, spanOf(track, *late), message), track);
    } else if (track.wellFormed && track.keys.back().time >= *clip_.length * (1 - roundingSlack)) {
      const std::string_view effect =
          clip_.loop == LoopMode::Once ? "only once the clip is over." : "for no time at all.";
      offerRoom(
          findings_.add(Code::NoEffect, spanOf(track, track.keys.back()),
                        fmt::format("This sprite starts at the clip's very end, so it shows {}", effect)),
          track);
    }
  }

  /// People expect `frames` to follow the anim's fps, so that comes first if it gives every sprite its turn.
  void offerRoom(Diagnostic& diagnostic, const Track& track) const {
    relateLength(diagnostic);
    const Block block(tree_.member(track.member));
    if (clip_.fps && !block.field("durations")) {
      float lastStart = track.keys.front().time;
      for (std::size_t index = 1; index < track.keys.size(); ++index) {
        lastStart += 1 / *clip_.fps;
      }
      if (lastStart < *clip_.length && lastStart < track.keys.back().time) {
        diagnostic.fixes.push_back(settingAttribute(block.span(), "fps", formatNumber(*clip_.fps)));
        diagnostic.fixes.back().title += ", as on the anim";
      }
    }
    // To a tenth of a millisecond, which hides the rounding of the sum.
    constexpr double stepsPerSecond = 1e4;
    const float rounded = toFloat32(std::round(track.endTime * stepsPerSecond) / stepsPerSecond);
    if (track.endTime > track.keys.back().time) {
      diagnostic.fixes.push_back(lengthen(rounded > track.keys.back().time ? rounded : track.endTime));
    }
  }

  Span propSpan(const Track& track) const {
    const Block block(tree_.member(track.member));
    if (track.origin == TrackOrigin::FrameFlips) {
      return block.field("flipX").key().span();
    }
    const syntax::Node prop = block.attribute("prop").value();
    return prop ? prop.span() : block.keyword().span();
  }

  void checkDrivenTwice() {
    struct Driver {
      const Track* track;
      PropertyPath path;
    };
    // Enough for all lanes of a field; more would come only from components that share a short name.
    constexpr std::size_t mostDriversKept = 16;
    if (clip_.tracks.size() < 2) {
      return;
    }
    std::unordered_map<std::string, std::vector<Driver>> driversByField(clip_.tracks.size());
    for (const Track& track : clip_.tracks) {
      // Root motion is measured rather than written.
      if (!track.wellFormed || track.rootMotion || track.prop.empty()) {
        continue;
      }
      PropertyPath path = PropertyPath::parse(track.prop);
      std::vector<Driver>& drivers =
          driversByField[normalNodePath(track.target) + '\n' + path.shortComponent() + '.' + path.field];
      const auto first = std::find_if(drivers.begin(), drivers.end(),
                                      [&](const Driver& driver) { return driver.path.overlaps(path); });
      if (first != drivers.end()) {
        reportDrivenTwice(track, *first->track);
      } else if (drivers.size() < mostDriversKept) {
        drivers.push_back({&track, std::move(path)});
      }
    }
  }

  void reportDrivenTwice(const Track& track, const Track& first) {
    Diagnostic& diagnostic =
        findings_.add(Code::DrivenTwice, propSpan(track),
                      fmt::format("An earlier track already drives {} of this node, so the engine turns this "
                                  "one off. Merge their keys into one track.",
                                  inQuotes(first.prop)));
    relate(diagnostic, propSpan(first), "The track that plays");
    if (track.origin == TrackOrigin::TrackBlock) {
      diagnostic.fixes.push_back(removal(tree_.member(track.member).span(), "this track", Intent::Guessed));
    }
  }

  const syntax::Tree& tree_;
  const Clip& clip_;
  Findings& findings_;
};

} // namespace

void checkClip(const syntax::Tree& tree, const Clip& clip, Findings& findings) {
  ClipCheck(tree, clip, findings).run();
}

} // namespace aetext::language
