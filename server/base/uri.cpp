#include "base/uri.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <charconv>

namespace aetext {
namespace {

constexpr std::string_view fileScheme = "file:";

bool isLowerLetter(char byte) {
  return byte >= 'a' && byte <= 'z';
}

bool isAsciiLetter(char byte) {
  return isLowerLetter(byte) || (byte >= 'A' && byte <= 'Z');
}

/// A `%` that starts no escape stands for itself.
std::string percentDecode(std::string_view text) {
  std::string decoded;
  decoded.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* digits = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at];
    }
  }
  return decoded;
}

bool startsWithDrive(std::string_view path) {
  return path.size() >= 2 && isAsciiLetter(path[0]) && path[1] == ':' && (path.size() == 2 || path[2] == '/');
}

/// What follows `file:`, decoded: `/path`, `/C:/path`, or `//host/path` for another machine.
std::optional<std::string> locationOfFileUri(std::string_view uri, PathStyle style) {
  if (lowerCased(uri.substr(0, fileScheme.size())) != fileScheme) {
    return std::nullopt;
  }
  std::string location = percentDecode(uri.substr(fileScheme.size()));
  if (style == PathStyle::Windows) {
    std::replace(location.begin(), location.end(), '\\', '/');
  }
  if (location.starts_with("//")) {
    const std::string host = lowerCased(location.substr(2, location.find('/', 2) - 2));
    if (host.empty() || host == "localhost") {
      location.erase(0, 2 + host.size());
    } else if (startsWithDrive(host)) {
      location.erase(0, 1);
    }
  } else if (startsWithDrive(location)) {
    location.insert(0, 1, '/');
  }
  if (!location.starts_with('/') || location.find('\0') != std::string::npos) {
    return std::nullopt;
  }
  if (startsWithDrive(std::string_view(location).substr(1)) && isLowerLetter(location[1])) {
    location[1] = static_cast<char>(location[1] - 'a' + 'A');
  }
  while (location.size() > 1 && location.ends_with('/')) {
    location.pop_back();
  }
  return location;
}

} // namespace

std::optional<std::string> pathOfUri(std::string_view uri, PathStyle style) {
  std::optional<std::string> location = locationOfFileUri(uri, style);
  if (!location || (style == PathStyle::Posix && location->starts_with("//"))) {
    return std::nullopt;
  }
  if (style == PathStyle::Windows && startsWithDrive(std::string_view(*location).substr(1))) {
    location->erase(0, 1);
  }
  return location;
}

std::string uriOfPath(std::string_view path) {
  if (startsWithDrive(path)) {
    return "file:///" + std::string(path.substr(0, 2)) + percentEncode(path.substr(2));
  }
  return (path.starts_with("//") ? "file:" : "file://") + percentEncode(path);
}

std::string uriKey(std::string_view uri) {
  std::optional<std::string> location = locationOfFileUri(uri, nativePathStyle);
  return location ? std::move(*location) : std::string(uri);
}

std::string fileNameOfUri(std::string_view uri) {
  const std::string_view path = uri.substr(0, uri.find_first_of("?#"));
  return percentDecode(path.substr(path.find_last_of(":/") + 1));
}

std::string percentEncode(std::string_view path) {
  constexpr std::string_view otherPlain = "0123456789/-._~";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char byte : path) {
    if (isAsciiLetter(byte) || otherPlain.find(byte) != std::string_view::npos) {
      encoded += byte;
    } else {
      const auto code = static_cast<unsigned char>(byte);
      encoded += {'%', digits[code >> 4U], digits[code & 15U]};
    }
  }
  return encoded;
}

} // namespace aetext
