// Buffers, and questions about files. What is indexed, and when, is in index/workspace_index.cpp.

#include "base/paths.hpp"
#include "project/index/game_folders.hpp"
#include "project/index/workspace_state.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

std::optional<DecodedText> readDecoded(const Disk& disk, const std::string& path) {
  auto bytes = disk.read(path, mostTextBytes);
  return bytes ? std::optional(decodeText(std::move(*bytes))) : std::nullopt;
}

} // namespace

std::optional<std::string> findProjectRoot(const Disk& disk, std::string_view folder) {
  for (; !folder.empty(); folder = parentOf(folder)) {
    if (disk.kindOf(joinPath(folder, projectFileName)) == EntryKind::File) {
      return std::string(folder);
    }
  }
  return std::nullopt;
}

void Workspace::State::lay(SourceFile& buffer) {
  auto root = findProjectRoot(disk, parentOf(buffer.path_));
  if (!root && buffer.openedAs_ != buffer.path_) {
    root = findProjectRoot(disk, parentOf(buffer.openedAs_));
  }
  Project* owner = root ? &ensureProject(disk.realPath(*root)) : &ownerOf(buffer.path_);
  if (owner != buffer.project_) {
    lift(buffer);
    buffer.project_ = owner;
    owner->index().setBuffer(buffer.path_, &buffer);
    revision += owner != &loose ? 1 : 0;
  }
}

void Workspace::State::lift(SourceFile& buffer) {
  if (buffer.project_ == nullptr) {
    return;
  }
  // The same file may be open under another name.
  const auto twin = std::ranges::find_if(buffers, [&](const std::shared_ptr<SourceFile>& other) {
    return other.get() != &buffer && other->project_ == buffer.project_ && other->path_ == buffer.path_;
  });
  buffer.project_->index().setBuffer(buffer.path_, twin == buffers.end() ? nullptr : twin->get());
  buffer.project_ = nullptr;
  ++revision;
}

const SourceFile* Workspace::State::bufferAt(const std::string& path) const {
  for (const std::shared_ptr<SourceFile>& buffer : buffers) {
    if (buffer->path_ == path && buffer->project_ != nullptr) {
      return buffer->project_->index().find(path)->buffer;
    }
  }
  return nullptr;
}

std::vector<const FileIndex*> Workspace::State::indexes() const {
  std::vector<const FileIndex*> all = {&loose.index()};
  for (const auto& entry : projects) {
    all.push_back(&entry.second.project->index());
  }
  return all;
}

void Workspace::State::forgetConfigs() {
  configs.clear();
  ++revision;
}

Workspace::Workspace(const Disk& disk) : state_(std::make_unique<State>(disk)) {}

Workspace::~Workspace() = default;

const Disk& Workspace::disk() const {
  return state_->disk;
}

std::shared_ptr<SourceFile> Workspace::open(const std::string& path, std::string text) {
  std::string real = disk().realPath(path);
  const std::string name(fileNameOf(roleOf(real) == FileRole::Unrelated ? path : real));
  auto buffer = std::make_shared<SourceFile>(std::move(real), name, std::move(text));
  buffer->openedAs_ = path;
  state_->buffers.push_back(buffer);
  state_->lay(*buffer);
  saved(*buffer);
  return buffer;
}

std::shared_ptr<SourceFile> Workspace::openDetached(std::string_view name, std::string text) {
  return std::make_shared<SourceFile>("", name, std::move(text));
}

void Workspace::edit(SourceFile& buffer, Span span, std::string_view replacement) {
  const bool changedFacts = buffer.edit(span, replacement);
  if (buffer.project_ == nullptr) {
    return;
  }
  if (buffer.role_ == FileRole::Config) {
    state_->forgetConfigs();
  }
  buffer.project_->index().setBuffer(buffer.path_, &buffer);
  if (buffer.project_ != &state_->loose) {
    if (changedFacts) {
      buffer.project_->index().noteChange(buffer.role_);
    } else {
      buffer.project_->index().noteMove(buffer.role_);
    }
    ++state_->revision;
    ++state_->edits;
  }
}

void Workspace::saved(SourceFile& buffer) {
  if (buffer.project_ == nullptr) {
    return;
  }
  if (buffer.document_) {
    buffer.document_->setSavedEncoding(detectEncoding(disk().read(buffer.path_, 4).value_or("")));
  }
  // An editor without file events tells us of changes on disk in no other way.
  state_->configs.clear();
  const bool readByFirstScan = buffer.project_ != &state_->loose && !buffer.project_->index().started();
  if (buffer.role_ == FileRole::Config || (buffer.project_ != &state_->loose && !readByFirstScan)) {
    changed(buffer.path_);
  }
}

void Workspace::close(SourceFile& buffer) {
  if (buffer.project_ == nullptr) {
    return;
  }
  const std::string path = buffer.path_;
  state_->lift(buffer);
  std::erase_if(state_->buffers,
                [&](const std::shared_ptr<SourceFile>& each) { return each.get() == &buffer; });
  state_->dropProjects([&](const Project& project) { return !state_->isNeeded(project); });
  changed(path);
}

std::uint64_t Workspace::revision() const {
  return state_->revision;
}

std::uint64_t Workspace::listingRevision() const {
  return state_->revision - state_->edits;
}

std::shared_ptr<const SourceFile> Workspace::file(const std::string& path) const {
  const SourceFile* open = state_->bufferAt(path);
  for (const std::shared_ptr<SourceFile>& buffer : state_->buffers) {
    if (buffer.get() == open) {
      return buffer;
    }
  }
  auto decoded = readDecoded(disk(), path);
  if (!decoded) {
    return nullptr;
  }
  auto file = std::make_shared<SourceFile>(path, fileNameOf(path), std::move(decoded->text));
  if (file->document_) {
    file->document_->setSavedEncoding(decoded->encoding);
  }
  return file;
}

std::shared_ptr<const Text> Workspace::text(const std::string& path) const {
  if (isOpen(path)) {
    const auto buffer = file(path);
    return {buffer, &buffer->text()};
  }
  auto decoded = readDecoded(disk(), path);
  return decoded ? std::make_shared<const Text>(std::move(decoded->text)) : nullptr;
}

bool Workspace::isOpen(const std::string& path) const {
  return state_->bufferAt(path) != nullptr;
}

std::vector<std::string> Workspace::pathsWithRivalBuffers() const {
  std::vector<std::string> paths;
  for (const std::shared_ptr<SourceFile>& buffer : state_->buffers) {
    const SourceFile* indexed = state_->bufferAt(buffer->path_);
    if (indexed != nullptr && indexed != buffer.get() && indexed->text().bytes() != buffer->text().bytes()) {
      paths.push_back(buffer->path_);
    }
  }
  return paths;
}

bool Workspace::isOutdated(const std::string& path) const {
  const IndexedFile* file = state_->ownerOf(path).index().find(path);
  return file != nullptr && file->saved &&
         file->saved->digest != digestOf(disk().read(path, mostTextBytes).value_or(""));
}

const FileFacts* Workspace::facts(const std::string& path) const {
  const IndexedFile* file = state_->ownerOf(path).index().find(path);
  return file != nullptr ? &file->facts() : nullptr;
}

const Project* Workspace::projectOf(const SourceFile& file) const {
  if (file.project_ == nullptr) {
    return file.path_.empty() ? nullptr : projectOf(file.path_);
  }
  return file.project_ == &state_->loose ? nullptr : file.project_;
}

const Project* Workspace::projectOf(const std::string& path) const {
  const Project& owner = state_->ownerOf(path);
  return &owner == &state_->loose ? nullptr : &owner;
}

std::vector<const Project*> Workspace::projects() const {
  std::vector<const Project*> all;
  for (const auto& entry : state_->projects) {
    all.push_back(entry.second.project.get());
  }
  return all;
}

std::string Workspace::includedFolderOf(const std::string& path) const {
  return std::string(state_->includedAbove(parentOf(path)));
}

std::shared_ptr<const Config> Workspace::configFor(const std::string& path) const {
  std::shared_ptr<const Config> config;
  std::vector<std::string_view> asked;
  const std::uint64_t missesBefore = disk().missCount();
  for (std::string_view folder = parentOf(path); !folder.empty() && !config; folder = parentOf(folder)) {
    if (const auto known = state_->configs.find(folder); known != state_->configs.end()) {
      config = known->second;
      break;
    }
    asked.push_back(folder);
    std::string candidate = joinPath(folder, configFileName);
    if (const auto content = text(candidate)) {
      config = std::make_shared<const Config>(parseConfig(std::move(candidate), content->bytes()));
    }
  }
  if (disk().missCount() != missesBefore) {
    return config;
  }
  for (const std::string_view folder : asked) {
    state_->configs.emplace(folder, config);
  }
  return config;
}

const Asset* Workspace::findAsset(const SourceFile& from, AssetId id) const {
  const Project* project = projectOf(from);
  return project != nullptr ? project->assets().find(id) : nullptr;
}

std::shared_ptr<const SourceFile> Workspace::findClip(const SourceFile& from, AssetId id) const {
  const Asset* asset = findAsset(from, id);
  return asset != nullptr && roleOf(asset->path) == FileRole::Clip ? file(asset->path) : nullptr;
}

std::optional<Workspace::ClipTiming> Workspace::clipTiming(const SourceFile& from, AssetId id) const {
  const Project* project = projectOf(from);
  const ClipFacts* clip = project != nullptr ? project->detailsOf<ClipFacts>(id) : nullptr;
  if (clip == nullptr || !clip->length) {
    return std::nullopt;
  }
  return ClipTiming{*clip->length, clip->loop, clip->fps};
}

} // namespace aetext::project
