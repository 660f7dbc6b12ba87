#include "cli/files.hpp"

#include "cli/commands/command.hpp"

#include <aetext/parser/tree.hpp>

#include <optional>
#include <utility>

namespace aetext::cli {

std::string readFile(const WritableDisk& disk, const std::string& path) {
  std::optional<std::string> bytes = disk.read(disk.realPath(path), syntax::maxFileSize + 1);
  if (!bytes) {
    throw Failure(disk.whyUnreadable(path));
  }
  return std::move(*bytes);
}

} // namespace aetext::cli
