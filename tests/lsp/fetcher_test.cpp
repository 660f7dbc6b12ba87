// The order of things while files are on their way, with the test in the place of the client and the loop.

#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"
#include "support/recording_host.hpp"

using namespace aetext;
using namespace aetext::lsp;

namespace {

/// In base64: `{}`, `anim {` and `anim length=1 {}`.
constexpr const char* emptyConfig = R"("e30=")";
constexpr const char* brokenClip = R"("YW5pbSB7")";
constexpr const char* soundClip = R"("YW5pbSBsZW5ndGg9MSB7fQ==")";

struct VirtualFolder {
  VirtualFolder() {
    serve(R"("id":0,"method":"initialize","params":{"rootUri":"vfs:/","initializationOptions":)"
          R"({"virtualFolders":["vfs:/"]},"capabilities":{"textDocument":{"diagnostic":{}}}})");
    serve(R"("method":"initialized")");
    answer("vfs:/", R"([{"name":"a.aeanim"},{"name":"aetext.json"},{"name":"..","isFolder":true},7])");
    replies.clear();
  }

  void serve(const std::string& members) {
    session.connection.receive({Frame::Kind::Message, '{' + members + '}'});
    while (session.serveNext()) {
    }
    host.runJobs();
    for (std::string& body : host.takeSent()) {
      const JsonDocument message = JsonDocument::parse(body).value();
      if (message.root()["method"].stringOr("").starts_with("aetext/read")) {
        asked[message.root()["params"]["uri"].string()] = message.root()["id"].text();
      } else if (!message.root()["method"]) {
        replies.push_back(std::move(body));
      }
    }
  }

  void answer(const std::string& uri, const std::string& result) {
    const auto request = asked.extract(uri);
    REQUIRE(request);
    serve(R"("id":)" + request.mapped() + R"(,"result":)" + result);
  }

  void pull() {
    serve(
        R"("id":"pull","method":"textDocument/diagnostic","params":{"textDocument":{"uri":"vfs:/a.aeanim"}})");
  }

  bool onlyReplyHas(std::string_view text) const {
    return replies.size() == 1 && replies.front().find(text) != std::string::npos;
  }

  testing::RecordingHost host;
  testing::MemoryDisk disk;
  Session session{host, serverRoutes(), disk};
  /// The ids of the open requests, by URI.
  std::map<std::string, std::string> asked;
  std::vector<std::string> replies;
};

} // namespace

TEST_CASE_METHOD(VirtualFolder, "A request is answered once, when all that it reads has arrived") {
  CHECK(asked.empty());
  pull();
  answer("vfs:/a.aeanim", brokenClip);
  CHECK(replies.empty());
  answer("vfs:/aetext.json", emptyConfig);
  CHECK(onlyReplyHas(R"("severity":1)"));
  CHECK(asked.empty());
}

TEST_CASE_METHOD(VirtualFolder,
                 "A request that misses a file sees the text before the edits that follow it") {
  serve(
      R"("method":"textDocument/didOpen","params":{"textDocument":{"uri":"vfs:/a.aeanim","text":"anim {"}})");
  pull();
  serve(R"("method":"textDocument/didChange","params":{"textDocument":{"uri":"vfs:/a.aeanim"},)"
        R"("contentChanges":[{"text":"anim length=1 {}"}]})");
  answer("vfs:/a.aeanim", soundClip);
  answer("vfs:/aetext.json", emptyConfig);
  CHECK(onlyReplyHas(R"("severity":1)"));
  CHECK(session.documents.find("vfs:/a.aeanim")->file->text().bytes() == "anim length=1 {}");
}

TEST_CASE_METHOD(VirtualFolder, "A file that changes on its way is fetched again") {
  pull();
  session.fetcher.expireFile("vfs:/a.aeanim");
  answer("vfs:/a.aeanim", brokenClip);
  answer("vfs:/a.aeanim", soundClip);
  CHECK(onlyReplyHas(R"("items":[])"));
}

TEST_CASE_METHOD(VirtualFolder, "A request can be cancelled while it waits for a file") {
  pull();
  serve(R"("method":"$/cancelRequest","params":{"id":"pull"})");
  answer("vfs:/a.aeanim", brokenClip);
  CHECK(onlyReplyHas("cancelled"));
}

TEST_CASE_METHOD(VirtualFolder, "An answer of the wrong shape is a file that cannot be read") {
  pull();
  answer("vfs:/a.aeanim", GENERATE(R"("not base64!")", "[]", "null"));
  CHECK(onlyReplyHas(R"("items":[])"));
  CHECK_FALSE(session.workspace.text("vfs:/a.aeanim"));
}
