#include "lsp/picture_queue.hpp"

#include "lsp/session.hpp"

#include <utility>

namespace aetext::lsp {

void PictureQueue::answer(std::shared_ptr<Reply> reply, std::span<const project::Asset> sprites,
                          project::PictureSize size, WriteResult write) {
  if (sprites.empty()) {
    reply->succeed([&](JsonWriter& result) { write({}, result); });
    return;
  }
  Request request{std::move(reply), size, std::move(write), Pictures(sprites.size()), {}};
  for (std::size_t place = 0; place < sprites.size(); ++place) {
    FileCells& file = request.filesLeft[sprites[place].path];
    file.cells.push_back(sprites[place].cell);
    file.places.push_back(place);
    session_.fetcher.expect(sprites[place].path);
  }
  requests_.push_back(std::move(request));
  advance();
}

void PictureQueue::advance() {
  while (!running_ && !requests_.empty()) {
    if (requests_.front().reply->sent()) {
      // It was cancelled.
      requests_.pop_front();
    } else {
      startJob();
    }
  }
}

void PictureQueue::startJob() {
  running_ = true;
  const Request& first = requests_.front();
  const auto file = first.filesLeft.begin();
  // If the job should throw, the sprites of this file have no pictures.
  const auto cut = std::make_shared<Pictures>();
  const auto work = [cut, cache = cache_, path = file->first, cells = file->second.cells, size = first.size](
                        const project::Disk& disk) { *cut = cache->cut(disk, path, cells, size); };
  session_.fetcher.runInBackground(work, [this, cut] {
    running_ = false;
    Request request = std::move(requests_.front());
    requests_.pop_front();
    const auto done = request.filesLeft.extract(request.filesLeft.begin());
    for (std::size_t index = 0; index < cut->size(); ++index) {
      request.pictures[done.mapped().places[index]] = std::move((*cut)[index]);
    }
    if (request.filesLeft.empty()) {
      advance();
      request.reply->succeed([&](JsonWriter& result) { request.write(request.pictures, result); });
    } else {
      requests_.push_back(std::move(request));
      advance();
    }
  });
}

} // namespace aetext::lsp
