#include "project/assets/built_ins.hpp"
#include "project/index/game_folders.hpp"
#include "project/project.hpp"
#include "project/workspace.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"

#include <random>

using namespace aetext;
using namespace aetext::project;
using testing::MemoryDisk;

namespace {

AssetId numberedId(std::uint64_t number) {
  return {1, number};
}

void addClip(MemoryDisk& disk, const std::string& path, std::uint64_t number) {
  disk.files[path] = "anim length=1 {}";
  disk.files[metaOf(path)] = newMetaText(schema::AssetKind::Clip, numberedId(number));
}

/// All that the workspace knows of projects and their ids.
std::vector<std::string> knowledgeOf(const Workspace& workspace) {
  std::vector<std::string> lines = workspace.filesUnder();
  for (const Project* game : workspace.projects()) {
    for (const Asset& asset : game->assets().all()) {
      if (!isBuiltIn(asset.id)) {
        lines.push_back(game->root() + ' ' + asset.id.text() + ' ' + asset.path);
      }
    }
  }
  return lines;
}

/// Makes or deletes a file or a folder, and gives the path that an editor would report.
std::string changeAtRandom(MemoryDisk& disk, std::mt19937& random) {
  const std::vector<std::string> folders = {
      "/w", "/w/a", "/w/a/assets", "/w/a/assets/b", "/w/a/assets/b/assets", "/w/a/assets/.c"};
  const std::string& folder = folders[random() % folders.size()];
  const std::vector<std::string> names = {"project.aego", "x.aeanim", "x.aeanim.meta", "y.png", "y.png.meta"};
  std::string path = joinPath(folder, names[random() % names.size()]);
  const auto choice = random() % 12;
  if (choice == 0) {
    std::erase_if(disk.files, [&](const auto& file) { return isWithin(file.first, folder); });
    return folder;
  }
  if (choice == 1) {
    disk.files[joinPath(folder, "project.aego")] = "project {}";
    addClip(disk, joinPath(folder, "assets/z.aeanim"), random());
    return folder;
  }
  if (choice < 5) {
    disk.files.erase(path);
  } else {
    disk.files[path] = newMetaText(schema::AssetKind::Clip, numberedId(random()));
  }
  return path;
}

} // namespace

TEST_CASE("A workspace holds several projects, and files outside them") {
  MemoryDisk disk;
  disk.files = {{"/w/a/project.aego", "project {}"},
                {"/w/deep/b/project.aego", "project {}"},
                {"/w/node_modules/c/project.aego", "project {}"},
                {"/w/loose.AECTRL", "controller {}"},
                {"/w/unity.png.meta", "guid: 1"},
                {"/w/notes.txt", ""}};
  addClip(disk, "/w/a/assets/x.aeanim", 1);
  Workspace workspace(disk);
  workspace.include("/w");
  workspace.indexAll();
  CHECK(workspace.filesUnder() == std::vector<std::string>{"/w/a/assets/x.aeanim",
                                                           "/w/a/assets/x.aeanim.meta", "/w/a/project.aego",
                                                           "/w/deep/b/project.aego", "/w/loose.AECTRL"});
  CHECK(workspace.projectOf("/w/a/y.aectrl")->assets().find(numberedId(1)) != nullptr);
  CHECK(workspace.projectOf("/w/deep/b/y.aectrl")->assets().find(numberedId(1)) == nullptr);
  CHECK(workspace.projectOf("/w/loose.AECTRL") == nullptr);
  workspace.exclude("/w");
  CHECK(workspace.filesUnder().empty());
}

TEST_CASE("Folders that cannot be listed are known, inside a project and outside") {
  MemoryDisk disk;
  disk.files = {{"/w/a/project.aego", "project {}"}, {"/w/a/docs/x", ""}, {"/w/b/x", ""}};
  disk.unreadable = {"/w/a/docs", "/w/b"};
  Workspace workspace(disk);
  workspace.include("/w");
  workspace.indexAll();
  CHECK(workspace.unreadableFoldersUnder("/w") == std::vector<std::string>{"/w/a/docs", "/w/b"});
  CHECK(workspace.projects().at(0)->assets().unreadSourceOf(schema::AssetKind::Clip) == nullptr);
}

TEST_CASE("An open buffer brings in its project, and wins over the disk until it is closed") {
  MemoryDisk disk;
  disk.files["/g/project.aego"] = "project {}";
  addClip(disk, "/g/assets/x.aeanim", 1);
  Workspace workspace(disk);
  const auto controller = workspace.open("/g/assets/new.aectrl", "controller {}");
  const auto clip = workspace.open("/g/assets/x.aeanim", "anim length=2 {}");
  workspace.indexAll();
  CHECK(workspace.clipTiming(*controller, numberedId(1)).value().length == 2);
  workspace.edit(*clip, {12, 13}, "3");
  CHECK(workspace.clipTiming(*controller, numberedId(1)).value().length == 3);
  workspace.close(*clip);
  CHECK(workspace.clipTiming(*controller, numberedId(1)).value().length == 1);
  workspace.close(*controller);
  CHECK(workspace.projects().empty());
}

TEST_CASE("A project that no walk finds is dropped with its last buffer") {
  const std::string root = GENERATE("/w/.old", "/w/.old/g", "/w/node_modules/g", "/w/game/.backup");
  const bool closesEarly = GENERATE(false, true);
  MemoryDisk disk;
  disk.files = {{"/w/game/project.aego", "project {}"}, {root + "/project.aego", "project {}"}};
  addClip(disk, root + "/assets/x.aeanim", 1);
  Workspace workspace(disk);
  workspace.include("/w");
  workspace.indexAll();
  const auto clip = workspace.open(root + "/assets/x.aeanim", "anim length=2 {}");
  if (!closesEarly) {
    workspace.indexAll();
    CHECK(workspace.filesUnder().size() == 4);
  }
  workspace.close(*clip);
  workspace.indexAll();
  CHECK(workspace.filesUnder() == std::vector<std::string>{"/w/game/project.aego"});
}

TEST_CASE("Typing outside a project queues no work, and concerns no other file") {
  const MemoryDisk disk;
  Workspace workspace(disk);
  const auto buffer = workspace.open("/x.aectrl", "controller {}");
  const std::uint64_t revision = workspace.revision();
  workspace.edit(*buffer, Span::at(0), " ");
  CHECK(workspace.revision() == revision);
  CHECK_FALSE(workspace.indexing());
}

TEST_CASE("After any changes, with jobs merged in any order, the index equals a fresh one") {
  std::mt19937 random(GENERATE(range(0U, 30U)));
  MemoryDisk disk;
  Workspace workspace(disk);
  workspace.include("/w");
  std::vector<IndexResult> finished;
  const auto mergeOne = [&] {
    std::swap(finished[random() % finished.size()], finished.back());
    workspace.merge(std::move(finished.back()));
    finished.pop_back();
  };
  for (int step = 1; step <= 100; ++step) {
    workspace.changed(changeAtRandom(disk, random));
    for (auto job = workspace.takeJob(); job; job = random() % 2 == 0 ? workspace.takeJob() : std::nullopt) {
      finished.push_back(runJob(disk, std::move(*job)));
    }
    while (!finished.empty() && (step % 10 == 0 || random() % 2 == 0)) {
      mergeOne();
    }
    if (step % 10 == 0) {
      workspace.indexAll();
      Workspace fresh(disk);
      fresh.include("/w");
      fresh.indexAll();
      REQUIRE(knowledgeOf(workspace) == knowledgeOf(fresh));
    }
  }
}

TEST_CASE("Any text can be read as a script, and each use lies within it") {
  const std::vector<std::string> pieces = {"script S {",
                                           "func f(a int) {",
                                           "}",
                                           "{",
                                           "(",
                                           ")",
                                           "[",
                                           "\"",
                                           "\"A\"",
                                           "\\",
                                           "\n",
                                           ".",
                                           ",",
                                           "a",
                                           ":=",
                                           "=",
                                           "==",
                                           "node.Get<Animator>()",
                                           ".Play(",
                                           ".State",
                                           "switch ",
                                           "case ",
                                           "for ",
                                           "var ",
                                           "@former(",
                                           "/*",
                                           "anim.ParamIndex("};
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int count = 0; count < 30; ++count) {
      text += pieces[random() % pieces.size()];
    }
    const ScriptFacts facts = readScript(text);
    const auto isOutside = [&](const NameUse& use) {
      return use.span.start > use.span.end || use.span.end > text.size();
    };
    REQUIRE(std::none_of(facts.uses.begin(), facts.uses.end(), isOutside));
  }
  for (const std::string& piece : pieces) {
    std::string deep = "script S { func f() { a.Play(\"A\")\n";
    for (int count = 0; count < 5000; ++count) {
      deep += piece;
    }
    CHECK(readScript(deep).scripts.front().name == "S");
  }
}
