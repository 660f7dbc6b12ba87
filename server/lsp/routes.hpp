#pragma once

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "lsp/protocol/request_error.hpp"

#include <map>
#include <memory>
#include <unordered_map>

namespace aetext::lsp {

class Reply;
class Session;

/// Writes one JSON value as the result, or nothing for null, or throws a `RequestError`. Whatever else it
/// throws fails this request alone.
using RequestHandler = void (*)(Session& session, Json params, JsonWriter& result);
using NotificationHandler = void (*)(Session& session, Json params);

/// An Urgent request overtakes the WholeFile requests that are queued just before it.
enum class Pace : std::uint8_t { Ordinary, Urgent, WholeFile };

struct RequestRoute {
  RequestHandler handle = nullptr;
  Pace pace = Pace::Ordinary;
  /// While this holds the request is set aside, and others are served. It is asked again whenever the
  /// session has settled.
  bool (*waitsWhile)(const Session& session, Json params) = nullptr;
  /// Runs once, before anything else: it starts the work that the request may have to wait for.
  void (*prepare)(Session& session, Json params) = nullptr;
  /// In place of `handle`, for a request that may be answered later, once a background job is done.
  void (*start)(Session& session, Json params, const std::shared_ptr<Reply>& reply) = nullptr;
};

/// Which handler serves which method. The names must be literals.
struct Routes {
  std::unordered_map<std::string_view, RequestRoute> requests;
  /// A notification may have several handlers, which run in the order they were added.
  std::multimap<std::string_view, NotificationHandler> notifications;
  /// Each runs when its message is next in turn, which then waits for the files that it has asked for.
  std::map<std::string_view, NotificationHandler> preparations;
  /// As `RequestRoute::waitsWhile`, for every request but `shutdown`.
  bool (*allWaitWhile)(const Session& session, Json params, Pace pace) = nullptr;
  /// Run, in order, once a burst of notifications or a background job is over: the time to start jobs and to
  /// tell the client what has changed. They run often, so they must be quick when there is nothing to do.
  std::vector<void (*)(Session& session)> whenSettled;
};

} // namespace aetext::lsp
