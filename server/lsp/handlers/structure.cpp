// The shape of a file: its outline, folds and selections; and the names in the whole workspace.

#include "features/display/folding.hpp"
#include "features/display/selection_ranges.hpp"
#include "features/navigation/workspace_symbols.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"
#include "lsp/protocol/symbol_kinds.hpp"

namespace aetext::lsp {
namespace {

void writeNestedOutline(JsonWriter& out, const Session& session, const Target& target) {
  // An entry stays open until the next one shows whether it has children.
  unsigned openEntries = 0;
  const auto closeDownTo = [&](unsigned depth) {
    while (openEntries > depth) {
      out.endObject();
      if (--openEntries > depth) {
        // The `children` of its parent.
        out.endArray();
      }
    }
  };
  features::visitOutline(session.workspace, *target.file, [&](const features::OutlineEntry& entry) {
    if (entry.depth == openEntries && openEntries > 0) {
      out.beginArray("children");
    }
    closeDownTo(entry.depth);
    ++openEntries;
    out.beginObject().field("name", entry.name).field("kind", symbolKindNumber(entry.kind, session.client));
    if (!entry.detail.empty()) {
      out.field("detail", entry.detail);
    }
    target.positions.writeRange(out.key("range"), entry.span);
    target.positions.writeRange(out.key("selectionRange"), entry.selection);
  });
  closeDownTo(0);
}

void writeFlatOutline(JsonWriter& out, const Session& session, const Target& target) {
  std::vector<std::string> parents;
  features::visitOutline(session.workspace, *target.file, [&](const features::OutlineEntry& entry) {
    parents.resize(entry.depth);
    out.beginObject().field("name", entry.name).field("kind", symbolKindNumber(entry.kind, session.client));
    if (!parents.empty()) {
      out.field("containerName", parents.back());
    }
    out.beginObject("location").field("uri", target.uri);
    target.positions.writeRange(out.key("range"), entry.span).endObject().endObject();
    parents.emplace_back(entry.name);
  });
}

void onDocumentSymbol(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  const auto writeOutline = session.client.nestedSymbols ? writeNestedOutline : writeFlatOutline;
  writeOutline(result.beginArray(), session, target);
  result.endArray();
}

void onWorkspaceSymbol(Session& session, Json params, JsonWriter& result) {
  Locations locations(session);
  result.beginArray();
  for (const features::WorkspaceSymbol& symbol :
       features::workspaceSymbols(session.workspace, params["query"].string())) {
    result.beginObject()
        .field("name", symbol.name)
        .field("kind", symbolKindNumber(symbol.kind, session.client));
    result.field("containerName", symbol.container);
    locations.write(result.key("location"), symbol.location.path, symbol.location.span).endObject();
  }
  result.endArray();
}

void onFoldingRange(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  std::vector<features::Fold> folds = features::folds(*target.document());
  folds.resize(std::min(folds.size(), session.client.foldLimit.value_or(folds.size())));
  result.beginArray();
  for (const features::Fold fold : folds) {
    result.beginObject().field("startLine", fold.firstLine).field("endLine", fold.lastLine).endObject();
  }
  result.endArray();
}

void onSelectionRange(Session& /*session*/, const Target& target, Json params, JsonWriter& result) {
  result.beginArray();
  for (const Json position : params["positions"].items()) {
    const std::vector<Span> spans =
        features::selectionRanges(*target.document(), target.positions.offset(position));
    for (std::size_t index = 0; index < spans.size(); ++index) {
      if (index > 0) {
        result.key("parent");
      }
      target.positions.writeRange(result.beginObject().key("range"), spans[index]);
    }
    for (std::size_t index = 0; index < spans.size(); ++index) {
      result.endObject();
    }
  }
  result.endArray();
}

} // namespace

void addStructureRoutes(Routes& routes) {
  routes.requests["textDocument/documentSymbol"] = {forDocument<onDocumentSymbol>, Pace::WholeFile};
  routes.requests["textDocument/foldingRange"] = {forDocument<onFoldingRange>, Pace::WholeFile};
  routes.requests["textDocument/selectionRange"] = {forDocument<onSelectionRange>};
  routes.requests["workspace/symbol"] = {onWorkspaceSymbol, Pace::Ordinary, awaitsFilesOutsideProjects,
                                         askForFilesOutsideProjects};
}

} // namespace aetext::lsp
