#include "features/navigation/rename.hpp"

#include "base/names.hpp"
#include "base/paths.hpp"
#include "features/edits/respelling.hpp"
#include "features/entities/resolve.hpp"

#include <fmt/format.h>

namespace aetext::features {

namespace {

std::string objectionToName(const Entity& entity, std::string_view name) {
  if (isBlank(name)) {
    return "A name cannot be empty.";
  }
  return hasOuterSpace(name) ? "A name cannot start or end with a space." : entity.objectionTo(name);
}

/// A file with two texts has no one set of mentions.
std::string objectionToBuffers(const Origin& origin) {
  for (const std::string& path : origin.workspace.pathsWithRivalBuffers()) {
    if (path == origin.file.path() ||
        (origin.game != nullptr && origin.workspace.projectOf(path) == origin.game)) {
      return fmt::format("{} is open under two paths, with different texts. Close one, and rename again.",
                         fileNameOf(path));
    }
  }
  return {};
}

std::string whyNotRenamed(const std::optional<Resolved>& resolved) {
  return resolved ? resolved->entity->whyNotRenamed() : std::string(nothingToRename);
}

} // namespace

RenameTarget prepareRename(const Workspace& workspace, const SourceFile& file, Offset offset) {
  const std::optional<Resolved> resolved = resolve(workspace, file, offset);
  if (std::string refusal = whyNotRenamed(resolved); !refusal.empty()) {
    return {.refusal = std::move(refusal)};
  }
  return {resolved->span, resolved->entity->name()};
}

Change rename(const Workspace& workspace, const SourceFile& file, Offset offset, std::string_view newName) {
  const std::optional<Resolved> resolved = resolve(workspace, file, offset);
  if (std::string refusal = whyNotRenamed(resolved); !refusal.empty()) {
    return refuse(std::move(refusal));
  }
  const Entity& entity = *resolved->entity;
  if (newName == entity.name()) {
    return {};
  }
  const Origin origin{workspace, file};
  for (const std::string& objection : {objectionToName(entity, newName), objectionToBuffers(origin)}) {
    if (!objection.empty()) {
      return refuse(objection);
    }
  }
  const std::vector<Mention> mentions =
      tiedMentions(inOrder(entity.mentionsToRename(newName), file), {file.path(), resolved->span});
  Change change = respellAll(origin, mentions, newName);
  const bool standsAlone = !mentions.empty() && mentions.front().role == MentionRole::Duplicate;
  if (!change.isRefused() && !standsAlone) {
    change.notices = entity.renameNotices();
  }
  return change;
}

} // namespace aetext::features
