// A whole session on a disk in memory, with the test in the place of the host's loop.

#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "project/project.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"
#include "support/nested_samples.hpp"
#include "support/recording_host.hpp"

#include <map>
#include <string>

using namespace aetext;
using namespace aetext::lsp;

namespace {

/// More files than one slice checks. The last is broken.
struct ManyClosedFiles {
  static constexpr const char* brokenUri = "file:///w/z.aectrl";

  ManyClosedFiles() {
    for (int index = 0; index < 300; ++index) {
      disk.files["/w/" + std::to_string(index) + ".aeanim"] = "anim length=1 {}";
    }
    disk.files["/w/z.aectrl"] = "controller {";
  }

  void start(const std::string& capabilities) {
    serve(R"("id":0,"method":"initialize","params":{"rootUri":"file:///w","capabilities":)" + capabilities +
          '}');
    serve(R"("method":"initialized")");
    host.takeSent();
  }

  void serve(const std::string& members) {
    session.connection.receive({Frame::Kind::Message, '{' + members + '}'});
    while (session.serveNext()) {
    }
    host.runJobs();
  }

  void finishSpareWork() {
    while (session.hasSpareWork()) {
      session.doSpareWork();
    }
  }

  /// How many diagnostics were pushed or pulled for each URI since the last call.
  std::map<std::string, std::size_t> countsSent() {
    std::map<std::string, std::size_t> counts;
    for (const std::string& message : host.takeSent()) {
      const JsonDocument document = JsonDocument::parse(message).value();
      if (const Json pushed = document.root()["params"]; pushed["diagnostics"]) {
        counts[pushed["uri"].string()] = pushed["diagnostics"].items().size();
      } else if (const Json pulled = document.root()["result"]["items"]) {
        for (const Json report : pulled.items()) {
          counts[report["uri"].string()] = report["items"].items().size();
        }
      }
    }
    return counts;
  }

  void mendBrokenFile() {
    disk.files["/w/z.aectrl"] = R"(controller { state "A" {} })";
    serve(
        R"("method":"workspace/didChangeWatchedFiles","params":{"changes":[{"uri":"file:///w/z.aectrl"}]})");
  }

  aetext::testing::RecordingHost host;
  aetext::testing::MemoryDisk disk;
  Session session{host, serverRoutes(), disk};
};

constexpr const char* pullingClient = R"({"textDocument":{"diagnostic":{}}})";
constexpr const char* pullOfWorkspace = R"("id":1,"method":"workspace/diagnostic","params":{})";

} // namespace

TEST_CASE_METHOD(ManyClosedFiles, "closed files are pushed after the last slice, and cleared once mended") {
  start("{}");
  session.doSpareWork();
  CHECK(countsSent().empty());
  finishSpareWork();
  CHECK(countsSent().at(brokenUri) > 0);

  mendBrokenFile();
  finishSpareWork();
  CHECK(countsSent() == std::map<std::string, std::size_t>{{brokenUri, 0}});
}

TEST_CASE_METHOD(ManyClosedFiles, "closed files are checked for a client that pulls only while it waits") {
  start(pullingClient);
  CHECK_FALSE(session.hasSpareWork());
  serve(pullOfWorkspace);
  CHECK(session.hasSpareWork());
  serve(R"("method":"$/cancelRequest","params":{"id":1})");
  CHECK_FALSE(session.hasSpareWork());
}

TEST_CASE_METHOD(ManyClosedFiles, "a pull of the workspace is answered after the last slice") {
  start(pullingClient);
  serve(pullOfWorkspace);
  session.doSpareWork();
  CHECK(session.owesReplies());
  finishSpareWork();
  CHECK(countsSent().at(brokenUri) > 0);
  CHECK_FALSE(session.owesReplies());

  mendBrokenFile();
  serve(pullOfWorkspace);
  finishSpareWork();
  CHECK(countsSent().at(brokenUri) == 0);
}

TEST_CASE_METHOD(ManyClosedFiles, "in a large game, other files are checked once the typing has paused") {
  disk.files = {{"/w/project.aego", "project version=1 {}"},
                {"/w/scenes/town.aescene", aetext::testing::sampleScene(1600)},
                {"/w/assets/a.aeanim", "anim length=1 {}"}};
  start("{}");
  const std::string document = R"("params":{"textDocument":{"uri":"file:///w/assets/a.aeanim")";
  serve(R"("method":"textDocument/didOpen",)" + document + R"(,"version":1,"text":"anim length=1 {}"}})");
  session.workspace.projects().front()->world();
  finishSpareWork();
  host.takeSent();

  serve(R"("method":"textDocument/didChange",)" + document + R"(},"contentChanges":[{"text":"anim {"}]})");
  CHECK(countsSent().at("file:///w/assets/a.aeanim") > 0);
  CHECK_FALSE(session.hasSpareWork());
  host.pause();
  CHECK(session.hasSpareWork());
}
