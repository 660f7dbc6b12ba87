// The ways into and out of a state, as calls.

#include "features/navigation/call_hierarchy.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/symbol_kinds.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

void writeHierarchyItem(JsonWriter& out, const Session& session, const Target& target,
                        const features::HierarchyItem& item) {
  out.beginObject().field("name", item.name).field("detail", item.detail).field("uri", target.uri);
  out.field("kind", symbolKindNumber(features::OutlineKind::State, session.client));
  target.positions.writeRange(out.key("range"), item.span);
  target.positions.writeRange(out.key("selectionRange"), item.selection).endObject();
}

void onPrepareCallHierarchy(Session& session, const Target& target, Json params, JsonWriter& result) {
  if (const auto item =
          features::hierarchyItemAt(*target.document(), target.positions.offset(params["position"]))) {
    writeHierarchyItem(result.beginArray(), session, target, *item);
    result.endArray();
  }
}

void writeWays(JsonWriter& out, Session& session, Json item, decltype(features::waysIn)* findWays,
               std::string_view otherEnd) {
  const Target target = session.targetAt(item["uri"].string());
  if (target.document() == nullptr) {
    return;
  }
  out.beginArray();
  for (const features::HierarchyLink& link : findWays(*target.document(), item["name"].string())) {
    writeHierarchyItem(out.beginObject().key(otherEnd), session, target, link.other);
    target.positions.writeRanges(out.key("fromRanges"), link.spans).endObject();
  }
  out.endArray();
}

void onIncomingCalls(Session& session, Json params, JsonWriter& result) {
  writeWays(result, session, params["item"], features::waysIn, "from");
}

void onOutgoingCalls(Session& session, Json params, JsonWriter& result) {
  writeWays(result, session, params["item"], features::waysOut, "to");
}

} // namespace

void addCallHierarchyRoutes(Routes& routes) {
  routes.requests["textDocument/prepareCallHierarchy"] = {forDocument<onPrepareCallHierarchy>};
  routes.requests["callHierarchy/incomingCalls"] = {onIncomingCalls};
  routes.requests["callHierarchy/outgoingCalls"] = {onOutgoingCalls};
}

} // namespace aetext::lsp
