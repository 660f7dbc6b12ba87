#include "features/project/rename.hpp"
#include "features/linked_editing.hpp"
#include "lsp/handlers.hpp"
#include "lsp/locations.hpp"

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
  if (!found.mention) {
    throw RequestError(ErrorCode::RequestFailed, found.refusal);
  }
  target.positions.writeRange(result.beginObject().key("range"), found.mention->span);
  result.field("placeholder", found.mention->symbol.name).endObject();
}

void onRename(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  features::ProjectRenaming renaming =
      features::rename(session.workspace, *target.file, target.positions.offset(params["position"]),
                       params["newName"].string());
  features::Change change{std::move(renaming.files), {}, std::move(renaming.refusal)};
  if (!renaming.notice.empty()) {
    change.notices.push_back(std::move(renaming.notice));
  }
  answerWithChange(session, target, change, result);
}

void onLinkedEditingRange(Session& /*session*/, const Target& target, Json params, JsonWriter& result) {
  if (const auto linked =
          features::linkedSpans(*target.document(), target.positions.offset(params["position"]))) {
    target.positions.writeRanges(result.beginObject().key("ranges"), linked->spans);
    result.field("wordPattern", linked->wordPattern).endObject();
  }
}

} // namespace

void addRenameRoutes(Routes& routes) {
  routes.requests["textDocument/prepareRename"] = {onPrepareRename, Pace::Ordinary, scriptAwaitsIndex};
  routes.requests["textDocument/rename"] = {onRename, Pace::Ordinary, awaitsIndex};
  routes.requests["textDocument/linkedEditingRange"] = {forDocument<onLinkedEditingRange>, Pace::WholeFile};
}

} // namespace aetext::lsp
