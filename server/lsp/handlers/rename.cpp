#include "features/project/rename.hpp"
#include "base/paths.hpp"
#include "features/linked_editing.hpp"
#include "lsp/handlers.hpp"
#include "lsp/locations.hpp"

#include <algorithm>

namespace aetext::lsp {
namespace {

/// Inside a script, only the index knows whether a string is a name.
bool scriptAwaitsIndex(Session& session, Json params) {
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

std::string describeUsesLeft(Locations& locations, std::span<const features::FileEdit> left) {
  std::string places;
  for (const features::FileEdit& entry : left) {
    for (const TextEdit& edit : entry.edits) {
      const std::uint32_t line = locations.file(entry.path).positions.position(edit.span.start).line;
      places += places.empty() ? "" : ", ";
      places += std::string(fileNameOf(entry.path)) + ':' + std::to_string(line + 1);
    }
  }
  return "These uses may or may not mean the same name, and were left as they are: " + places + ".";
}

void onRename(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  features::ProjectRenaming renaming =
      features::rename(session.workspace, *target.file, target.positions.offset(params["position"]),
                       params["newName"].string());
  if (!renaming.refusal.empty()) {
    throw RequestError(ErrorCode::RequestFailed, renaming.refusal);
  }
  std::vector<features::FileEdit>& files = renaming.files;
  const auto firstLeft =
      std::stable_partition(files.begin(), files.end(),
                            [&](const features::FileEdit& edit) { return canApply(session.client, edit); });
  const auto applied = static_cast<std::size_t>(firstLeft - files.begin());

  Locations locations(session, target);
  locations.writeEdit(result, std::span(files).first(applied));
  if (applied < files.size()) {
    session.showMessage(MessageType::Warning, describeUsesLeft(locations, std::span(files).subspan(applied)));
  }
  if (!renaming.notice.empty()) {
    session.showMessage(MessageType::Warning, renaming.notice);
  }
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
