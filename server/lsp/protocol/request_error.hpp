#pragma once

#include <stdexcept>
#include <string>

namespace aetext::lsp {

enum class ErrorCode {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  ServerNotInitialized = -32002,
  RequestCancelled = -32800,
  ContentModified = -32801,
  /// The request was well formed but cannot be met. Editors show the message.
  RequestFailed = -32803,
};

/// Thrown by a handler to answer its request with an error.
class RequestError : public std::runtime_error {
public:
  RequestError(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  ErrorCode code() const { return code_; }

private:
  ErrorCode code_;
};

} // namespace aetext::lsp
