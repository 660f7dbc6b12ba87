// Jumps, references, highlights and the ways into and out of a state.

#include "features/project/navigation.hpp"
#include "features/call_hierarchy.hpp"
#include "lsp/handlers.hpp"
#include "lsp/locations.hpp"
#include "lsp/symbol_kinds.hpp"

namespace aetext::lsp {
namespace {

using features::FileJump;

void writeJumps(JsonWriter& out, const Session& session, const Target& target,
                const std::vector<FileJump>& jumps, bool asLinks) {
  Locations locations(session, target);
  out.beginArray();
  for (const auto& [path, jump] : jumps) {
    if (!asLinks) {
      locations.write(out, path, jump.selection);
      continue;
    }
    const Locations::File& file = locations.file(path);
    target.positions.writeRange(out.beginObject().key("originSelectionRange"), jump.origin);
    file.positions.writeRange(out.field("targetUri", file.uri).key("targetRange"), jump.target);
    file.positions.writeRange(out.key("targetSelectionRange"), jump.selection).endObject();
  }
  out.endArray();
}

/// A name has one place where it is both declared and defined.
template <bool Client::*takesLinks>
void onDefinition(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const Offset offset = target.positions.offset(params["position"]);
  writeJumps(result, session, target, features::definitions(session.workspace, *target.file, offset),
             session.client.*takesLinks);
}

void onTypeDefinition(Session& session, const Target& target, Json params, JsonWriter& result) {
  if (const auto jump =
          features::typeDefinition(*target.document(), target.positions.offset(params["position"]))) {
    writeJumps(result, session, target, {{"", *jump}}, session.client.typeDefinitionLinks);
  }
}

void onImplementation(Session& session, const Target& target, Json params, JsonWriter& result) {
  std::vector<FileJump> jumps;
  for (const features::Jump& jump :
       features::implementations(*target.document(), target.positions.offset(params["position"]))) {
    jumps.push_back({"", jump});
  }
  writeJumps(result, session, target, jumps, session.client.implementationLinks);
}

void onReferences(Session& session, Json params, JsonWriter& result) {
  const Target target = session.target(params);
  const Offset offset = target.positions.offset(params["position"]);
  const auto declarations = params["context"]["includeDeclaration"].boolOr(true)
                                ? features::Declarations::Include
                                : features::Declarations::Omit;
  Locations locations(session, target);
  result.beginArray();
  for (const features::Location& use :
       features::references(session.workspace, *target.file, offset, declarations)) {
    locations.write(result, use.path, use.span);
  }
  result.endArray();
}

void onHighlight(Session& /*session*/, const Target& target, Json params, JsonWriter& result) {
  constexpr int readKind = 2;
  constexpr int writeKind = 3;
  result.beginArray();
  for (const features::Highlight& highlight :
       features::highlights(*target.document(), target.positions.offset(params["position"]))) {
    target.positions.writeRange(result.beginObject().key("range"), highlight.span);
    result.field("kind", highlight.declares ? writeKind : readKind).endObject();
  }
  result.endArray();
}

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

void addNavigationRoutes(Routes& routes) {
  routes.requests["textDocument/declaration"] = {onDefinition<&Client::declarationLinks>};
  routes.requests["textDocument/definition"] = {onDefinition<&Client::definitionLinks>};
  routes.requests["textDocument/typeDefinition"] = {forDocument<onTypeDefinition>};
  routes.requests["textDocument/implementation"] = {forDocument<onImplementation>};
  routes.requests["textDocument/references"] = {onReferences, Pace::Ordinary, awaitsIndex};
  routes.requests["textDocument/documentHighlight"] = {forDocument<onHighlight>, Pace::WholeFile};
  routes.requests["textDocument/prepareCallHierarchy"] = {forDocument<onPrepareCallHierarchy>};
  routes.requests["callHierarchy/incomingCalls"] = {onIncomingCalls};
  routes.requests["callHierarchy/outgoingCalls"] = {onOutgoingCalls};
}

} // namespace aetext::lsp
