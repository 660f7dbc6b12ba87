// Any stream gives the same messages however it is cut into pieces, and any body can be read as JSON or
// refused.

#include "lsp/protocol/framing.hpp"
#include "base/json.hpp"
#include "fuzz/target.hpp"

namespace aetext::fuzz {
namespace {

std::vector<lsp::Frame> framesInPiecesOf(std::string_view stream, std::size_t pieceSize) {
  lsp::FrameReader reader;
  std::vector<lsp::Frame> frames;
  for (std::size_t start = 0; start < stream.size(); start += pieceSize) {
    reader.feed(stream.substr(start, pieceSize), frames);
  }
  return frames;
}

void readAsJson(const std::string& body) {
  const std::optional<JsonDocument> document = JsonDocument::parse(body);
  if (document && !document->tooDeep()) {
    require(JsonDocument::parse(document->root().text()).has_value(), "what was read can be written");
  }
}

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace aetext;
  const std::string_view stream = fuzz::asText(data, size);
  const std::vector<lsp::Frame> frames = fuzz::framesInPiecesOf(stream, size);
  for (const std::size_t pieceSize : {1, 7, 64}) {
    fuzz::require(fuzz::framesInPiecesOf(stream, pieceSize) == frames, "frames do not depend on the pieces");
  }
  const std::vector<lsp::Frame> wrapped{{lsp::Frame::Kind::Message, std::string(stream)}};
  fuzz::require(fuzz::framesInPiecesOf(lsp::frameHeader(size) + wrapped[0].body, 5) == wrapped,
                "any body comes through its frame");
  for (const lsp::Frame& frame : frames) {
    fuzz::readAsJson(frame.body);
  }
  fuzz::readAsJson(wrapped[0].body);
  return 0;
}
