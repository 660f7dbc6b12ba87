// Moving and deleting assets together with their `.meta`.

#include "base/paths.hpp"
#include "features/edits/meta_companions.hpp"
#include "features/edits/moved_tests.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"
#include "lsp/session.hpp"
#include "project/index/game_folders.hpp"

#include <set>

namespace aetext::lsp {
namespace {

/// The `.meta` files that must go along with those that the client is about to move or delete.
class Companions {
public:
  Companions(const Session& session, Json files, const char* uriField) : session_(session) {
    for (const Json file : files.items()) {
      handled_.insert(session.documents.pathOf(file[uriField].string()).value_or(""));
    }
  }

  /// Empty if it has none, or the client takes care of it.
  std::optional<std::string> metaOf(const std::string& uri) const {
    const auto path = session_.documents.pathOf(uri);
    const auto meta = path ? features::companionOf(session_.workspace.disk(), *path) : std::nullopt;
    return meta && !handled_.contains(*meta) ? meta : std::nullopt;
  }

private:
  const Session& session_;
  std::set<std::string> handled_;
};

std::string uriOfMeta(const Session& session, Json source) {
  return session.documents.uriWithSuffix(source.string(), project::metaSuffix);
}

/// Leaves the result null if there are no `operations`.
void writeFileOperations(JsonWriter& result, JsonWriter& operations) {
  if (operations.endArray().text() != "[]") {
    result.beginObject().key("documentChanges").raw(operations.text()).endObject();
  }
}

features::Change editsForMoves(const Session& session, Json files) {
  const project::Workspace& workspace = session.workspace;
  std::vector<features::PathMove> moves;
  for (const Json file : files.items()) {
    const auto from = session.documents.pathOf(file["oldUri"].string());
    const auto to = session.documents.pathOf(file["newUri"].string());
    if (from && to) {
      // Only its folder is resolved: a link moves by itself, and the new name may differ in case alone.
      const auto placeOf = [&](const std::string& path) {
        return joinPath(workspace.disk().realPath(std::string(parentOf(path))), fileNameOf(path));
      };
      moves.push_back({placeOf(*from), placeOf(*to)});
    }
  }
  return features::followMovesInTests(workspace, moves);
}

void onWillRenameFiles(Session& session, Json params, JsonWriter& result) {
  const project::Disk& disk = session.workspace.disk();
  const Companions companions(session, params["files"], "oldUri");
  const features::Change change = editsForMoves(session, params["files"]);
  Locations locations(session);
  if (!session.client.renamesFiles) {
    if (!change.files.empty()) {
      locations.writeEdit(result, change);
    }
    return;
  }
  JsonWriter operations;
  locations.writeDocumentChanges(operations.beginArray(), change.files);
  for (const Json file : params["files"].items()) {
    const auto meta = companions.metaOf(file["oldUri"].string());
    const std::string newUri = uriOfMeta(session, file["newUri"]);
    const auto newMeta = session.documents.pathOf(newUri);
    if (!meta || !newMeta) {
      continue;
    }
    if (features::isInTheWay(disk, *meta, *newMeta)) {
      session.showWarning(std::string(fileNameOf(*meta)) + " was left where it is, as " + *newMeta +
                          " exists already. The asset loses its id unless you move it yourself.");
      continue;
    }
    operations.beginObject().field("kind", "rename").field("oldUri", uriOfMeta(session, file["oldUri"]));
    operations.field("newUri", newUri).endObject();
  }
  writeFileOperations(result, operations);
}

void onWillDeleteFiles(Session& session, Json params, JsonWriter& result) {
  const Companions companions(session, params["files"], "uri");
  JsonWriter operations;
  operations.beginArray();
  for (const Json file : params["files"].items()) {
    if (session.client.deletesFiles && companions.metaOf(file["uri"].string())) {
      operations.beginObject().field("kind", "delete").field("uri", uriOfMeta(session, file["uri"]));
      operations.beginObject("options").field("ignoreIfNotExists", true).endObject().endObject();
    }
  }
  writeFileOperations(result, operations);
}

} // namespace

void addAssetFileRoutes(Routes& routes) {
  routes.requests["workspace/willRenameFiles"] = {onWillRenameFiles};
  routes.requests["workspace/willDeleteFiles"] = {onWillDeleteFiles};
}

} // namespace aetext::lsp
