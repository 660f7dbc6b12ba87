#include "features/fixes/merging.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

void onMergeBothSides(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const features::GitVersions versions = {params["base"].string(), params["ours"].string(),
                                          params["theirs"].string(), params["conflicted"].stringOr("")};
  answerWithChange(session, target, params, features::mergeBothSides(*target.file, versions), result);
}

} // namespace

void addMergeRoutes(Routes& routes) {
  routes.requests["aetext/mergeBothSides"] = {onMergeBothSides};
}

} // namespace aetext::lsp
