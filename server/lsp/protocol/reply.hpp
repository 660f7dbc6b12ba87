#pragma once

#include "base/json_writer.hpp"
#include "lsp/host.hpp"
#include "lsp/protocol/request_error.hpp"

#include <optional>

namespace aetext::lsp {

/// The duty to answer one request exactly once: a second answer is dropped, and destroying it unanswered
/// sends an error.
class Reply {
public:
  /// `id` is JSON text, so that it goes back with its type intact.
  Reply(Host& host, std::string id) : host_(host), id_(std::move(id)) {}
  Reply(const Reply&) = delete;
  Reply& operator=(const Reply&) = delete;
  ~Reply();

  const std::string& id() const { return id_; }
  bool sent() const { return sent_; }

  /// Runs `then` once there is an answer, such as that to a cancellation.
  void whenSent(std::function<void()> then) { whenSent_ = std::move(then); }

  /// The result is what `write` writes, or null if that is nothing. If it throws, the duty remains.
  void succeed(const std::function<void(JsonWriter&)>& write);
  void fail(ErrorCode code, std::string_view message);

  /// Keeps an answer from the client until `release` or `withdraw`.
  void hold() { held_.emplace(); }
  void release();
  /// Ends the duty that is held without an answer, as a new `Reply` takes it over.
  void withdraw();

private:
  JsonWriter begin() const;
  void finish(JsonWriter& message);

  Host& host_;
  std::string id_;
  bool sent_ = false;
  std::optional<std::string> held_;
  std::function<void()> whenSent_;
};

} // namespace aetext::lsp
