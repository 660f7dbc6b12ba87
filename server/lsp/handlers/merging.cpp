#include "features/fixes/merging.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

void onMergeBothSides(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const Json conflicted = params["conflicted"];
  const features::GitVersions versions = {params["base"].string(), params["ours"].string(),
                                          params["theirs"].string(),
                                          conflicted.isString() ? conflicted.string() : std::string_view()};
  answerWithChange(session, target, features::mergeBothSides(*target.file, versions), result);
}

} // namespace

void addMergeRoutes(Routes& routes) {
  routes.requests["aetext/mergeBothSides"] = {onMergeBothSides};
}

} // namespace aetext::lsp
