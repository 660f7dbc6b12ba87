#include "project/checks/scene_doubts.hpp"

#include "base/paths.hpp"
#include "language/findings.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

/// Of the broken scenes, the one that most likely explains `doubtful`, which may be null.
const FileIndex::Entry* sceneToBlame(const Project& project, const WorldNode* doubtful, bool foundNodes) {
  const FileIndex::Entry* blamed = nullptr;
  for (const FileIndex::Entry* file : project.brokenScenes()) {
    if (doubtful != nullptr && *doubtful->path == file->first) {
      return file;
    }
    const bool mayMatter = doubtful != nullptr || !foundNodes || file->second.facts().unreadable;
    blamed = blamed == nullptr && mayMatter ? file : blamed;
  }
  return blamed;
}

} // namespace

std::string_view obstacleIn(const FileFacts& facts) {
  if (facts.unreadable) {
    return " cannot be read";
  }
  return facts.damaged ? " has a syntax error" : "";
}

bool isBeingTyped(const IndexedFile& file) {
  return file.facts().damaged && (!file.saved || !file.saved->damaged);
}

std::optional<language::Diagnostic> uncheckedForScenes(const Project& project,
                                                       std::span<const NodeIndex> nodes, language::Code check,
                                                       Span span) {
  const auto unchecked = [&](const std::string& why, language::RelatedPlace place) {
    language::Diagnostic diagnostic(language::Code::Unchecked, span, language::uncheckedMessage(check, why));
    diagnostic.related.push_back(std::move(place));
    return diagnostic;
  };
  const World& world = project.world();
  if (world.gaveUpAt() != noNode) {
    const WorldNode& instance = world[world.gaveUpAt()];
    return unchecked("the project's prefab instances change too many nodes to expand them all",
                     {instance.span(), "The first instance that was left out.", *instance.path});
  }
  const auto found = std::ranges::find_if(nodes, [&](NodeIndex node) { return world[node].uncertain; });
  const WorldNode* doubtful = found != nodes.end() ? &world[*found] : nullptr;
  if (const FileIndex::Entry* file = sceneToBlame(project, doubtful, !nodes.empty())) {
    if (isBeingTyped(file->second)) {
      return std::nullopt;
    }
    const FileFacts& facts = file->second.facts();
    return unchecked(std::string(fileNameOf(file->first)).append(obstacleIn(facts)),
                     {facts.keywordSpan, "The file that is in the way.", file->first});
  }
  // The nameless node above a prefab stands for wherever the game may place it.
  if (doubtful == nullptr || doubtful->name.empty()) {
    return std::nullopt;
  }
  return unchecked("an instance in " + std::string(fileNameOf(*doubtful->path)) +
                       " has a prefab that is missing, holds itself or lies too deep",
                   {doubtful->span(), "The instance.", *doubtful->path});
}

} // namespace aetext::project
