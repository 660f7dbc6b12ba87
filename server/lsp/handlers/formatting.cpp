#include "features/edits/formatting.hpp"
#include "features/edits/on_type_formatting.hpp"
#include "lsp/handlers.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

/// A failed request would make some editors give up the save that asked for it, so the reason is only shown.
void writeFormatting(JsonWriter& out, Session& session, const Target& target,
                     const features::Formatting& formatting) {
  if (formatting.obstacle) {
    const std::uint32_t line = target.positions.position(formatting.obstacle->span.start).line;
    session.showWarning("Not formatted, because of the error on line " + std::to_string(line + 1) + ": " +
                        formatting.obstacle->message);
  }
  target.positions.writeEdits(out, formatting.edits);
}

void onFormatting(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  writeFormatting(result, session, target, features::formatDocument(*target.document()));
}

void onRangeFormatting(Session& session, const Target& target, Json params, JsonWriter& result) {
  const Span range = target.positions.span(params["range"]);
  writeFormatting(result, session, target, features::formatRange(*target.document(), range));
}

void onTypeFormatting(Session& /*session*/, const Target& target, Json params, JsonWriter& result) {
  const Offset offset = target.positions.offset(params["position"]);
  if (const std::string& typed = params["ch"].string(); !typed.empty()) {
    target.positions.writeEdits(result, features::formatOnType(*target.document(), offset, typed.back()));
  }
}

} // namespace

void addFormattingRoutes(Routes& routes) {
  routes.requests["textDocument/formatting"] = {forDocument<onFormatting>};
  routes.requests["textDocument/rangeFormatting"] = {forDocument<onRangeFormatting>};
  routes.requests["textDocument/onTypeFormatting"] = {forDocument<onTypeFormatting>, Pace::Urgent};
}

} // namespace aetext::lsp
