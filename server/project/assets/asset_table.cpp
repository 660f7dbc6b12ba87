#include "project/assets/asset_table.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "project/assets/built_ins.hpp"

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

constexpr std::size_t maxListedSharers = 16;

/// `clips copy/a.png`, `a - Copy.png` or `a (2).png`, as file managers name them.
bool isNamedLikeCopy(std::string_view path) {
  const std::string name = '/' + lowerCased(path) + '/';
  const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  for (std::size_t place = 1; place < name.size(); ++place) {
    const std::string_view rest = std::string_view(name).substr(place);
    const bool isWord = rest.starts_with("copy") && !isLetter(name[place - 1]) && !isLetter(rest[4]);
    if (isWord || (rest.starts_with(" (") && rest[2] >= '0' && rest[2] <= '9')) {
      return true;
    }
  }
  return false;
}

/// Of the assets with one id, the one with the least keeps it.
std::pair<std::uint32_t, bool> rankForId(const Asset& asset, const FileIndex& index) {
  const IndexedFile* meta = index.find(asset.metaPath);
  return {meta != nullptr ? meta->knownSince : 0, isNamedLikeCopy(relativeTo(asset.path, index.root()))};
}

} // namespace

AssetTable::AssetTable(const FileIndex& index) : index_(index) {
  for (Asset& asset : builtInAssets()) {
    add(std::move(asset));
  }
  for (const FileIndex::Entry* meta : index.scannedFiles(FileRole::Meta)) {
    if (!meta->second.source.empty()) {
      addAssetsOf(*meta);
    }
  }
  for (const std::string& folder : index.unreadableFolders()) {
    if (folder == index.root() || index.scans(folder)) {
      addUnread({schema::AssetKind::Unknown, folder});
    }
  }
  addPassedOver();
}

void AssetTable::addAssetsOf(const FileIndex::Entry& meta) {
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
    addArtParts(meta, *ids);
  }
}

void AssetTable::addArtParts(const FileIndex::Entry& meta, const MetaFacts& ids) {
  const std::string& source = meta.second.source;
  const IndexedFile* file = index_.find(source);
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
  if (std::ranges::any_of(group, [&](const Asset* other) { return other->metaPath == added.metaPath; })) {
    return;
  }
  const auto rankOf = [&](const Asset* each) { return rankForId(*each, index_); };
  group.insert(std::ranges::upper_bound(group, rankOf(&added), {}, rankOf), &added);
  group.resize(std::min(group.size(), maxListedSharers));
  first->second = group.front();
}

bool AssetTable::isKeptByChance(AssetId id) const {
  const std::span<const Asset* const> group = sharing(id);
  return group.size() > 1 && rankForId(*group[0], index_) == rankForId(*group[1], index_);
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

void AssetTable::addPassedOver() {
  for (const auto& [path, file] : index_.files()) {
    const MetaFacts* ids = file.scanned || file.source.empty() ? nullptr : file.facts().as<MetaFacts>();
    if (ids == nullptr) {
      continue;
    }
    for (const MetaEntry& entry : ids->entries) {
      // The index has no order, yet the answer must not vary.
      std::string& first = passedOver_.try_emplace(entry.id, file.source).first->second;
      first = std::min(first, file.source);
    }
  }
}

std::string_view AssetTable::passedOverFile(AssetId id) const {
  const auto found = passedOver_.find(id);
  return found == passedOver_.end() ? std::string_view() : found->second;
}

} // namespace aetext::project
