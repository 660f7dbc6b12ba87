#include "cli/terminal.hpp"

#include <algorithm>
#include <utility>

namespace aetext::cli {

bool Terminal::readMore() {
  const std::string bytes = readSomeInput();
  unread_ += bytes;
  return !bytes.empty();
}

std::string Terminal::readAllInput(std::size_t limit) {
  while (unread_.size() < limit && readMore()) {
  }
  unread_.resize(std::min(unread_.size(), limit));
  return std::exchange(unread_, {});
}

std::optional<std::string> Terminal::readInputLine() {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    const std::size_t searched = unread_.size();
    end = readMore() ? unread_.find('\n', searched) : searched;
  }
  if (unread_.empty()) {
    return std::nullopt;
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  return line;
}

} // namespace aetext::cli
