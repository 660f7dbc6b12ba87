#include "project/fetched_disk.hpp"

#include "base/paths.hpp"
#include "base/virtual_paths.hpp"

#include <mbedtls/base64.h>

#include <algorithm>
#include <utility>

namespace aetext::project {

std::optional<std::string> FetchedDisk::read(const std::string& path, std::size_t limit) const {
  if (!isVirtualPath(path)) {
    return real_.read(path, limit);
  }
  if (kindOf(path) != EntryKind::File) {
    return std::nullopt;
  }
  const Fetched& file = lookUp({path, Fetch::Kind::File});
  return file.bytes ? std::optional(file.bytes->substr(0, limit)) : std::nullopt;
}

std::optional<std::vector<FolderEntry>> FetchedDisk::list(const std::string& folder) const {
  if (!isVirtualPath(folder)) {
    return real_.list(folder);
  }
  const Fetched& listing = lookUp({folder, Fetch::Kind::Folder});
  if (!listing.entries) {
    return std::nullopt;
  }
  std::vector<FolderEntry> entries;
  entries.reserve(listing.entries->size());
  for (const auto& [name, kind] : *listing.entries) {
    entries.push_back({name, kind});
  }
  return entries;
}

EntryKind FetchedDisk::kindOf(const std::string& path) const {
  if (!isVirtualPath(path)) {
    return real_.kindOf(path);
  }
  if (std::ranges::any_of(folders_, [&](const std::string& folder) { return isWithin(folder, path); })) {
    return EntryKind::Folder;
  }
  const Fetched& listing = lookUp({std::string(parentOf(path)), Fetch::Kind::Folder});
  if (!listing.entries) {
    return EntryKind::Missing;
  }
  const auto entry = listing.entries->find(fileNameOf(path));
  return entry == listing.entries->end() ? EntryKind::Missing : entry->second;
}

std::string FetchedDisk::realPath(const std::string& path) const {
  return isVirtualPath(path) ? normalVirtualPath(path) : real_.realPath(path);
}

const Fetched& FetchedDisk::lookUp(Fetch fetch) const {
  static const Fetched nothing;
  const auto entry = entries_.find(fetch);
  if ((entry == entries_.end() || entry->second.expired) && serves(fetch.path)) {
    misses_.insert(std::move(fetch));
    ++missCount_;
  }
  return entry == entries_.end() ? nothing : *entry->second.fetched;
}

bool FetchedDisk::serves(std::string_view path) const {
  return std::ranges::any_of(
      folders_, [&](const std::string& folder) { return fileSystemOf(folder) == fileSystemOf(path); });
}

FetchedDisk FetchedDisk::blank() const {
  FetchedDisk disk(real_);
  disk.folders_ = folders_;
  return disk;
}

void FetchedDisk::put(const Fetch& fetch, std::shared_ptr<const Fetched> fetched) {
  entries_[fetch] = {std::move(fetched)};
}

std::shared_ptr<const Fetched> FetchedDisk::current(const Fetch& fetch) const {
  const auto entry = entries_.find(fetch);
  return entry == entries_.end() || entry->second.expired ? nullptr : entry->second.fetched;
}

std::set<Fetch> FetchedDisk::takeMisses() {
  return std::exchange(misses_, {});
}

std::vector<Fetch> FetchedDisk::fetchedWithin(const std::string& path) const {
  std::vector<Fetch> found;
  for (auto entry = entries_.lower_bound({path});
       entry != entries_.end() && entry->first.path.starts_with(path); ++entry) {
    if (isWithin(entry->first.path, path)) {
      found.push_back(entry->first);
    }
  }
  return found;
}

std::vector<Fetch> FetchedDisk::listingsThatLack(const std::string& path) const {
  std::vector<Fetch> found;
  for (std::string_view step = path; !parentOf(step).empty(); step = parentOf(step)) {
    const auto entry = entries_.find({std::string(parentOf(step)), Fetch::Kind::Folder});
    if (std::ranges::find(folders_, step) != folders_.end()) {
      break;
    }
    const auto* listing = entry != entries_.end() ? &entry->second.fetched->entries : nullptr;
    if (listing != nullptr && !(*listing && (*listing)->contains(fileNameOf(step)))) {
      found.push_back(entry->first);
    }
  }
  return found;
}

bool FetchedDisk::expire(const Fetch& fetch) {
  const auto entry = entries_.find(fetch);
  if (entry != entries_.end()) {
    entry->second.expired = true;
  }
  return entry != entries_.end();
}

std::optional<std::string> bytesOfBase64(std::string_view digits) {
  std::string bytes(digits.size() / 4 * 3 + 3, '\0');
  std::size_t size = 0;
  if (mbedtls_base64_decode(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), &size,
                            reinterpret_cast<const unsigned char*>(digits.data()), digits.size()) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

} // namespace aetext::project
