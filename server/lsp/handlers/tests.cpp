#include "features/tests/runner.hpp"
#include "features/tests/saved_runs.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"
#include "lsp/protocol/traces.hpp"
#include "project/tests/suite_loader.hpp"

#include <set>

namespace aetext::lsp {
namespace {

Target testFileOf(const Session& session, Json params) {
  Target target = session.target(params);
  if (!project::holdsTests(*target.file)) {
    throw RequestError(ErrorCode::RequestFailed, "The text is not a file of tests.");
  }
  return target;
}

std::string_view blockWordOf(const language::TestCase& test) {
  const auto* claim = std::get_if<language::Claim>(&test.body);
  if (claim == nullptr) {
    return "test";
  }
  return claim->kind == language::ClaimKind::Never ? "never" : "can";
}

void onListTests(Session& session, Json params, JsonWriter& result) {
  const Target target = testFileOf(session, params);
  const project::LoadedSuite loaded = project::loadSuite(session.workspace, *target.file);
  result.beginArray();
  for (const language::TestCase& test : loaded.suite.cases) {
    result.beginObject().field("name", test.name).field("kind", blockWordOf(test));
    target.positions.writeRange(result.key("range"), test.span).endObject();
  }
  result.endArray();
}

/// One `aetext/runTests`. It keeps what it needs of the texts, which may be edited while the tests run.
class TestBatch : public std::enable_shared_from_this<TestBatch> {
public:
  TestBatch(Session& session, const Target& target, Json params, std::shared_ptr<Reply> reply)
      : session_(session), reply_(std::move(reply)),
        plan_(features::planTests(session.workspace, *target.file)),
        text_(std::string(target.file->text().bytes())), controllerJson_(describeController()),
        wantsTraces_(params["withTraces"].isTrue()) {
    choose(params["names"]);
  }

  void start() {
    reply_->whenSent(stop_.raise);
    for (std::size_t job = 0; job < session_.host.mostJobs(); ++job) {
      advance();
    }
  }

private:
  struct Entry {
    std::size_t index = 0;
    /// As it stays if the job throws.
    features::TestResult result;
  };

  void choose(Json names) {
    std::set<std::string> wanted;
    for (const Json name : names ? names.items() : std::vector<Json>()) {
      wanted.insert(name.string());
    }
    for (std::size_t index = 0; index < plan_.suite.cases.size(); ++index) {
      const language::TestCase& test = plan_.suite.cases[index];
      if (!names || wanted.contains(test.name)) {
        entries_.push_back(
            {index, {features::TestStatus::Undecided, test.head, "The test could not be run."}});
      }
    }
  }

  /// A job runs one test, so that the index and the pictures get their turns.
  void advance() {
    if (finished_ == entries_.size()) {
      reply_->succeed([this](JsonWriter& result) { write(result); });
    }
    if (started_ == entries_.size() || reply_->sent()) {
      return;
    }
    const auto work = [this, entry = &entries_[started_++]] {
      entry->result = features::runTest(plan_, entry->index, stop_.isRaised);
    };
    session_.runInBackground(work, [self = shared_from_this()] {
      ++self->finished_;
      self->advance();
    });
  }

  std::string describeController() const {
    JsonWriter out;
    if (!plan_.rig) {
      return out.null().take();
    }
    Locations locations(session_);
    const Locations::File& file = locations.file(plan_.controllerPath);
    out.beginObject().field("uri", file.uri).key("transitions");
    return file.positions.writeRanges(out, plan_.transitionSpans).endObject().take();
  }

  void write(JsonWriter& out) const {
    const Positions positions(text_, session_.client.columnUnit);
    out.beginObject().key("controller").raw(controllerJson_);
    if (!plan_.errors.empty()) {
      out.field("errors", plan_.errorText);
    }
    out.beginArray("results");
    for (const auto& [index, result] : entries_) {
      out.beginObject().field("name", plan_.suite.cases[index].name);
      out.field("status", features::wordFor(result.status)).field("message", result.message);
      out.array("taken", result.taken).field("hasTrace", !result.trace.empty());
      if (wantsTraces_ && !result.trace.empty()) {
        out.key("trace").raw(traceAsJson(plan_.controller, result.trace));
      }
      positions.writeRange(out.key("range"), result.span).endObject();
    }
    out.endArray().endObject();
  }

  Session& session_;
  std::shared_ptr<Reply> reply_;
  features::TestPlan plan_;
  Text text_;
  std::string controllerJson_;
  bool wantsTraces_;
  StopFlag stop_ = session_.host.makeStopFlag();
  std::vector<Entry> entries_;
  std::size_t started_ = 0;
  std::size_t finished_ = 0;
};

void onRunTests(Session& session, Json params, const std::shared_ptr<Reply>& reply) {
  std::make_shared<TestBatch>(session, testFileOf(session, params), params, reply)->start();
}

void onSaveAsTest(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const language::Document* document = target.document();
  if (document == nullptr || document->controller() == nullptr || document->hasErrors()) {
    throw RequestError(ErrorCode::RequestFailed, "Only a controller without errors can be tested.");
  }
  const language::Trace ticks = readTrace(*document->controller(), params["trace"]);
  const auto name = params["name"] ? std::optional(params["name"].string()) : std::nullopt;
  const features::Change change = features::saveRunAsTest(session.workspace, *target.file, ticks, name);
  announce(session, params, change);
  if (!canApplyWhole(session.client, change)) {
    throw RequestError(ErrorCode::RequestFailed, "This editor cannot create the file for the test.");
  }
  Locations locations(session, target);
  result.beginObject().field("uri", locations.uriOf(change.files.front().path));
  locations.writeEdit(result.key("edit"), change).endObject();
}

} // namespace

void addTestRoutes(Routes& routes) {
  routes.requests["aetext/tests"] = {onListTests, Pace::WholeFile};
  routes.requests["aetext/runTests"] = {.waitsWhile = awaitsIndex, .start = onRunTests};
  routes.requests["aetext/saveAsTest"] = {.handle = onSaveAsTest, .waitsWhile = awaitsIndex};
}

} // namespace aetext::lsp
