#include "language/clips/clip_members.hpp"

#include "language/clips/frames_reader.hpp"
#include "language/reading/animation_judge.hpp"
#include "language/reading/block_reader.hpp"

namespace aetext::language {
namespace {

Event readEvent(syntax::Block block, const ValueReader& values) {
  const BlockReader reader(block, schema::blockSpec(schema::BlockType::Event), values);
  Event event;
  event.member = block.member();
  event.time = reader.looseFloat("t");
  event.name = reader.text("name");
  event.payload = reader.scalar("payload");
  event.mode = reader.choice<EventMode>("mode").value_or(EventMode::Gameplay);
  event.wellFormed = reader.wellFormed();
  return event;
}

} // namespace

void readClipMember(syntax::Node member, Clip& clip, Findings& findings) {
  const ValueReader values(findings, Code::BadClip);
  const schema::BlockSpec& root = schema::blockSpec(schema::BlockType::Anim);
  AnimationJudge judge(values);
  if (const syntax::Pair pair(member); pair) {
    checkField(pair, root, judge);
    return;
  }
  const syntax::Block block(member);
  const schema::BlockSpec* spec = block ? placeBlock(block, root, judge) : nullptr;
  if (spec == nullptr) {
    return;
  }
  if (spec->type == schema::BlockType::Frames) {
    readFrames(block, values, clip.tracks);
  } else if (spec->type == schema::BlockType::Event) {
    clip.events.push_back(readEvent(block, values));
  }
}

bool readClipHead(const syntax::Tree& tree, Clip& clip, Findings& findings) {
  const ValueReader values(findings, Code::BadClip);
  const std::unique_ptr<BlockReader> reader =
      readRoot(tree, schema::blockSpec(schema::BlockType::Anim), values);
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
