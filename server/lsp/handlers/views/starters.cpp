#include "features/views/starters.hpp"
#include "features/edits/new_assets.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

void onStarters(Session& /*session*/, Json /*params*/, JsonWriter& result) {
  result.beginArray();
  for (const features::Starter& starter : features::starters()) {
    result.beginObject().field("name", starter.name).field("summary", starter.summary).endObject();
  }
  result.endArray();
}

void onNewController(Session& session, Json params, JsonWriter& result) {
  const std::string& uri = params["uri"].string();
  const std::optional<std::string> path = session.documents.pathOf(uri);
  if (!path) {
    throw RequestError(ErrorCode::RequestFailed, "A controller can only be written to a folder on a disk.");
  }
  const features::Change made = features::newController(session.workspace, *path, params["starter"].string());
  announce(session, params, made);
  result.beginArray();
  for (const features::FileEdit& file : made.files) {
    // Each path only adds extensions to the one asked for, so the client's spelling can stay.
    result.beginObject()
        .field("uri", session.documents.uriWithSuffix(uri, file.path.substr(path->size())))
        .field("text", file.edits.front().text)
        .endObject();
  }
  result.endArray();
}

} // namespace

void addStarterRoutes(Routes& routes) {
  routes.requests["aetext/starters"] = {onStarters};
  routes.requests["aetext/newController"] = {onNewController};
}

} // namespace aetext::lsp
