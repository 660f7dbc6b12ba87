#include "lsp/connection.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace aetext::lsp {
namespace {

/// How far an urgent request may jump the queue.
constexpr std::size_t overtakingReach = 32;

/// Logs how long a message took.
class Stopwatch {
public:
  Stopwatch(Host& host, std::string_view method)
      : host_(host), method_(host.logs(LogLevel::Debug) ? method : "") {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() {
    if (!method_.empty()) {
      const auto taken = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start_);
      host_.log(LogLevel::Debug, method_ + " took " + std::to_string(taken.count()) + " us");
    }
  }

private:
  using Clock = std::chrono::steady_clock;

  Host& host_;
  std::string method_;
  Clock::time_point start_ = Clock::now();
};

} // namespace

void isolateFaults(Host& host, std::string_view what, const std::function<void()>& action) {
  try {
    action();
  } catch (const RequestError& error) {
    host.log(LogLevel::Warning, std::string(what) + " was ignored: " + error.what());
  } catch (const JsonShapeError& error) {
    host.log(LogLevel::Warning, std::string(what) + " was ignored: " + error.what());
  } catch (const std::exception& fault) {
    host.log(LogLevel::Error, std::string(what) + " failed: " + fault.what());
  }
}

Connection::Connection(Host& host, Session& session, Fetcher& fetcher, const Routes& routes)
    : host_(host), session_(session), fetcher_(fetcher), routes_(routes) {}

void Connection::receive(Frame frame) {
  if (exitRequested_) {
    return;
  }
  if (frame.kind == Frame::Kind::TooLarge) {
    refuse("null", ErrorCode::InvalidRequest, "The message is larger than 256 MiB.");
  } else if (frame.kind == Frame::Kind::BadHeader) {
    refuse("null", ErrorCode::ParseError, "The header has no valid Content-Length.");
  } else if (std::optional<JsonDocument> document = JsonDocument::parse(std::move(frame.body))) {
    classify(std::move(*document));
  } else {
    refuse("null", ErrorCode::ParseError, "The message is not valid JSON.");
  }
}

void Connection::classify(JsonDocument document) {
  const Json root = document.root();
  const Json id = root["id"];
  const bool validId = id.isString() || id.isNumber();
  const std::string idText = validId ? id.text() : "null";
  const std::string_view method = root["method"].stringOr("");

  if (!root["method"].exists() && (root["result"].exists() || root["error"].exists())) {
    queue_.push_back({std::move(document)});
  } else if (document.tooDeep()) {
    refuse(idText, ErrorCode::InvalidRequest, "The message is nested too deeply.");
  } else if (method.empty() || (id.exists() && !validId)) {
    refuse(idText, ErrorCode::InvalidRequest,
           "A message is an object with a `method`, and a request's `id` is a number or a string.");
  } else if (validId) {
    auto reply = std::make_shared<Reply>(host_, idText);
    unanswered_[idText] = reply;
    const auto route = routes_.requests.find(method);
    queue_.push_back({std::move(document), method, std::move(reply),
                      route == routes_.requests.end() ? nullptr : &route->second});
  } else if (method == "$/cancelRequest") {
    cancel(root["params"]["id"]);
  } else {
    queue_.push_back({std::move(document), method});
  }
}

void Connection::refuse(std::string id, ErrorCode code, const std::string& reason) {
  host_.log(LogLevel::Warning, reason);
  queue_.push_back(
      {{}, {}, std::make_shared<Reply>(host_, std::move(id)), nullptr, RequestError(code, reason)});
}

void Connection::cancel(Json id) {
  const auto found = unanswered_.find(id.text());
  if (found == unanswered_.end()) {
    return;
  }
  if (const std::shared_ptr<Reply> reply = found->second.lock()) {
    reply->fail(ErrorCode::RequestCancelled, "The request was cancelled.");
  }
  unanswered_.erase(found);
  std::erase_if(waiting_, [](const Message& message) { return message.reply->sent(); });
}

bool Connection::serveNext() {
  std::optional<Message> next = takeNext();
  if (!next) {
    return false;
  }
  Message& message = *next;
  const Stopwatch stopwatch(host_, message.method);
  if (message.reply) {
    serveRequest(std::move(message));
  } else if (message.method.empty()) {
    serveResponse(message.document.root());
  } else {
    serveNotification(message);
  }
  return true;
}

bool Connection::inBurst() const {
  if (queue_.empty()) {
    return false;
  }
  const Message& next = queue_[nextIndex()];
  return !next.reply || (next.route != nullptr && next.route->pace == Pace::Urgent);
}

std::size_t Connection::nextIndex() const {
  const auto paceAt = [&](std::size_t index) {
    const bool routed = index < queue_.size() && queue_[index].route != nullptr;
    return routed ? queue_[index].route->pace : Pace::Ordinary;
  };
  std::size_t index = 0;
  while (index < overtakingReach && paceAt(index) == Pace::WholeFile) {
    ++index;
  }
  return paceAt(index) == Pace::Urgent ? index : 0;
}

void Connection::runPreparation(Message& message) {
  if (!running() || std::exchange(message.isPrepared, true)) {
    return;
  }
  if (const auto route = routes_.preparations.find(message.method); route != routes_.preparations.end()) {
    try {
      route->second(session_, message.params());
    } catch (const JsonShapeError&) {
      // The message's handler meets the same fault, and tells of it.
      return;
    }
  }
}

std::optional<Connection::Message> Connection::takeNext() {
  if (!queue_.empty() && !isHeld()) {
    runPreparation(queue_.front());
  }
  const auto isResponse = [](const Message& message) { return !message.reply && message.method.empty(); };
  const auto next = isHeld() ? std::find_if(queue_.begin(), queue_.end(), isResponse)
                             : queue_.begin() + static_cast<std::ptrdiff_t>(nextIndex());
  if (next == queue_.end()) {
    return std::nullopt;
  }
  Message message = std::move(*next);
  queue_.erase(next);
  return message;
}

void Connection::serveRequest(Message message) {
  try {
    admit(message);
  } catch (const RequestError& error) {
    unanswered_.erase(message.reply->id());
    message.reply->fail(error.code(), error.what());
  }
  if (message.reply->sent()) {
    return;
  }
  if (const auto prepare = message.route->prepare) {
    isolateFaults(host_, message.method, [&] { prepare(session_, message.params()); });
  }
  answer(std::move(message));
}

void Connection::admit(const Message& message) const {
  if (message.refusal) {
    throw RequestError(*message.refusal);
  }
  if (phase_ == Phase::ShutDown) {
    throw RequestError(ErrorCode::InvalidRequest, "The server has been shut down.");
  }
  if (phase_ == Phase::Starting && message.method != "initialize") {
    throw RequestError(ErrorCode::ServerNotInitialized, "The first request must be `initialize`.");
  }
  if (phase_ == Phase::Running && message.method == "initialize") {
    throw RequestError(ErrorCode::InvalidRequest, "The server is initialized already.");
  }
  if (message.route == nullptr) {
    throw RequestError(ErrorCode::MethodNotFound, "Unknown method `" + std::string(message.method) + "`.");
  }
}

void Connection::answer(Message message) {
  const std::shared_ptr<Reply> reply = message.reply;
  reply->hold();
  missesBeforeAttempt_ = fetcher_.disk().missCount();
  const bool waits = !attempt(message);
  const bool hasMissed = attemptHasMissed();
  missesBeforeAttempt_.reset();
  if (hasMissed) {
    reply->withdraw();
    message.reply = std::make_shared<Reply>(host_, reply->id());
    unanswered_[reply->id()] = message.reply;
    fetcher_.fetchMisses(Fetcher::Due::BeforeMessages);
  }
  reply->release();
  if (waits || hasMissed) {
    waiting_.push_back(std::move(message));
  }
}

bool Connection::attemptHasMissed() const {
  return missesBeforeAttempt_ && *missesBeforeAttempt_ != fetcher_.disk().missCount();
}

bool Connection::mustWait(const Message& message) const {
  const RequestRoute& route = *message.route;
  if (route.waitsWhile != nullptr && route.waitsWhile(session_, message.params())) {
    return true;
  }
  return routes_.allWaitWhile != nullptr && message.method != "shutdown" &&
         routes_.allWaitWhile(session_, message.params(), route.pace);
}

bool Connection::attempt(const Message& message) {
  const std::shared_ptr<Reply>& reply = message.reply;
  try {
    const RequestRoute& route = *message.route;
    if (mustWait(message)) {
      return false;
    }
    if (route.start != nullptr) {
      // It stays among the unanswered, where a cancellation finds it, until the next of its kind.
      std::erase_if(unanswered_, [](const auto& entry) { return entry.second.expired(); });
      route.start(session_, message.params(), reply);
      return true;
    }
    reply->succeed([&](JsonWriter& result) { route.handle(session_, message.params(), result); });
    if (message.method == "initialize") {
      phase_ = Phase::Running;
    } else if (message.method == "shutdown") {
      phase_ = Phase::ShutDown;
    }
  } catch (const RequestError& error) {
    reply->fail(error.code(), error.what());
  } catch (const JsonShapeError& error) {
    reply->fail(ErrorCode::InvalidParams, error.what());
  } catch (const std::exception& fault) {
    host_.log(LogLevel::Error, "Request " + reply->id() + " failed: " + fault.what());
    reply->fail(ErrorCode::InternalError, fault.what());
  }
  unanswered_.erase(reply->id());
  return true;
}

void Connection::serveNotification(const Message& message) {
  if (message.method == "exit") {
    exitRequested_ = true;
    return;
  }
  const auto handlers = routes_.notifications.equal_range(message.method);
  for (auto route = handlers.first; route != handlers.second && running(); ++route) {
    isolateFaults(host_, message.method, [&] { route->second(session_, message.params()); });
  }
}

void Connection::serveResponse(Json response) {
  if (const auto awaited = awaitedResults_.extract(response["id"].text()); awaited && running()) {
    isolateFaults(host_, "A response", [&] { awaited.mapped()(response["result"]); });
  }
}

bool Connection::hasWaiting(std::string_view method) const {
  return std::any_of(waiting_.begin(), waiting_.end(),
                     [&](const Message& message) { return message.method == method; });
}

void Connection::resumeWaiting() {
  if (isHeld()) {
    return;
  }
  for (Message& message : std::exchange(waiting_, {})) {
    answer(std::move(message));
  }
}

void Connection::dropWaiting(const std::function<bool(Json)>& outdated) {
  for (const Message& message : waiting_) {
    if (outdated(message.params())) {
      unanswered_.erase(message.reply->id());
      message.reply->fail(ErrorCode::ContentModified, "The document changed before the answer was ready.");
    }
  }
  std::erase_if(waiting_, [](const Message& message) { return message.reply->sent(); });
}

void Connection::notify(std::string_view method, const WriteParams& write) {
  send(std::nullopt, method, write);
}

void Connection::request(std::string_view method, const WriteParams& write, OnResult onResult) {
  ++lastRequestId_;
  if (onResult) {
    awaitedResults_.emplace(std::to_string(lastRequestId_), std::move(onResult));
  }
  send(lastRequestId_, method, write);
}

void Connection::send(std::optional<std::int64_t> id, std::string_view method, const WriteParams& write) {
  if (attemptHasMissed()) {
    return;
  }
  JsonWriter message;
  message.beginObject().field("jsonrpc", "2.0");
  if (id) {
    message.field("id", *id);
  }
  message.field("method", method);
  if (write) {
    write(message.key("params"));
  }
  host_.send(message.endObject().take());
}

} // namespace aetext::lsp
