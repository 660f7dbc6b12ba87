#include "language/clips/clip_members.hpp"

#include "language/block_reader.hpp"
#include "language/clips/frames_reader.hpp"
#include "language/clips/track_reader.hpp"
#include "language/placement.hpp"

namespace aetext::language {
namespace {

Event readEvent(syntax::Block block, const ValueReader& values) {
  const BlockReader reader(block, blockSpec(BlockType::Event), values);
  Event event;
  event.member = block.member();
  event.time = reader.looseFloat("t");
  event.name = values.text(reader.value("name"), "name").value_or("");
  event.payload = values.scalar(reader.value("payload"), "payload");
  event.mode = reader.choice<EventMode>("mode").value_or(EventMode::Gameplay);
  event.sound = reader.wellFormed();
  return event;
}

} // namespace

void readClipMember(syntax::Node member, Clip& clip, Findings& findings) {
  const ValueReader values(findings, Code::BadClip);
  const BlockSpec& root = blockSpec(BlockType::Anim);
  if (const syntax::Pair pair(member); pair) {
    checkPair(pair, Place::Field, root, values);
    return;
  }
  const syntax::Block block(member);
  const BlockSpec* spec = block ? checkBlock(block, root, values) : nullptr;
  if (spec == nullptr) {
    return;
  }
  if (spec->type == BlockType::Track) {
    clip.tracks.push_back(readTrack(block, values));
  } else if (spec->type == BlockType::Frames) {
    readFrames(block, values, clip.tracks);
  } else {
    clip.events.push_back(readEvent(block, values));
  }
}

bool readClipHead(const syntax::Tree& tree, Clip& clip, Findings& findings) {
  const ValueReader values(findings, Code::BadClip);
  const std::optional<BlockReader> reader = readRoot(tree, blockSpec(BlockType::Anim), values);
  clip.length.reset();
  clip.fps.reset();
  clip.loop = LoopMode::Once;
  if (!reader) {
    return false;
  }
  clip.length = values.positiveNumber(reader->value("length"), "length", Code::OutsideClip);
  if (const std::optional<float> fps = reader->looseFloat("fps"); fps > 0.0F) {
    clip.fps = fps;
  }
  clip.loop = reader->choice<LoopMode>("loop").value_or(LoopMode::Once);
  return true;
}

} // namespace aetext::language
