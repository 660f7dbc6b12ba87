#include "features/views/state_clips.hpp"

#include "features/views/pose.hpp"
#include "project/project.hpp"

namespace aetext::features {

std::shared_ptr<const language::Rig> rigOf(const Workspace& workspace, const SourceFile& file) {
  const project::Project* game = workspace.projectOf(file);
  return game != nullptr ? game->rigOf(file.path(), *file.document()->controller())
                         : std::make_shared<const language::Rig>();
}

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

std::optional<language::AssetId> thumbnailOfState(const Workspace& workspace, const SourceFile& file,
                                                  const language::State& state) {
  // Each is a picture that the view must fetch and draw.
  constexpr std::size_t mostStatesWithThumbnails = 64;
  if (file.document()->controller()->states.size() > mostStatesWithThumbnails) {
    return std::nullopt;
  }
  const project::Project* game = workspace.projectOf(file);
  const auto* clip = game != nullptr ? game->detailsOf<project::ClipFacts>(state.clip) : nullptr;
  return clip != nullptr
             ? leadingSpriteAt(*clip->meaning, clip->length.value_or(language::assumedClipLength) / 2)
             : std::nullopt;
}

} // namespace aetext::features
