#include "lsp/fetcher.hpp"

#include "base/paths.hpp"
#include "base/virtual_paths.hpp"
#include "lsp/session.hpp"

#include <utility>

namespace aetext::lsp {
namespace {

using project::Fetch;

/// Each may be a round trip over a network.
constexpr std::size_t mostOpenRequests = 32;
/// Enough to tell that a file is too large, and far below the limit of a message.
constexpr std::size_t mostFetchedBytes = syntax::maxFileSize + 4;

/// An error, or an answer of the wrong shape, means that it cannot be read.
project::Fetched fetchedFrom(Json result, Fetch::Kind kind) {
  project::Fetched fetched;
  if (kind == Fetch::Kind::File && result.isString()) {
    fetched.bytes = project::bytesOfBase64(result.string());
  } else if (kind == Fetch::Kind::Folder && result.isArray()) {
    auto& entries = fetched.entries.emplace();
    for (const Json entry : result.items()) {
      const std::string_view name = entry["name"].stringOr("");
      if (!name.empty() && name != "." && name != ".." && name == fileNameOf(name)) {
        entries.emplace(name,
                        entry["isFolder"].isTrue() ? project::EntryKind::Folder : project::EntryKind::File);
      }
    }
  }
  return fetched;
}

} // namespace

void Fetcher::fetchMisses(Due due) {
  for (const Fetch& fetch : disk_.takeMisses()) {
    want(fetch, due);
  }
  sendRequests();
}

void Fetcher::expect(const std::string& path) {
  if (disk_.serves(path)) {
    want({path, Fetch::Kind::File}, Due::Later);
  }
}

void Fetcher::runInBackground(std::function<void(const project::Disk&)> work, std::function<void()> done) {
  run(std::make_shared<Job>(Job{disk_.blank(), std::move(work), std::move(done)}));
}

void Fetcher::run(const std::shared_ptr<Job>& job) {
  session_.runInBackground([job] { job->work(job->disk); }, [this, job] { finishOrSupply(job); });
}

void Fetcher::finishOrSupply(const std::shared_ptr<Job>& job) {
  const std::set<Fetch> misses = job->disk.takeMisses();
  if (misses.empty()) {
    job->done();
    return;
  }
  for (const Fetch& fetch : misses) {
    if (auto fetched = disk_.current(fetch)) {
      job->disk.put(fetch, std::move(fetched));
    } else {
      want(fetch, Due::Later);
      pending_[fetch].jobs.push_back(job);
      ++job->filesAwaited;
    }
  }
  if (job->filesAwaited == 0) {
    run(job);
  }
  sendRequests();
}

void Fetcher::reach(const std::string& path, Fetch::Kind kind) {
  if (!disk_.serves(path)) {
    return;
  }
  // News of a new file may come after the file is opened.
  for (const Fetch& listing : disk_.listingsThatLack(path)) {
    expire(listing);
  }
  for (std::string_view folder = parentOf(path); !folder.empty(); folder = parentOf(folder)) {
    want({std::string(folder), Fetch::Kind::Folder}, Due::BeforeMessages);
  }
  want({path, kind}, Due::BeforeMessages);
  sendRequests();
}

void Fetcher::expireFile(const std::string& path) {
  if (!disk_.serves(path)) {
    return;
  }
  expire({path, Fetch::Kind::File});
  for (const Fetch& listing : disk_.listingsThatLack(path)) {
    expire(listing);
  }
  sendRequests();
}

void Fetcher::expireAll(const std::string& path) {
  if (!disk_.serves(path)) {
    return;
  }
  for (auto& [fetch, pending] : pending_) {
    const bool isAffected = isWithin(fetch.path, path) || isWithin(path, fetch.path);
    pending.isOutdated = pending.isOutdated || (pending.isSent && isAffected);
  }
  for (const Fetch& fetch : disk_.fetchedWithin(path)) {
    expire(fetch);
  }
  expire({std::string(parentOf(path)), Fetch::Kind::Folder});
  expireFile(path);
}

/// Listings are fetched again at once, since notifications go by them. Files wait until they are read.
void Fetcher::expire(const Fetch& fetch) {
  if (const auto pending = pending_.find(fetch); pending != pending_.end()) {
    pending->second.isOutdated = pending->second.isSent;
  }
  if (disk_.expire(fetch) && fetch.kind == Fetch::Kind::Folder) {
    want(fetch, Due::BeforeMessages);
  }
}

void Fetcher::want(const Fetch& fetch, Due due) {
  if (disk_.current(fetch)) {
    return;
  }
  const bool isNew = pending_.try_emplace(fetch).second;
  if (due == Due::BeforeMessages && holding_.insert(fetch).second) {
    unsent_.push_front(fetch);
  } else if (isNew) {
    unsent_.push_back(fetch);
  }
}

void Fetcher::sendRequests() {
  while (!unsent_.empty() && openRequests_ < mostOpenRequests) {
    const Fetch fetch = std::move(unsent_.front());
    unsent_.pop_front();
    const auto pending = pending_.find(fetch);
    if (pending == pending_.end() || std::exchange(pending->second.isSent, true)) {
      continue;
    }
    const bool isFile = fetch.kind == Fetch::Kind::File;
    const auto writeParams = [&](JsonWriter& params) {
      params.beginObject().field("uri", uriOfVirtualPath(fetch.path));
      if (isFile) {
        params.field("limit", mostFetchedBytes);
      }
      params.endObject();
    };
    ++openRequests_;
    session_.connection.request(isFile ? "aetext/readFile" : "aetext/readFolder", writeParams,
                                [this, fetch](Json result) { receive(fetch, result); });
  }
}

void Fetcher::receive(const Fetch& fetch, Json result) {
  --openRequests_;
  if (Pending& pending = pending_.at(fetch); std::exchange(pending.isOutdated, false)) {
    pending.isSent = false;
    unsent_.push_front(fetch);
    sendRequests();
    return;
  }
  const auto fetched = std::make_shared<const project::Fetched>(fetchedFrom(result, fetch.kind));
  disk_.put(fetch, fetched);
  const auto finished = pending_.extract(fetch);
  for (const std::shared_ptr<Job>& job : finished.mapped().jobs) {
    job->disk.put(fetch, fetched);
    if (--job->filesAwaited == 0) {
      run(job);
    }
  }
  sendRequests();
  if (holding_.erase(fetch) > 0) {
    // The request that missed it must see the text as it was, before the edits that are queued.
    session_.connection.resumeWaiting();
  }
}

} // namespace aetext::lsp
