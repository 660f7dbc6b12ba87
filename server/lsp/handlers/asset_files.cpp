// Making, moving and deleting assets together with their `.meta`.

#include "features/project/new_assets.hpp"
#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "lsp/uri.hpp"
#include "project/paths.hpp"

#include <set>

namespace aetext::lsp {
namespace {

/// The `.meta` files that must go along with those that the client is about to move or delete.
class Companions {
public:
  Companions(const project::Disk& disk, Json files, const char* uriKeyName) : disk_(disk) {
    for (const Json file : files.items()) {
      handled_.insert(pathOfUri(file[uriKeyName].string()).value_or(""));
    }
  }

  /// Empty if it has none, or the client takes care of it. Outside a project a `.meta` is another engine's.
  std::optional<std::string> metaOf(const std::string& uri) const {
    const auto path = pathOfUri(uri);
    if (!path || !project::findProjectRoot(disk_, project::parentOf(*path))) {
      return std::nullopt;
    }
    std::string meta = project::metaOf(*path);
    const bool follows = !handled_.contains(meta) && disk_.kindOf(meta) == project::EntryKind::File;
    return follows ? std::optional(std::move(meta)) : std::nullopt;
  }

private:
  const project::Disk& disk_;
  std::set<std::string> handled_;
};

/// Leaves the result null if there are no `operations`.
void writeFileOperations(JsonWriter& result, JsonWriter& operations) {
  if (operations.endArray().text() != "[]") {
    result.beginObject().key("documentChanges").raw(operations.text()).endObject();
  }
}

void onWillRenameFiles(Session& session, Json params, JsonWriter& result) {
  const project::Disk& disk = session.workspace.disk();
  const Companions companions(disk, params["files"], "oldUri");
  JsonWriter operations;
  operations.beginArray();
  for (const Json file : params["files"].items()) {
    const auto meta = companions.metaOf(file["oldUri"].string());
    const std::string newUri = project::metaOf(file["newUri"].string());
    const auto newMeta = pathOfUri(newUri);
    if (!meta || !newMeta || !session.client.renamesFiles) {
      continue;
    }
    // Where names ignore case, a change of case alone finds the file itself in its way.
    if (disk.kindOf(*newMeta) != project::EntryKind::Missing &&
        disk.realPath(*newMeta) != disk.realPath(*meta)) {
      session.showMessage(MessageType::Warning,
                          std::string(project::fileNameOf(*meta)) + " was left where it is, as " + *newMeta +
                              " exists already. The asset loses its id unless you move it yourself.");
      continue;
    }
    operations.beginObject()
        .field("kind", "rename")
        .field("oldUri", project::metaOf(file["oldUri"].string()));
    operations.field("newUri", newUri).endObject();
  }
  writeFileOperations(result, operations);
}

void onWillDeleteFiles(Session& session, Json params, JsonWriter& result) {
  const Companions companions(session.workspace.disk(), params["files"], "uri");
  JsonWriter operations;
  operations.beginArray();
  for (const Json file : params["files"].items()) {
    if (session.client.deletesFiles && companions.metaOf(file["uri"].string())) {
      operations.beginObject().field("kind", "delete").field("uri", project::metaOf(file["uri"].string()));
      operations.beginObject("options").field("ignoreIfNotExists", true).endObject().endObject();
    }
  }
  writeFileOperations(result, operations);
}

std::string realPathOfUri(const Session& session, const std::string& uri) {
  const auto path = pathOfUri(uri);
  return path ? session.workspace.disk().realPath(*path) : "";
}

/// The client writes them itself, whole: a workspace edit would leave each empty on disk until it is saved.
void writeCreatedFiles(JsonWriter& out, const Session& session, const features::NewFiles& created) {
  if (!created.refusal.empty()) {
    throw RequestError(ErrorCode::RequestFailed, created.refusal);
  }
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
  const features::NewFiles added = features::addStatesForClips(session.workspace, *target.file, paths);
  writeCreatedFiles(result.beginObject().key("files"), session, added);
  target.positions.writeEdits(result.key("edits"), added.files.back().edits).endObject();
}

} // namespace

void addAssetFileRoutes(Routes& routes) {
  routes.requests["workspace/willRenameFiles"] = {onWillRenameFiles};
  routes.requests["workspace/willDeleteFiles"] = {onWillDeleteFiles};
  routes.requests["aetext/newClip"] = {onNewClip};
  routes.requests["aetext/dropClips"] = {onDropClips, Pace::Ordinary, awaitsIndex};
}

} // namespace aetext::lsp
