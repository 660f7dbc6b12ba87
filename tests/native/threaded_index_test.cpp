#include "native/threaded_index.hpp"
#include "support/catch.hpp"
#include "support/memory_disk.hpp"

#include <string>

using namespace aetext;

TEST_CASE("Indexing on several threads reads each of our files once, and no other") {
  testing::MemoryDisk disk;
  disk.files["/g/project.aego"] = "project {}";
  constexpr std::size_t clips = 600;
  for (std::size_t number = 0; number < clips; ++number) {
    const std::string stem = "/g/assets/" + std::to_string(number % 7) + "/" + std::to_string(number);
    disk.files[stem + ".aeanim"] = "anim length=1 {}";
    disk.files[stem + ".aeanim.meta"] = "meta {}";
    disk.files[stem + ".txt"] = "";
  }
  project::Workspace workspace(disk);
  workspace.include("/g");
  native::indexOnAllCores(workspace, {});
  CHECK(disk.reads == 2 * clips + 1);
  CHECK(workspace.filesUnder().size() == 2 * clips + 1);
}
