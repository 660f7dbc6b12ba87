#include "cli/commands/command.hpp"
#include "native/real_disk.hpp"
#include "support/catch.hpp"

#include <sys/stat.h>

#include <filesystem>
#include <map>
#include <random>
#include <string>

using namespace aetext;
using project::EntryKind;

namespace {

struct ScratchFolder {
  ScratchFolder() { REQUIRE(std::filesystem::create_directory(root)); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(root); }

  std::map<std::string, EntryKind> listing(const std::string& folder) const {
    const std::vector<project::FolderEntry> entries = disk.list(folder).value();
    std::map<std::string, EntryKind> kinds;
    for (const project::FolderEntry& entry : entries) {
      kinds[entry.name] = entry.kind;
    }
    return kinds;
  }

  native::RealDisk disk;
  const std::string root = std::filesystem::canonical(std::filesystem::temp_directory_path()).string() +
                           "/aetext-" + std::to_string(std::random_device()());
};

} // namespace

TEST_CASE_METHOD(ScratchFolder, "The disk tells files, folders and links apart, and reads only files") {
  disk.createFile(root + "/a/é.txt", "12345");
  std::filesystem::create_symlink("a/é.txt", root + "/link");
  std::filesystem::create_symlink("nowhere", root + "/dangling");
  REQUIRE(mkfifo((root + "/pipe").c_str(), 0600) == 0);

  CHECK(listing(root) == std::map<std::string, EntryKind>{{"a", EntryKind::Folder},
                                                          {"dangling", EntryKind::Link},
                                                          {"link", EntryKind::Link},
                                                          {"pipe", EntryKind::Missing}});
  CHECK_FALSE(disk.list(root + "/link"));
  CHECK(disk.kindOf(root + "/link") == EntryKind::File);
  CHECK(disk.kindOf(root + "/dangling") == EntryKind::Missing);
  CHECK(disk.read(root + "/link", 99) == "12345");
  CHECK(disk.read(root + "/link", 2) == "12");
  for (const char* name : {"/a", "/dangling", "/pipe"}) {
    CHECK_FALSE(disk.read(root + name, 99));
  }
}

TEST_CASE_METHOD(ScratchFolder, "An empty file and an empty folder are not missing") {
  CHECK(listing(root).empty());
  disk.createFile(root + "/empty", "");
  CHECK(disk.read(root + "/empty", 99) == "");
}

TEST_CASE_METHOD(ScratchFolder, "A real path has its links resolved as far as it exists") {
  std::filesystem::create_directories(root + "/a/b");
  std::filesystem::create_directory_symlink("a/b", root + "/link");
  CHECK(disk.realPath(root + "/link//") == root + "/a/b");
  CHECK(disk.realPath(root + "/link/..") == root + "/a");
  CHECK(disk.realPath(root + "/link/new/file") == root + "/a/b/new/file");
  CHECK(disk.realPath("no-such-file") == std::filesystem::current_path().string() + "/no-such-file");
  CHECK(disk.realPath("/") == "/");
}

TEST_CASE_METHOD(ScratchFolder, "Creating never replaces, and replacing keeps the link and the mode") {
  using std::filesystem::perms;
  const std::string file = root + "/file";
  disk.createFile(file, "old");
  CHECK_THROWS_AS(disk.createFile(file, "other"), cli::Failure);
  CHECK(disk.read(file, 99) == "old");

  std::filesystem::permissions(file, perms::owner_all | perms::group_read);
  std::filesystem::create_symlink("file", root + "/link");
  disk.replaceFile(root + "/link", "new");
  CHECK(disk.read(file, 99) == "new");
  CHECK(std::filesystem::status(file).permissions() == (perms::owner_all | perms::group_read));
  CHECK(listing(root) ==
        std::map<std::string, EntryKind>{{"file", EntryKind::File}, {"link", EntryKind::Link}});
}
