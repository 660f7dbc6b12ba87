#include "project/asset_table.hpp"

#include "project/built_ins.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

constexpr std::size_t maxListedSharers = 16;

} // namespace

AssetTable::AssetTable(const FileIndex& index) {
  for (Asset& asset : builtInAssets()) {
    add(std::move(asset));
  }
  for (const FileIndex::Entry* meta : index.scannedFiles(FileRole::Meta)) {
    if (!meta->second.source.empty()) {
      addAssetsOf(*meta, index);
    }
  }
  for (const std::string& folder : index.unreadableFolders()) {
    if (folder == index.root() || index.scans(folder)) {
      addUnread({schema::AssetKind::Unknown, folder});
    }
  }
  addPassedOver(index);
}

void AssetTable::addAssetsOf(const FileIndex::Entry& meta, const FileIndex& index) {
  const std::string& source = meta.second.source;
  const schema::AssetKind kind = schema::assetKindOf(source);
  const bool isArt = kind == schema::AssetKind::Sprite && roleOf(source) == FileRole::Art;
  const MetaFacts* ids = meta.second.facts().as<MetaFacts>();
  if (ids == nullptr) {
    addUnread({isArt ? schema::AssetKind::Unknown : kind, meta.first});
    return;
  }
  for (const MetaEntry& entry : ids->entries) {
    schema::AssetKind entryKind = kind;
    if (!entry.part.empty() && (isArt || kind != schema::AssetKind::Sprite)) {
      entryKind = isArt ? artPartKind(entry.part) : schema::AssetKind::Unknown;
    }
    add({entry.id, entryKind, source, entry.part, meta.first, entry.idSpan, entry.cell});
  }
  if (isArt && !ids->entries.empty()) {
    addArtParts(meta, *ids, index);
  }
}

void AssetTable::addArtParts(const FileIndex::Entry& meta, const MetaFacts& ids, const FileIndex& index) {
  const std::string& source = meta.second.source;
  const IndexedFile* file = index.find(source);
  const ArtFacts* art = file != nullptr ? file->facts().as<ArtFacts>() : nullptr;
  if (art == nullptr || art->isLfsPointer) {
    addUnread({schema::AssetKind::Sprite, source, art != nullptr});
    addUnread({schema::AssetKind::Clip, source, art != nullptr});
    return;
  }
  std::set<std::string_view> listed;
  for (const MetaEntry& entry : ids.entries) {
    listed.insert(entry.part);
  }
  for (const ArtPart& part : art->parts) {
    if (!listed.contains(part.name)) {
      add({.id = artPartId(ids.entries.front().id, part.name),
           .kind = artPartKind(part.name),
           .path = source,
           .part = part.title,
           .metaPath = meta.first,
           .certain = part.certain});
    }
  }
}

void AssetTable::add(Asset asset) {
  const Asset& added = all_.emplace_back(std::move(asset));
  if (added.part.empty()) {
    byPath_.emplace(added.path, &added);
  }
  const auto [first, isNew] = byId_.emplace(added.id, &added);
  if (isNew || first->second->metaPath == added.metaPath) {
    return;
  }
  std::vector<const Asset*>& group = shared_.try_emplace(added.id, 1, first->second).first->second;
  if (group.size() < maxListedSharers && group.back()->metaPath != added.metaPath) {
    group.push_back(&added);
  }
}

const Asset* AssetTable::find(AssetId id) const {
  const auto found = byId_.find(id);
  return found == byId_.end() ? nullptr : found->second;
}

const Asset* AssetTable::ofFile(std::string_view path) const {
  const auto found = byPath_.find(path);
  return found == byPath_.end() ? nullptr : found->second;
}

std::span<const Asset* const> AssetTable::sharing(AssetId id) const {
  const auto found = shared_.find(id);
  return found == shared_.end() ? std::span<const Asset* const>() : found->second;
}

void AssetTable::addUnread(UnreadSource source) {
  if (std::ranges::find(unread_, source.kind, &UnreadSource::kind) == unread_.end()) {
    unread_.push_back(std::move(source));
  }
}

const UnreadSource* AssetTable::unreadSourceOf(schema::AssetKind wanted) const {
  const auto found =
      std::ranges::find_if(unread_, [&](const UnreadSource& source) { return mayBe(source.kind, wanted); });
  return found == unread_.end() ? nullptr : &*found;
}

void AssetTable::addPassedOver(const FileIndex& index) {
  for (const auto& [path, file] : index.files()) {
    const MetaFacts* ids = file.scanned || file.source.empty() ? nullptr : file.facts().as<MetaFacts>();
    for (std::size_t entry = 0; ids != nullptr && entry < ids->entries.size(); ++entry) {
      // The index has no order, yet the answer must not vary.
      std::string& first = passedOver_.try_emplace(ids->entries[entry].id, file.source).first->second;
      first = std::min(first, file.source);
    }
  }
}

std::string_view AssetTable::passedOverFile(AssetId id) const {
  const auto found = passedOver_.find(id);
  return found == passedOver_.end() ? std::string_view() : found->second;
}

} // namespace aetext::project
