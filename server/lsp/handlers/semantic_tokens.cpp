#include "features/display/semantic_tokens.hpp"
#include "lsp/handlers.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

/// Five numbers for each token, whose place is relative to the one before it.
void writeTokens(JsonWriter& out, const Client& client, const Target& target, Span range) {
  const auto scope = client.hasGrammar ? features::TokenScope::Symbols : features::TokenScope::Everything;
  out.beginObject().beginArray("data");
  Position previous;
  for (const features::SemanticToken& token : features::semanticTokens(*target.document(), range, scope)) {
    const Position start = target.positions.position(token.span.start);
    const Position end = target.positions.position(token.span.end);
    if (end.line != start.line || end.column == start.column) {
      continue;
    }
    out.value(start.line - previous.line);
    out.value(start.line == previous.line ? start.column - previous.column : start.column);
    out.value(end.column - start.column).value(static_cast<int>(token.type)).value(token.declares ? 1 : 0);
    previous = start;
  }
  out.endArray().endObject();
}

void onAllTokens(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  writeTokens(result, session.client, target, {0, target.file->text().size()});
}

void onTokensInRange(Session& session, const Target& target, Json params, JsonWriter& result) {
  writeTokens(result, session.client, target, target.positions.span(params["range"]));
}

} // namespace

void addSemanticTokenRoutes(Routes& routes) {
  routes.requests["textDocument/semanticTokens/full"] = {forDocument<onAllTokens>, Pace::WholeFile};
  routes.requests["textDocument/semanticTokens/range"] = {forDocument<onTokensInRange>, Pace::WholeFile};
}

} // namespace aetext::lsp
