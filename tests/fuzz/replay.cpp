// Runs a target on every file of the folders that it is given, without libFuzzer.

#include "fuzz/target.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>

int main(int argc, char** argv) {
  std::size_t replayed = 0;
  for (int folder = 1; folder < argc; ++folder) {
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(argv[folder])) {
      std::fprintf(stderr, "%s\n", entry.path().filename().string().c_str());
      std::ifstream file(entry.path(), std::ios::binary);
      const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
      LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
      ++replayed;
    }
  }
  aetext::fuzz::require(replayed > 0, "there are inputs to replay");
}
