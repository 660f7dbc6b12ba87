#pragma once

#include "lsp/fetcher.hpp"
#include "lsp/protocol/framing.hpp"
#include "lsp/protocol/reply.hpp"
#include "lsp/routes.hpp"

#include <deque>
#include <map>

namespace aetext::lsp {

/// JSON-RPC, and the protocol's life cycle: queues what the client sends, and hands it to the routes.
class Connection {
public:
  using WriteParams = std::function<void(JsonWriter&)>;
  /// The result is absent if the client answered with an error.
  using OnResult = std::function<void(Json result)>;

  Connection(Host& host, Session& session, Fetcher& fetcher, const Routes& routes);

  /// Queues a message. Only a cancellation takes effect at once.
  void receive(Frame frame);
  /// Serves one queued message. False if there was none, or all are held until files arrive.
  bool serveNext();
  /// Whether the next message is a notification or an urgent request, which other work should not hold up.
  bool inBurst() const;

  /// Serves the requests that were set aside and need wait no longer.
  void resumeWaiting();
  /// Fails with `ContentModified` the waiting requests whose params are `outdated`.
  void dropWaiting(const std::function<bool(Json params)>& outdated);

  void notify(std::string_view method, const WriteParams& write);
  void request(std::string_view method, const WriteParams& write = {}, OnResult onResult = {});

  /// Between `initialize` and `shutdown`.
  bool running() const { return phase_ == Phase::Running; }
  bool hasWaiting() const { return !waiting_.empty(); }
  bool hasWaiting(std::string_view method) const;
  bool exitRequested() const { return exitRequested_; }
  /// 0 only after a `shutdown`, as the protocol asks.
  int exitCode() const { return phase_ == Phase::ShutDown ? 0 : 1; }

private:
  enum class Phase : std::uint8_t { Starting, Running, ShutDown };

  struct Message {
    JsonDocument document;
    /// Empty for a response.
    std::string_view method;
    /// Set for a request, and for anything that must be refused.
    std::shared_ptr<Reply> reply;
    const RequestRoute* route = nullptr;
    std::optional<RequestError> refusal;
    bool isPrepared = false;

    Json params() const { return document.root()["params"]; }
  };

  void classify(JsonDocument document);
  void refuse(std::string id, ErrorCode code, const std::string& reason);
  void cancel(Json id);
  std::size_t nextIndex() const;
  bool isHeld() const { return running() && fetcher_.holdsMessages(); }
  void runPreparation(Message& message);
  std::optional<Message> takeNext();
  void serveRequest(Message message);
  void admit(const Message& message) const;
  void answer(Message message);
  bool mustWait(const Message& message) const;
  /// False if the request has to wait.
  bool attempt(const Message& message);
  bool attemptHasMissed() const;
  void serveNotification(const Message& message);
  void serveResponse(Json response);
  void send(std::optional<std::int64_t> id, std::string_view method, const WriteParams& write);

  Host& host_;
  Session& session_;
  Fetcher& fetcher_;
  const Routes& routes_;
  Phase phase_ = Phase::Starting;
  bool exitRequested_ = false;
  /// Set while a request's handler runs.
  std::optional<std::uint64_t> missesBeforeAttempt_;

  std::deque<Message> queue_;
  std::vector<Message> waiting_;
  /// The queued and the waiting requests, by id.
  std::unordered_map<std::string, std::weak_ptr<Reply>> unanswered_;

  std::int64_t lastRequestId_ = 0;
  std::map<std::string, OnResult> awaitedResults_;
};

/// Runs `action`, and logs what it throws as a fault in `what`.
void isolateFaults(Host& host, std::string_view what, const std::function<void()>& action);

} // namespace aetext::lsp
