#include "features/views/state_clips.hpp"

namespace aetext::features {

std::optional<StateClip> clipOfState(const Workspace& workspace, const SourceFile& file,
                                     const language::State& state) {
  if (state.clip.isNone()) {
    return std::nullopt;
  }
  StateClip clip;
  if (const project::Asset* asset = workspace.findAsset(file, state.clip)) {
    clip.name = asset->name();
  }
  if (const auto timing = workspace.clipTiming(file, state.clip); timing && timing->length > 0) {
    clip.length = timing->length;
    clip.lengthAssumed = false;
    clip.loop = timing->loop;
  }
  clip.loop = state.loop.value_or(clip.loop);
  return clip;
}

std::optional<Pose> poseOfClip(const Workspace& workspace, const SourceFile& file, language::AssetId clip,
                               float time) {
  const std::shared_ptr<const SourceFile> source = workspace.findClip(file, clip);
  if (!source || source->document() == nullptr || source->document()->clip() == nullptr) {
    return std::nullopt;
  }
  return poseAt(*source->document()->clip(), time);
}

std::optional<language::AssetId> thumbnailOfState(const Workspace& workspace, const SourceFile& file,
                                                  const language::State& state) {
  // Each takes a read of the clip's file at each keystroke.
  constexpr std::size_t mostStatesWithThumbnails = 64;
  if (file.document()->controller()->states.size() > mostStatesWithThumbnails) {
    return std::nullopt;
  }
  const std::optional<StateClip> clip = clipOfState(workspace, file, state);
  const std::optional<Pose> pose =
      clip ? poseOfClip(workspace, file, state.clip, clip->length / 2) : std::nullopt;
  return pose ? std::optional(pose->sprite) : std::nullopt;
}

} // namespace aetext::features
