#include "language/clips/frames_reader.hpp"

#include "language/reading/block_reader.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

namespace aetext::language {
namespace {

using syntax::Node;

std::string propertyOrFallback(const BlockReader& reader, std::string_view name) {
  if (reader.pair(name)) {
    return syntax::wordValue(reader.value(name));
  }
  const std::string_view quoted = schema::blockSpec(schema::BlockType::Frames).property(name)->fallback;
  return std::string(quoted.substr(1, quoted.size() - 2));
}

std::vector<Node> readSprites(Node list, const ValueReader& values) {
  std::vector<Node> sprites = syntax::listItems(list);
  if (!sprites.empty() || !isLegible(list)) {
    return sprites;
  }
  if (list.is(syntax::Kind::List)) {
    values.refuse(list.span(), "`sprites` needs at least one asset(\"…\").");
    return sprites;
  }
  Diagnostic& diagnostic = values.refuseValue(
      list, "sprites", describe(*schema::blockSpec(schema::BlockType::Frames).property("sprites")));
  if (assetValue(list)) {
    diagnostic.fixes.push_back(replacement(list.span(), fmt::format("[{}]", list.text()), Intent::Kept));
  }
  return sprites;
}

/// The items of a field that has one for each sprite. They are read even if there are too few or too many.
std::vector<Node> itemsPerSprite(const BlockReader& reader, std::string_view name, std::size_t spriteCount,
                                 const ValueReader& values) {
  const Node list = reader.value(name);
  const bool countIsKnown = spriteCount > 0 && isLegible(reader.value("sprites"));
  std::vector<Node> items = syntax::listItems(list);
  values.items(list, countIsKnown ? spriteCount : items.size(), name,
               fmt::format("a list with one item for each sprite{}",
                           countIsKnown ? " (" + std::to_string(spriteCount) + ")" : ""));
  return items;
}

/// How long each sprite shows. Empty where a mistake hides that.
std::vector<std::optional<float>> readDurations(const BlockReader& reader, std::size_t spriteCount,
                                                const ValueReader& values) {
  constexpr float defaultRate = 12;
  std::vector<std::optional<float>> durations;
  if (reader.surelyLacks("durations")) {
    const std::optional<float> rate = reader.surelyLacks("fps")
                                          ? defaultRate
                                          : values.positiveNumber(reader.value("fps"), "fps", Code::BadClip);
    durations.assign(spriteCount, rate ? std::optional(1 / *rate) : std::nullopt);
    return durations;
  }
  if (reader.pair("durations")) {
    reader.warnUnread("fps", "beside `durations`, which time the sprites instead");
  }
  for (const Node item : itemsPerSprite(reader, "durations", spriteCount, values)) {
    durations.push_back(values.positiveNumber(item, "durations", Code::BadClip));
  }
  durations.resize(spriteCount);
  return durations;
}

Span spanWithin(Node item, syntax::Block block) {
  const Offset start = block.span().start;
  return {item.span().start - start, item.span().end - start};
}

Track flipTrack(const BlockReader& reader, const Track& sprites, const ValueReader& values) {
  Track flips = sprites;
  flips.origin = TrackOrigin::FrameFlips;
  flips.prop = propertyOrFallback(reader, "flipProp");
  flips.kind = TrackKind::Bool;
  const std::vector<Node> items = itemsPerSprite(reader, "flipX", sprites.keys.size(), values);
  flips.keys.resize(items.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    flips.keys[index].span = spanWithin(items[index], reader.block());
    flips.keys[index].value = {.integer = values.boolean(items[index], "flipX").value_or(false) ? 1 : 0};
  }
  return flips;
}

} // namespace

void readFrames(syntax::Block block, const ValueReader& values, std::vector<Track>& tracks) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Frames), values);
  Track track;
  track.member = block.member();
  track.origin = TrackOrigin::FrameSprites;
  track.target = syntax::wordValue(block.label());
  track.prop = propertyOrFallback(reader, "prop");
  track.kind = TrackKind::AssetRef;
  track.authority = reader.choice<Authority>("authority").value_or(Authority::Presentation);

  const std::vector<Node> sprites = readSprites(reader.value("sprites"), values);
  const std::vector<std::optional<float>> durations = readDurations(reader, sprites.size(), values);
  // The engine adds these up in 32 bits, and its rounding decides whether the last sprite fits.
  const std::optional<float> start = reader.looseFloat("start");
  float time = start.value_or(0);
  bool timeIsKnown = start || reader.surelyLacks("start");
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    Key& key = track.keys.emplace_back();
    key.span = spanWithin(sprites[index], block);
    key.hasTime = timeIsKnown;
    key.time = time;
    key.value.asset = values.asset(sprites[index], "sprites").value_or(AssetId());
    key.interp = Interp::Step;
    timeIsKnown = timeIsKnown && durations[index];
    time += durations[index].value_or(0);
  }
  track.endTime = timeIsKnown ? time : 0;

  std::optional<Track> flips;
  if (reader.pair("flipX")) {
    flips = flipTrack(reader, track, values);
    flips->wellFormed = reader.wellFormed();
  }
  track.wellFormed = reader.wellFormed();
  tracks.push_back(std::move(track));
  if (flips) {
    tracks.push_back(std::move(*flips));
  }
}

} // namespace aetext::language
