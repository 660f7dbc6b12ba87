#include "lsp/protocol/reply.hpp"

#include <utility>

namespace aetext::lsp {

Reply::~Reply() {
  fail(ErrorCode::InternalError, "The server dropped this request.");
}

void Reply::succeed(const std::function<void(JsonWriter&)>& write) {
  if (sent()) {
    return;
  }
  JsonWriter message = begin();
  write(message.key("result"));
  if (message.awaitsValue()) {
    message.null();
  }
  finish(message);
}

void Reply::fail(ErrorCode code, std::string_view message) {
  if (sent()) {
    return;
  }
  JsonWriter error = begin();
  error.beginObject("error").field("code", static_cast<int>(code)).field("message", message).endObject();
  finish(error);
}

JsonWriter Reply::begin() const {
  JsonWriter message;
  message.beginObject().field("jsonrpc", "2.0").key("id").raw(id_);
  return message;
}

void Reply::release() {
  if (std::string answer = std::exchange(held_, std::nullopt).value_or(""); !answer.empty()) {
    host_.send(std::move(answer));
  }
}

void Reply::withdraw() {
  fail(ErrorCode::RequestCancelled, {});
  held_.reset();
}

void Reply::finish(JsonWriter& message) {
  if (std::exchange(sent_, true)) {
    return;
  }
  if (held_) {
    held_ = message.endObject().take();
  } else {
    host_.send(message.endObject().take());
  }
  if (whenSent_) {
    whenSent_();
  }
}

} // namespace aetext::lsp
