// Which projects and folders a workspace indexes, and how it follows changes to them.

#include "base/paths.hpp"
#include "project/index/game_folders.hpp"
#include "project/index/workspace_state.hpp"

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

/// Whether a walk that starts at `start` enters `folder`.
bool isFoundFrom(std::string_view folder, std::string_view start) {
  return isWithin(folder, start) && !isHiddenFrom(joinPath(folder, "any"), start);
}

} // namespace

Project& Workspace::State::ensureProject(const std::string& root) {
  if (const auto known = projects.find(root); known != projects.end()) {
    return *known->second.project;
  }
  // The index that held its files so far lets go of them once it has seen the folder again.
  if (FileIndex& outer = ownerOf(root).index(); outer.started()) {
    outer.requestScan(root);
  }
  Project& project = *(projects[root] = {std::make_unique<Project>(root), ++lastSerial}).project;
  project.index().requestScan(root);
  return project;
}

Project& Workspace::State::ownerOf(std::string_view path) {
  for (std::string_view folder = path; !folder.empty() && !projects.empty(); folder = parentOf(folder)) {
    if (const auto found = projects.find(folder); found != projects.end()) {
      return *found->second.project;
    }
  }
  for (const auto& entry : projects) {
    if (entry.second.project->index().linksTo(path)) {
      return *entry.second.project;
    }
  }
  return loose;
}

std::string_view Workspace::State::includedAbove(std::string_view path) const {
  std::string_view outermost;
  for (; !path.empty(); path = parentOf(path)) {
    outermost = included.contains(path) ? path : outermost;
  }
  return outermost;
}

bool Workspace::State::isIncluded(std::string_view root) const {
  return std::any_of(included.begin(), included.end(), [&](const std::string& path) {
    return isWithin(path, root) || isFoundFrom(root, path);
  });
}

bool Workspace::State::isNeeded(const Project& project) const {
  const auto isInside = [&](const std::shared_ptr<SourceFile>& buffer) {
    return buffer->project_ == &project;
  };
  return isIncluded(project.root()) || std::any_of(buffers.begin(), buffers.end(), isInside);
}

void Workspace::State::dropProjects(const std::function<bool(const Project&)>& isGone) {
  std::vector<SourceFile*> homeless;
  revision += std::erase_if(projects, [&](const auto& entry) {
    const Project& project = *entry.second.project;
    if (!isGone(project)) {
      return false;
    }
    for (const std::shared_ptr<SourceFile>& buffer : buffers) {
      if (buffer->project_ == &project) {
        lift(*buffer);
        homeless.push_back(buffer.get());
      }
    }
    return true;
  });
  for (SourceFile* buffer : homeless) {
    lay(*buffer);
  }
}

/// Queues `path` with each index that holds it, or would.
void Workspace::State::rescan(const std::string& path) {
  const auto request = [&](Project& project) {
    project.index().requestScan(path);
    if (!path.ends_with(metaSuffix)) {
      // A `.meta` counts only while its source is there.
      project.index().requestScan(metaOf(path));
    }
  };
  Project& owner = ownerOf(path);
  const std::string_view top = &owner == &loose ? includedAbove(path) : owner.root();
  const bool isSkipped =
      path != top &&
      (isHiddenFrom(path, top) || (isSkippedFolder(fileNameOf(path)) && roleOf(path) == FileRole::Unrelated));
  if (isWithin(path, top) && !isSkipped) {
    if (path == top) {
      owner.index().requestScan(path);
    } else {
      request(owner);
    }
  }
  for (auto& [root, member] : projects) {
    if (isWithin(root, path)) {
      member.project->index().requestScan(root);
    } else if (member.project->index().linksTo(path)) {
      request(*member.project);
    }
  }
}

void Workspace::State::layBuffersWithin(std::string_view folder) {
  for (const std::shared_ptr<SourceFile>& buffer : buffers) {
    if (isWithin(buffer->path_, folder)) {
      lay(*buffer);
    }
  }
}

void Workspace::include(const std::string& path) {
  const std::string real = disk().realPath(path);
  state_->included.insert(real);
  const auto root = findProjectRoot(disk(), real);
  Project& owner = root ? state_->ensureProject(*root) : state_->loose;
  if (!root || isHiddenFrom(joinPath(real, "any"), *root)) {
    owner.index().requestScan(real);
  }
}

void Workspace::exclude(const std::string& path) {
  const std::string real = disk().realPath(path);
  state_->included.erase(real);
  state_->dropProjects([&](const Project& project) { return !state_->isNeeded(project); });
  state_->loose.index().forget(real);
  ++state_->revision;
  for (const std::string& other : state_->included) {
    if (isWithin(other, real) || isWithin(real, other)) {
      state_->rescan(other);
    }
  }
}

void Workspace::readFilesOutsideProjects(bool wanted) {
  if (std::exchange(state_->readsLooseFiles, wanted) || !wanted) {
    return;
  }
  for (const std::string& path : state_->included) {
    if (projectOf(path) == nullptr) {
      state_->loose.index().requestScan(path);
    }
  }
}

void Workspace::changed(const std::string& path) {
  // The last name stays as it is: it may be a link that has come or gone.
  const std::string_view folder = parentOf(path);
  const std::string real =
      folder.empty() ? path : joinPath(disk().realPath(std::string(folder)), fileNameOf(path));
  const FileRole role = roleOf(real);
  if (role == FileRole::Config || state_->configs.contains(real)) {
    state_->forgetConfigs();
  }
  // The index holds no images, so no scan would notice one that has changed.
  if (const Project* game = projectOf(real); game != nullptr && (isImage(real) || real == game->root())) {
    game->formatChecks().forgetImages();
    state_->revision += isImage(real) ? 1U : 0U;
  }
  const std::string place = role == FileRole::Settings ? std::string(parentOf(real)) : real;
  const bool wasProject = state_->projects.contains(place);
  state_->dropProjects([&](const Project& project) {
    return isWithin(project.root(), place) && disk().kindOf(project.settingsPath()) != EntryKind::File;
  });
  if (role == FileRole::Settings && !(wasProject && state_->projects.contains(place))) {
    state_->layBuffersWithin(place);
    state_->rescan(place);
  } else if (role != FileRole::Config) {
    state_->rescan(real);
  }
}

std::optional<IndexJob> Workspace::takeJob() {
  if (!indexing()) {
    return std::nullopt;
  }
  for (auto& entry : state_->projects) {
    if (auto job = entry.second.project->index().takeJob()) {
      job->owner = entry.second.serial;
      return job;
    }
  }
  return state_->loose.index().takeJob();
}

void Workspace::merge(IndexResult result) {
  Project* owner = result.owner == 0 ? &state_->loose : nullptr;
  for (auto& entry : state_->projects) {
    owner = entry.second.serial == result.owner ? entry.second.project.get() : owner;
  }
  if (owner == nullptr) {
    return;
  }
  if (owner == &state_->loose && !state_->readsLooseFiles) {
    result.files.clear();
  }
  state_->progress.filesRead += result.filesTried;
  state_->progress.filesFound += result.files.size();
  const std::vector<std::string> foundProjects = std::move(result.projects);
  const std::uint64_t before = owner->index().revision();
  owner->index().merge(std::move(result));
  state_->revision += owner->index().revision() - before;
  for (const std::string& root : foundProjects) {
    // While the job ran it may have been deleted, or its last buffer closed.
    const bool isWanted =
        state_->isIncluded(root) || (owner != &state_->loose && isFoundFrom(root, owner->root()));
    if (isWanted && findProjectRoot(disk(), root) == root) {
      state_->ensureProject(root);
      state_->layBuffersWithin(root);
    }
  }
  if (!indexing()) {
    state_->progress = {};
  }
}

void Workspace::indexAll() {
  while (indexing()) {
    merge(runJob(disk(), takeJob().value()));
  }
}

bool Workspace::indexing() const {
  return state_->loose.index().busy() ||
         std::any_of(state_->projects.begin(), state_->projects.end(),
                     [](const auto& entry) { return entry.second.project->index().busy(); });
}

bool Workspace::indexingOutsideProjects() const {
  return state_->loose.index().busy();
}

IndexProgress Workspace::progress() const {
  return state_->progress;
}

} // namespace aetext::project
