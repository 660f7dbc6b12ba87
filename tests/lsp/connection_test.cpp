// The order and the number of replies, with handlers made for the purpose and no threads.

#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"
#include "support/recording_host.hpp"

using namespace aetext;
using namespace aetext::lsp;

namespace {

/// Handlers are plain functions, so what they share cannot live in the fixture.
bool gateIsOpen = false;

void echoParams(Session& /*session*/, Json params, JsonWriter& result) {
  result.raw(params["say"].text());
}

void failHalfWay(Session& /*session*/, Json /*params*/, JsonWriter& result) {
  result.beginArray().value(1);
  throw std::logic_error("a bug");
}

Routes scriptedRoutes() {
  Routes routes;
  addLifecycleRoutes(routes);
  addSyncRoutes(routes);
  routes.requests["echo"] = {echoParams};
  routes.requests["whole"] = {echoParams, Pace::WholeFile};
  routes.requests["urgent"] = {echoParams, Pace::Urgent};
  routes.requests["fail"] = {failHalfWay};
  routes.requests["gated"] = {echoParams, Pace::Ordinary, [](const Session&, Json) { return !gateIsOpen; }};
  routes.notifications.emplace("fail", [](Session&, Json) { throw std::logic_error("a bug"); });
  routes.notifications.emplace(
      "open", [](Session& session, Json) { session.runInBackground([] {}, [] { gateIsOpen = true; }); });
  return routes;
}

/// The id of each reply, with its error code if it has one.
std::string repliesSentTo(aetext::testing::RecordingHost& host) {
  std::string replies;
  for (const std::string& message : host.takeSent()) {
    const JsonDocument document = JsonDocument::parse(message).value();
    const Json error = document.root()["error"];
    replies +=
        (replies.empty() ? "" : " ") + document.root()["id"].text() + (error ? error["code"].text() : "");
  }
  return replies;
}

struct Exchange {
  Exchange() {
    gateIsOpen = false;
    REQUIRE(burst({R"("id":0,"method":"initialize","params":{})"}) == "0");
  }

  /// Queues all the messages before any is served.
  std::string burst(const std::vector<std::string>& messages) {
    for (const std::string& members : messages) {
      session.connection.receive({Frame::Kind::Message, '{' + members + '}'});
    }
    while (session.serveNext()) {
    }
    return repliesSentTo(host);
  }

  std::string finishJobs() {
    host.runJobs();
    return repliesSentTo(host);
  }

  aetext::testing::RecordingHost host;
  Routes routes = scriptedRoutes();
  aetext::testing::MemoryDisk disk;
  Session session{host, routes, disk};
};

std::string call(int id, const std::string& method) {
  return R"("id":)" + std::to_string(id) + R"(,"method":")" + method + '"';
}

std::string cancellationOf(const std::string& id) {
  return R"("method":"$/cancelRequest","params":{"id":)" + id + '}';
}

} // namespace

TEST_CASE("a reply is sent once, even if it is dropped or used twice") {
  aetext::testing::RecordingHost host;
  { const Reply dropped(host, "1"); }
  {
    Reply used(host, "2");
    used.succeed([](JsonWriter&) {});
    used.fail(ErrorCode::RequestFailed, "too late");
  }
  CHECK(repliesSentTo(host) == "1-32603 2");
}

TEST_CASE_METHOD(Exchange, "a fault fails its own message alone") {
  CHECK(burst({call(1, "fail"), R"("method":"fail")", call(2, "echo")}) == "1-32603 2");
}

TEST_CASE_METHOD(Exchange, "a queued request can be cancelled, by an id of the same type") {
  CHECK(burst({call(1, "echo"), call(2, "echo"), cancellationOf("2"), cancellationOf(R"("1")")}) ==
        "2-32800 1");
  CHECK(burst({cancellationOf("1"), cancellationOf("2")}).empty());
}

TEST_CASE_METHOD(Exchange, "two requests with one id are both answered") {
  CHECK(burst({call(1, "echo"), call(1, "echo")}) == "1 1");
}

TEST_CASE_METHOD(Exchange, "an urgent request overtakes whole-file requests, and nothing else") {
  CHECK(burst({call(1, "whole"), call(2, "whole"), call(3, "urgent")}) == "3 1 2");
  CHECK(burst({call(1, "whole"), R"("method":"edit")", call(2, "urgent")}) == "1 2");
  CHECK(burst({call(1, "whole"), call(2, "echo"), call(3, "urgent")}) == "1 2 3");
}

TEST_CASE_METHOD(Exchange, "a request that waits holds up no other, and outlasts a shutdown") {
  CHECK(burst({R"("method":"open")", call(1, "gated"), call(2, "echo"), call(3, "shutdown")}) == "2 3");
  CHECK(session.owesReplies());
  CHECK(finishJobs() == "1");
  CHECK_FALSE(session.owesReplies());
}

TEST_CASE_METHOD(Exchange, "a request that waits can be cancelled") {
  CHECK(burst({R"("method":"open")", call(1, "gated")}).empty());
  CHECK(burst({cancellationOf("1")}) == "1-32800");
  CHECK(finishJobs().empty());
}

TEST_CASE_METHOD(Exchange, "an edit fails the waiting requests whose position it outdates") {
  const std::string document = R"("params":{"textDocument":{"uri":"untitled:a","text":""})";
  burst({R"("method":"open")", R"("method":"textDocument/didOpen",)" + document + '}'});
  burst({call(1, "gated") + ',' + document + R"(,"position":{}})", call(2, "gated") + ',' + document + '}'});
  CHECK(burst({R"("method":"textDocument/didChange",)" + document + R"(,"contentChanges":[]})"}) ==
        "1-32801");
  CHECK(finishJobs() == "2");
}

TEST_CASE_METHOD(Exchange, "the client's result reaches the one who asked, once") {
  std::vector<std::string> results;
  session.connection.request("ask", {}, [&](Json result) { results.push_back(result.text()); });
  burst({R"("id":"1","result":"other")", R"("id":1,"result":7)", R"("id":1,"result":8)"});
  CHECK(results == std::vector<std::string>{"7"});
}
