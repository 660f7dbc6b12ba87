#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aetext::lsp {

inline constexpr std::size_t maxMessageSize = std::size_t{256} << 20;

struct Frame {
  enum class Kind : std::uint8_t { Message, TooLarge, BadHeader };

  Kind kind = Kind::Message;
  /// Of a Message only.
  std::string body;

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// Cuts a stream of bytes into messages. The frames do not depend on how the stream is split into pieces.
///
/// After a refused header it passes over everything up to the next `Content-Length`, so a length that was a
/// lie costs no later message. No JSON text can hold such a header, as its strings cannot hold a line break.
class FrameReader {
public:
  /// Appends to `frames` each one that `bytes` completes.
  void feed(std::string_view bytes, std::vector<Frame>& frames);

private:
  void addToLine(std::string_view bytes);
  void endLine(std::vector<Frame>& frames);
  void endHeader(std::vector<Frame>& frames);

  /// The end of the header line so far.
  std::string line_;
  bool headerStarted_ = false;
  bool sawLengthField_ = false;
  std::optional<std::uint64_t> length_;
  bool skipping_ = false;

  std::string body_;
  std::size_t missing_ = 0;
};

/// What goes before a body of that size.
std::string frameHeader(std::size_t bodySize);

} // namespace aetext::lsp
