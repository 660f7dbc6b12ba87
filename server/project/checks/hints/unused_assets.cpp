#include "project/checks/hints/unused_assets.hpp"

#include "base/paths.hpp"
#include "project/index/game_folders.hpp"

#include <fmt/format.h>

namespace aetext::project {
namespace {

/// Whether a string is the asset's id or name, or a piece from which a script could put its path together.
bool mayBeLoadedByName(const Project& project, const Asset& asset) {
  const ScriptWords& words = project.scriptWords();
  if (words.hasLooseString(asset.id.text()) || words.hasLooseString(stemOf(asset.path))) {
    return true;
  }
  const std::string_view path = relativeTo(asset.path, project.root());
  const std::size_t extensionStart = path.size() - extensionOf(path).size();
  for (std::size_t start = 0; start <= extensionStart && start < path.size(); ++start) {
    if (words.hasLooseString(path.substr(start))) {
      return true;
    }
  }
  for (std::string_view rest = path; rest.find('/') != std::string_view::npos;) {
    const std::size_t folderSize = rest.find('/') + 1;
    for (std::size_t size = folderSize; size < rest.size(); ++size) {
      if (words.hasLooseString(rest.substr(0, size))) {
        return true;
      }
    }
    rest.remove_prefix(folderSize);
  }
  return false;
}

} // namespace

void checkAssetIsUsed(const Project& project, const std::string& path, const FileFacts& facts,
                      std::vector<language::Diagnostic>& diagnostics) {
  const Asset* asset = project.assets().ofFile(path);
  // What a node plays needs no table of references, which each keystroke would outdate.
  if (asset == nullptr || project.settings().native ||
      (facts.role == FileRole::Controller && !project.world().playersOf(asset->id).empty())) {
    return;
  }
  if (project.referrers().find(project.index(), asset->id) ||
      project.referrers().mayMissAny(project.index()) || !project.scriptTable().isComplete() ||
      mayBeLoadedByName(project, *asset)) {
    return;
  }
  diagnostics.emplace_back(
      language::Code::UnusedAsset, facts.keywordSpan,
      facts.role == FileRole::Clip
          ? "Nothing refers to this clip, so it never plays. Give it to a state or an AnimationPlayer."
          : "Nothing refers to this controller, so it never runs. Give it to an Animator.");
  diagnostics.back().related.push_back({asset->idSpan, "Its id", asset->metaPath});
}

bool isOrphanMeta(const FileIndex& index, const std::string& path) {
  const IndexedFile* file = index.find(path);
  if (file == nullptr || !file->saved || !file->scanned || !file->source.empty()) {
    return false;
  }
  const auto* meta = file->facts().as<MetaFacts>();
  const std::string source(sourceOfMeta(path));
  // A name without an extension may be a folder's.
  return meta != nullptr && !meta->entries.empty() && !extensionOf(source).empty() &&
         index.find(source) == nullptr;
}

void checkMetaHasFile(const Project& project, const std::string& path, const MetaFacts& meta,
                      std::vector<language::Diagnostic>& diagnostics) {
  if (meta.entries.empty() || !isOrphanMeta(project.index(), path)) {
    return;
  }
  language::Diagnostic diagnostic(
      language::Code::UnusedAsset, meta.entries.front().idSpan,
      fmt::format("{} is not beside this .meta, so its id does not count.", fileNameOf(sourceOfMeta(path))));
  for (const MetaEntry& entry : meta.entries) {
    const bool isLost = project.assets().find(entry.id) == nullptr;
    const auto place = isLost ? project.referrers().find(project.index(), entry.id) : std::nullopt;
    if (place && diagnostic.related.size() < language::maxRelatedPlaces) {
      diagnostic.related.push_back({place->span, "This finds nothing", *place->path});
    }
  }
  if (!diagnostic.related.empty()) {
    diagnostic.message += " What refers to it finds nothing to play or show.";
  }
  diagnostics.push_back(std::move(diagnostic));
}

} // namespace aetext::project
