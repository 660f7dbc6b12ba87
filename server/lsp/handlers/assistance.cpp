// Help about what the cursor is on: hovers and signatures.

#include "features/completion/signature_help.hpp"
#include "features/navigation/hover.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/markup.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

void onHover(Session& session, Json params, const std::shared_ptr<Reply>& reply) {
  const Target target = session.target(params);
  const Offset offset = target.positions.offset(params["position"]);
  const std::optional<features::Hover> hover = features::hover(session.workspace, *target.file, offset);
  if (!hover) {
    return reply->succeed([](JsonWriter& /*result*/) {});
  }
  JsonWriter range;
  target.positions.writeRange(range, hover->span);
  const auto write = [text = hover->markdown, where = range.take(),
                      takesMarkdown = session.client.markdownInHover](const PictureQueue::Pictures& pictures,
                                                                      JsonWriter& result) {
    const bool hasPicture = !pictures.empty() && pictures.front();
    writeMarkup(result.beginObject().key("contents"),
                hasPicture ? text + features::pictureParagraphs(*pictures.front()) : text, takesMarkdown);
    result.key("range").raw(where).endObject();
  };
  const std::span<const project::Asset> sprites(hover->sprite, hover->sprite != nullptr ? 1 : 0);
  session.pictures.answer(reply, sprites, features::hoverPictureSize, write);
}

void writeSignature(JsonWriter& out, const Client& client, const features::Signature& signature) {
  out.beginObject().field("label", signature.label);
  writeMarkup(out.key("documentation"), signature.help, client.markdownInSignature);
  out.beginArray("parameters");
  for (const features::SignaturePart& part : signature.parts) {
    out.beginObject();
    if (client.signatureOffsets) {
      out.array("label", std::array{part.span.start, part.span.end});
    } else {
      out.field("label", signature.label.substr(part.span.start, part.span.size()));
    }
    writeMarkup(out.key("documentation"), part.help, client.markdownInSignature);
    out.endObject();
  }
  out.endArray().endObject();
}

void onSignatureHelp(Session& session, const Target& target, Json params, JsonWriter& result) {
  const Offset offset = target.positions.offset(params["position"]);
  if (const auto signature = features::signatureHelp(*target.document(), offset)) {
    writeSignature(result.beginObject().beginArray("signatures"), session.client, *signature);
    // Without a number, clients would mark the first part.
    result.endArray().field("activeSignature", 0);
    result.field("activeParameter", signature->active.value_or(signature->parts.size())).endObject();
  }
}

} // namespace

void addAssistanceRoutes(Routes& routes) {
  routes.requests["textDocument/hover"] = {.start = onHover};
  routes.requests["textDocument/signatureHelp"] = {forDocument<onSignatureHelp>, Pace::Urgent};
}

} // namespace aetext::lsp
