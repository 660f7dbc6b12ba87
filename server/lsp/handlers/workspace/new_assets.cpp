// Making clips, states for them, and ids for pasted assets.

#include "features/edits/new_assets.hpp"
#include "features/edits/copies.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

std::string realPathOfUri(const Session& session, const std::string& uri) {
  const auto path = session.documents.pathOf(uri);
  return path ? session.workspace.disk().realPath(*path) : "";
}

/// The client writes them itself, whole: a workspace edit would leave each empty on disk until it is saved.
void writeCreatedFiles(JsonWriter& out, const Session& session, const features::Change& created) {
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
  const features::Change created = features::newClip(session.workspace, path);
  announce(session, params, created);
  writeCreatedFiles(result, session, created);
}

std::vector<std::string> realPathsOfUris(const Session& session, Json uris) {
  std::vector<std::string> paths;
  for (const Json uri : uris.items()) {
    paths.push_back(realPathOfUri(session, uri.string()));
  }
  return paths;
}

void onPastedFiles(Session& session, Json params, JsonWriter& result) {
  const features::Change change =
      features::idsForPasted(session.workspace, realPathsOfUris(session, params["uris"]));
  std::vector<std::string> deleted;
  result.beginObject().beginArray("files");
  for (const features::FileEdit& file : change.files) {
    if (file.kind == features::FileEditKind::Delete) {
      deleted.push_back(session.documents.uriOf(file.path));
      continue;
    }
    const auto text = session.workspace.text(file.path);
    result.beginObject().field("uri", session.documents.uriOf(file.path));
    result.field("text", applyEdits(text ? text->bytes() : "", file.edits)).endObject();
  }
  result.endArray().array("deleted", deleted).endObject();
}

void onDropClips(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const std::vector<std::string> paths = realPathsOfUris(session, params["uris"]);
  const features::Change added = features::addStatesForClips(session.workspace, *target.file, paths);
  announce(session, params, added);
  writeCreatedFiles(result.beginObject().key("files"), session, added);
  target.positions.writeEdits(result.key("edits"), editsIn(added, target.file->path())).endObject();
}

} // namespace

void addNewAssetRoutes(Routes& routes) {
  routes.requests["aetext/newClip"] = {onNewClip};
  routes.requests["aetext/pastedFiles"] = {onPastedFiles, Pace::Ordinary, awaitsWholeIndex};
  routes.requests["aetext/dropClips"] = {onDropClips, Pace::Ordinary, awaitsIndex};
}

} // namespace aetext::lsp
