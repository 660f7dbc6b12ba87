// Making clips, and states for them.

#include "features/edits/new_assets.hpp"
#include "base/uri.hpp"
#include "lsp/handlers.hpp"
#include "lsp/locations.hpp"

namespace aetext::lsp {
namespace {

std::string realPathOfUri(const Session& session, const std::string& uri) {
  const auto path = pathOfUri(uri);
  return path ? session.workspace.disk().realPath(*path) : "";
}

/// The client writes them itself, whole: a workspace edit would leave each empty on disk until it is saved.
void writeCreatedFiles(JsonWriter& out, Session& session, const features::Change& created) {
  announce(session, created);
  out.beginArray();
  for (const features::FileEdit& file : created.files) {
    if (file.kind == features::FileEditKind::Create) {
      out.beginObject().field("uri", session.documents.uriOf(file.path));
      out.field("text", file.edits.front().text).endObject();
    }
  }
  out.endArray();
}

void onNewClip(Session& session, Json params, JsonWriter& result) {
  const std::string path = realPathOfUri(session, params["uri"].string());
  if (path.empty()) {
    throw RequestError(ErrorCode::InvalidParams, "`uri` must name a file on disk.");
  }
  writeCreatedFiles(result, session, features::newClip(session.workspace, path));
}

void onDropClips(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  std::vector<std::string> paths;
  for (const Json uri : params["uris"].items()) {
    paths.push_back(realPathOfUri(session, uri.string()));
  }
  const features::Change added = features::addStatesForClips(session.workspace, *target.file, paths);
  writeCreatedFiles(result.beginObject().key("files"), session, added);
  target.positions.writeEdits(result.key("edits"), editsIn(added, target.file->path())).endObject();
}

} // namespace

void addNewAssetRoutes(Routes& routes) {
  routes.requests["aetext/newClip"] = {onNewClip};
  routes.requests["aetext/dropClips"] = {onDropClips, Pace::Ordinary, awaitsIndex};
}

} // namespace aetext::lsp
