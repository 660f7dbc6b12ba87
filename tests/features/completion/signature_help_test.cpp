#include "features/completion/signature_help.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string activeSignaturePart(std::string_view fixture) {
  const MarkedDocument marked(fixture);
  const std::optional<Signature> signature = signatureHelp(marked.document, marked.cursor());
  if (!signature || !signature->active) {
    return signature ? signature->label : "";
  }
  const Span part = signature->parts.at(*signature->active).span;
  return signature->label.substr(part.start, part.size());
}

} // namespace

TEST_CASE("The signature follows the cursor through a head") {
  CHECK(activeSignaturePart("controller { transition ‸ }") == "\"source\"");
  CHECK(activeSignaturePart("controller { transition \"A\" to=‸ {} }") == "to=");
  CHECK(activeSignaturePart("controller { state \"é\" spe‸ed=1 {} }") == "[speed=1]");
  CHECK(activeSignaturePart("controller { param \"A\" ‸ {} }") == "param \"name\" kind= [default=] {}");
  CHECK(activeSignaturePart("controller { entry=‸ }").empty());
  CHECK(activeSignaturePart("controller { ‸ }").empty());
}
