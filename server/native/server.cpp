#include "native/server.hpp"

#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "native/log.hpp"
#include "native/programs.hpp"
#include "native/standard_streams.hpp"
#include "native/transport.hpp"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <memory>
#include <thread>
#include <utility>

namespace aetext::native {
namespace {

constexpr std::uint64_t watchMilliseconds = 500;
/// How long a client that has stopped reading may keep us from exiting.
constexpr std::chrono::milliseconds exitPatience{3000};

struct PoolJob {
  uv_work_t request{};
  std::function<void()> work;
  std::function<void()> done;
  std::exception_ptr fault;
};

void requireUv(int status) {
  if (status < 0) {
    throw std::runtime_error(std::string("the event loop failed: ") + uv_strerror(status));
  }
}

/// Joins a session to the libuv loop, which runs on the main thread.
class StdioServer final : public lsp::Host {
public:
  StdioServer(const project::Disk& disk, Log& log) : log_(log), session_(*this, lsp::serverRoutes(), disk) {
    requireUv(uv_loop_init(&loop_));
    loop_.data = this;
    requireUv(uv_async_init(&loop_, &arrival_, [](uv_async_t* handle) { of(handle->loop).serveArrivals(); }));
    requireUv(uv_timer_init(&loop_, &pause_));
    requireUv(uv_timer_init(&loop_, &watch_));
    requireUv(uv_timer_start(
        &watch_, [](uv_timer_t* handle) { of(handle->loop).checkClient(); }, watchMilliseconds,
        watchMilliseconds));
  }

  [[noreturn]] void run() {
    prepareStandardStreams();
    inbox_.start([this] { uv_async_send(&arrival_); });
    while (true) {
      uv_run(&loop_, session_.hasSpareWork() ? UV_RUN_NOWAIT : UV_RUN_ONCE);
      session_.doSpareWork();
      if (outbox_.broken()) {
        quit("The output is closed.");
      }
      if ((inputEnded_ || session_.connection.exitRequested()) && !session_.owesReplies()) {
        outbox_.flush(exitPatience);
        quit(session_.connection.exitRequested() ? "Asked to exit." : "The input has ended.");
      }
    }
  }

  void send(std::string body) override { outbox_.post(std::move(body)); }

  lsp::StopFlag makeStopFlag() override {
    const auto flag = std::make_shared<std::atomic<bool>>(false);
    return {[flag] { *flag = true; }, [flag]() -> bool { return *flag; }};
  }

  void runInBackground(std::function<void()> work, std::function<void()> done) override {
    auto* job = new PoolJob{{}, std::move(work), std::move(done), nullptr};
    job->request.data = job;
    uv_queue_work(&loop_, &job->request, workOnPool, finishOnLoop);
  }

  void runAfterPause(std::function<void()> done) override {
    afterPause_ = std::move(done);
    uv_update_time(&loop_);
    requireUv(uv_timer_start(&pause_, endPause, lsp::pauseMilliseconds, 0));
  }

  std::size_t mostJobs() const override { return mostJobs_; }

  bool logs(lsp::LogLevel level) const override { return log_.takes(level); }
  void log(lsp::LogLevel level, std::string_view message) override { log_.write(level, message); }

  void watchProcess(std::int64_t id) override {
    if (id > 0 && id <= std::numeric_limits<int>::max()) {
      clientProcesses_.push_back(static_cast<int>(id));
    }
  }

  std::string programPath() const override { return ownPath(); }

private:
  static StdioServer& of(uv_loop_t* loop) { return *static_cast<StdioServer*>(loop->data); }

  static void endPause(uv_timer_t* handle) {
    std::exchange(of(handle->loop).afterPause_, nullptr)();
    // Or the loop would now wait for input, though there may be spare work.
    uv_stop(handle->loop);
  }

  static void workOnPool(uv_work_t* request) {
    auto& job = *static_cast<PoolJob*>(request->data);
    try {
      job.work();
    } catch (const std::exception&) {
      job.fault = std::current_exception();
    }
  }

  static void finishOnLoop(uv_work_t* request, int /*status*/) {
    const std::unique_ptr<PoolJob> job(static_cast<PoolJob*>(request->data));
    if (job->fault) {
      lsp::isolateFaults(of(request->loop), "A background job", [&] { std::rethrow_exception(job->fault); });
    }
    job->done();
  }

  /// Looks for new messages after each one served, as they may cancel or overtake those that are queued.
  void serveArrivals() {
    do {
      Inbox::Delivery delivery = inbox_.take();
      inputEnded_ = delivery.ended;
      for (lsp::Frame& frame : delivery.frames) {
        lsp::isolateFaults(*this, "Reading a message",
                           [&] { session_.connection.receive(std::move(frame)); });
      }
    } while (session_.serveNext() && !outbox_.broken());
  }

  void checkClient() {
    const auto isGone = [](int id) { return uv_kill(id, 0) == UV_ESRCH; };
    if (std::any_of(clientProcesses_.begin(), clientProcesses_.end(), isGone)) {
      quit("The editor's process is gone.");
    }
    if (outbox_.broken() || outputIsClosed()) {
      quit("The output is closed.");
    }
  }

  [[noreturn]] void quit(std::string_view reason) {
    log(lsp::LogLevel::Info, reason);
    std::_Exit(session_.connection.exitCode());
  }

  Log& log_;
  /// Twice the cores, so that the pool has work while results are merged.
  const std::size_t mostJobs_ = std::max(std::thread::hardware_concurrency(), 2U) * 2;
  uv_loop_t loop_{};
  uv_async_t arrival_{};
  uv_timer_t watch_{};
  uv_timer_t pause_{};
  std::function<void()> afterPause_;
  Inbox inbox_;
  Outbox outbox_;
  lsp::Session session_;
  bool inputEnded_ = false;
  std::vector<int> clientProcesses_;
};

} // namespace

void serveStandardStreams(const project::Disk& disk, const cli::ServerOptions& options) {
  Log log(options.logLevel, options.logFile);
  StdioServer server(disk, log);
  if (options.clientProcess) {
    server.watchProcess(*options.clientProcess);
  }
  server.run();
}

} // namespace aetext::native
