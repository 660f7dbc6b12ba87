#pragma once

#include "lsp/protocol/reply.hpp"
#include "project/assets/pictures.hpp"

#include <deque>

namespace aetext::lsp {

class Session;

/// Answers the requests that need pictures, which are decoded off the loop. One job runs at a time, and has
/// the cache to itself. A job takes one file, and requests take turns, so a hover never waits for a whole
/// timeline.
class PictureQueue {
public:
  /// One for each sprite that was asked for.
  using Pictures = std::vector<std::optional<project::Picture>>;
  using WriteResult = std::function<void(const Pictures&, JsonWriter&)>;

  explicit PictureQueue(Session& session) : session_(session) {}

  /// Without any sprite, the answer goes at once. Otherwise `write` runs later, and must own what it reads.
  void answer(std::shared_ptr<Reply> reply, std::span<const project::Asset> sprites,
              project::PictureSize size, WriteResult write);
  bool busy() const { return running_; }

private:
  /// The sprites of one file, and the place of each in the answer.
  struct FileCells {
    std::vector<std::optional<project::CellRect>> cells;
    std::vector<std::size_t> places;
  };
  struct Request {
    std::shared_ptr<Reply> reply;
    project::PictureSize size;
    WriteResult write;
    Pictures pictures;
    std::map<std::string, FileCells> filesLeft;
  };

  void advance();
  void startJob();

  Session& session_;
  std::shared_ptr<project::PictureCache> cache_ = std::make_shared<project::PictureCache>();
  /// The running job is for the first.
  std::deque<Request> requests_;
  bool running_ = false;
};

} // namespace aetext::lsp
