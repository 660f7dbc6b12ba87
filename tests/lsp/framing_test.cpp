#include "lsp/protocol/framing.hpp"
#include "support/catch.hpp"

using namespace aetext::lsp;

namespace {

std::vector<Frame> framesOf(std::string_view stream, std::size_t pieceSize) {
  FrameReader reader;
  std::vector<Frame> frames;
  for (std::size_t at = 0; at < stream.size(); at += pieceSize) {
    reader.feed(stream.substr(at, pieceSize), frames);
  }
  return frames;
}

} // namespace

TEST_CASE("frames do not depend on how the stream is split") {
  const std::string stream = "Content-Length: 4\r\n\r\n\r\n\r\n"
                             "content-type: x\r\nCONTENT-LENGTH:  2 \r\n\r\n{}"
                             "\r\nContent-Length: 0\n\n"
                             "Content-Length: 268435457\r\n\r\n{\r\n\r\n" +
                             std::string(1000, 'x') +
                             "Content-Length: 1\r\n\r\n1"
                             "Content-Length: 1x\r\n\r\n[]"
                             "Content-Length: 2\r\n\r\n22"
                             "Content-Length: 268435456\r\n\r\nunfinished";
  const std::vector<Frame> expected = {{Frame::Kind::Message, "\r\n\r\n"}, {Frame::Kind::Message, "{}"},
                                       {Frame::Kind::Message, ""},         {Frame::Kind::TooLarge, ""},
                                       {Frame::Kind::Message, "1"},        {Frame::Kind::BadHeader, ""},
                                       {Frame::Kind::Message, "22"}};
  for (std::size_t pieceSize = 1; pieceSize <= stream.size(); ++pieceSize) {
    REQUIRE(framesOf(stream, pieceSize) == expected);
  }
}
