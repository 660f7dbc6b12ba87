#include "lsp/protocol/framing.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

namespace aetext::lsp {
namespace {

constexpr std::size_t keptOfLine = 256;
/// A length is only a claim until its bytes arrive.
constexpr std::size_t mostToReserve = std::size_t{16} << 20;
constexpr std::string_view lengthField = "content-length:";

std::optional<std::uint64_t> parseContentLength(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) {
    return std::nullopt;
  }
  const char* end = text.data() + text.find_last_not_of(" \t") + 1;
  std::uint64_t length = 0;
  const std::from_chars_result parsed = std::from_chars(text.data() + first, end, length);
  if (parsed.ptr != end) {
    return std::nullopt;
  }
  return parsed.ec == std::errc() ? length : std::numeric_limits<std::uint64_t>::max();
}

} // namespace

void FrameReader::feed(std::string_view bytes, std::vector<Frame>& frames) {
  while (!bytes.empty()) {
    if (missing_ > 0) {
      const std::string_view part = bytes.substr(0, missing_);
      body_ += part;
      missing_ -= part.size();
      bytes.remove_prefix(part.size());
      if (missing_ == 0) {
        frames.push_back({Frame::Kind::Message, std::exchange(body_, {})});
      }
      continue;
    }
    const std::size_t lineEnd = bytes.find('\n');
    addToLine(bytes.substr(0, lineEnd));
    if (lineEnd == std::string_view::npos) {
      return;
    }
    bytes.remove_prefix(lineEnd + 1);
    endLine(frames);
  }
}

void FrameReader::addToLine(std::string_view bytes) {
  line_ += bytes.substr(bytes.size() - std::min(bytes.size(), keptOfLine));
  line_.erase(0, line_.size() - std::min(line_.size(), keptOfLine));
}

void FrameReader::endLine(std::vector<Frame>& frames) {
  if (line_.ends_with('\r')) {
    line_.pop_back();
  }
  if (line_.empty()) {
    endHeader(frames);
    return;
  }
  headerStarted_ = true;
  // The rest of a refused or miscounted body may stand before the field, on the same line.
  if (const std::size_t at = lowerCased(line_).rfind(lengthField); at != std::string::npos) {
    sawLengthField_ = true;
    length_ = parseContentLength(std::string_view(line_).substr(at + lengthField.size()));
  }
  line_.clear();
}

void FrameReader::endHeader(std::vector<Frame>& frames) {
  const std::optional<std::uint64_t> length = std::exchange(length_, std::nullopt);
  const bool started = std::exchange(headerStarted_, false);
  const bool sawLengthField = std::exchange(sawLengthField_, false);
  if (!started || (skipping_ && !sawLengthField)) {
    return;
  }
  skipping_ = !length || *length > maxMessageSize;
  if (skipping_) {
    frames.push_back({length ? Frame::Kind::TooLarge : Frame::Kind::BadHeader, {}});
  } else if (*length == 0) {
    frames.push_back({Frame::Kind::Message, {}});
  } else {
    missing_ = static_cast<std::size_t>(*length);
    body_.reserve(std::min(missing_, mostToReserve));
  }
}

std::string frameHeader(std::size_t bodySize) {
  return "Content-Length: " + std::to_string(bodySize) + "\r\n\r\n";
}

} // namespace aetext::lsp
