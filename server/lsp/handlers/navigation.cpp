// Jumps, references and highlights.

#include "features/navigation/navigation.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

namespace aetext::lsp {
namespace {

void writeJumps(JsonWriter& out, const Session& session, const Target& target,
                const std::vector<features::Jump>& jumps, bool asLinks) {
  Locations locations(session, target);
  out.beginArray();
  for (const features::Jump& jump : jumps) {
    if (!asLinks) {
      locations.write(out, jump.path, jump.selection);
      continue;
    }
    const Locations::File& file = locations.file(jump.path);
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
    writeJumps(result, session, target, {*jump}, session.client.typeDefinitionLinks);
  }
}

void onImplementation(Session& session, const Target& target, Json params, JsonWriter& result) {
  const Offset offset = target.positions.offset(params["position"]);
  writeJumps(result, session, target, features::implementations(*target.document(), offset),
             session.client.implementationLinks);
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

void onHighlight(Session& session, Json params, JsonWriter& result) {
  constexpr int readKind = 2;
  constexpr int writeKind = 3;
  const Target target = session.target(params);
  const std::vector<features::Highlight> highlights =
      features::highlights(session.workspace, *target.file, target.positions.offset(params["position"]));
  if (highlights.empty() && target.document() == nullptr) {
    // An empty list would keep the editor from asking whoever else serves scripts.
    return;
  }
  result.beginArray();
  for (const features::Highlight& highlight : highlights) {
    target.positions.writeRange(result.beginObject().key("range"), highlight.span);
    result.field("kind", highlight.declares ? writeKind : readKind).endObject();
  }
  result.endArray();
}

} // namespace

void addNavigationRoutes(Routes& routes) {
  routes.requests["textDocument/declaration"] = {onDefinition<&Client::declarationLinks>};
  routes.requests["textDocument/definition"] = {onDefinition<&Client::definitionLinks>};
  routes.requests["textDocument/typeDefinition"] = {forDocument<onTypeDefinition>};
  routes.requests["textDocument/implementation"] = {forDocument<onImplementation>};
  routes.requests["textDocument/references"] = {onReferences, Pace::Ordinary, awaitsIndex};
  routes.requests["textDocument/documentHighlight"] = {onHighlight, Pace::WholeFile};
}

} // namespace aetext::lsp
