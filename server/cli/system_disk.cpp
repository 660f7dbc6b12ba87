#include "cli/system_disk.hpp"

#include "base/paths.hpp"
#include "cli/commands/command.hpp"

#include <aetext/parser/tree.hpp>

#include <chrono>
#include <utility>

namespace aetext::cli {

std::string SystemDisk::readFile(const std::string& path) const {
  std::optional<std::string> bytes = read(realPath(path), syntax::maxFileSize + 1);
  if (!bytes) {
    throw Failure(whyUnreadable(path));
  }
  return std::move(*bytes);
}

std::string SystemDisk::whyUnreadable(const std::string& path) const {
  return "cannot read " + path + ": " + tryReading(path).value_or("it is no readable file or folder");
}

void SystemDisk::replaceFile(const std::string& path, std::string_view content) {
  const auto failure = [&](const std::string& reason) {
    return Failure("cannot write " + path + ": " + reason + ". The file is unchanged.");
  };
  const std::string real = realPath(path);
  // Renaming would replace even a read-only file, which is how some version control marks one as not checked
  // out.
  if (isReadOnly(real)) {
    throw failure("it is read-only");
  }
  const std::string stamp = std::to_string(std::chrono::steady_clock::now().time_since_epoch().count());
  const std::string temporary = joinPath(parentOf(real), ".aetext-" + stamp + ".tmp");
  if (const Fault fault = writeNew(temporary, content, real)) {
    throw failure(*fault);
  }
  if (const Fault fault = moveOver(temporary, real)) {
    removeFile(temporary);
    throw failure(*fault);
  }
}

void SystemDisk::createFile(const std::string& path, std::string_view content) {
  // Whatever fails here shows when the file is opened.
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    makeFolder(path.substr(0, slash));
  }
  if (const Fault fault = writeNew(path, content, {})) {
    throw Failure("cannot write " + path + ": " + *fault);
  }
}

} // namespace aetext::cli
