#include "features/navigation/rename.hpp"
#include "features/navigation/linked_editing.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

/// Inside a script, only the index knows whether a string is a name.
bool scriptAwaitsIndex(const Session& session, Json params) {
  return awaitsIndex(session, params) && session.target(params).document() == nullptr;
}

void onPrepareRename(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const features::RenameTarget found =
      features::prepareRename(session.workspace, *target.file, target.positions.offset(params["position"]));
  if (!found.refusal.empty()) {
    throw RequestError(ErrorCode::RequestFailed, found.refusal);
  }
  target.positions.writeRange(result.beginObject().key("range"), found.span);
  result.field("placeholder", found.name).endObject();
}

void onRename(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const Offset offset = target.positions.offset(params["position"]);
  answerWithChange(session, target, params,
                   features::rename(session.workspace, *target.file, offset, params["newName"].string()),
                   result);
}

void onLinkedEditingRange(Session& session, const Target& target, Json params, JsonWriter& result) {
  if (const auto linked = features::linkedSpans(session.workspace, *target.file,
                                                target.positions.offset(params["position"]))) {
    target.positions.writeRanges(result.beginObject().key("ranges"), linked->spans);
    result.field("wordPattern", linked->wordPattern).endObject();
  }
}

} // namespace

void addRenameRoutes(Routes& routes) {
  routes.requests["textDocument/prepareRename"] = {onPrepareRename, Pace::Ordinary, scriptAwaitsIndex};
  routes.requests["textDocument/rename"] = {onRename, Pace::Ordinary, awaitsIndex, rescanProjects};
  routes.requests["textDocument/linkedEditingRange"] = {forDocument<onLinkedEditingRange>, Pace::WholeFile};
}

} // namespace aetext::lsp
