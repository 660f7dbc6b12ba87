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

void Reply::finish(JsonWriter& message) {
  if (Host* host = std::exchange(host_, nullptr)) {
    host->send(message.endObject().take());
    if (whenSent_) {
      whenSent_();
    }
  }
}

} // namespace aetext::lsp
