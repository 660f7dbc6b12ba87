// What an editor draws into the text: hints, lenses and links.

#include "base/paths.hpp"
#include "features/display/code_lenses.hpp"
#include "features/display/inlay_hints.hpp"
#include "features/navigation/asset_links.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/locations.hpp"

#include <algorithm>

namespace aetext::lsp {
namespace {

/// Up to this many lenses come with their titles, which spares a round trip for each.
constexpr std::size_t mostEagerLenses = 64;

std::vector<features::InlayHint> wantedHints(const Session& session, const Target& target, Span range) {
  std::vector<features::InlayHint> hints;
  const auto add = [&](const std::vector<features::InlayHint>& more) {
    hints.insert(hints.end(), more.begin(), more.end());
  };
  if (session.settings.assetNameHints) {
    add(features::assetNameHints(session.workspace, *target.file, range));
  }
  if (session.settings.nodeNameHints) {
    add(features::nodeNameHints(session.workspace, *target.file, range));
  }
  if (session.settings.exitTimeHints) {
    add(features::exitTimeHints(session.workspace, *target.file, range));
  }
  if (session.settings.transitionOrderHints) {
    add(features::transitionOrderHints(*target.document(), range));
  }
  if (session.settings.frameNumberHints) {
    add(features::frameNumberHints(*target.document(), range));
  }
  std::stable_sort(hints.begin(), hints.end(),
                   [](const auto& left, const auto& right) { return left.offset < right.offset; });
  return hints;
}

void onInlayHint(Session& session, const Target& target, Json params, JsonWriter& result) {
  result.beginArray();
  for (const features::InlayHint& hint :
       wantedHints(session, target, target.positions.span(params["range"]))) {
    target.positions.writePosition(result.beginObject().key("position"), hint.offset);
    result.field("label", hint.label);
    result.field(hint.side == features::HintSide::After ? "paddingLeft" : "paddingRight", true);
    if (!hint.tooltip.empty()) {
      result.field("tooltip", hint.tooltip);
    }
    result.endObject();
  }
  result.endArray();
}

/// A lens with an empty command is only shown.
void writeLensCommand(JsonWriter& out, const Session& session, const Target& target, Offset offset) {
  const features::Lens lens = features::lensAt(*target.document(), offset).value_or(features::Lens());
  const bool clickable = session.client.showsLocations && !lens.places.empty();
  out.beginObject("command")
      .field("title", lens.title)
      .field("command", clickable ? "aetext.showLocations" : "");
  if (clickable) {
    Locations locations(session, target);
    target.positions.writePosition(out.beginArray("arguments").value(target.uri), offset).beginArray();
    for (const Span place : lens.places) {
      locations.write(out, "", place);
    }
    out.endArray().endArray();
  }
  out.endObject();
}

void onCodeLens(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  const std::vector<Span> spans =
      session.settings.transitionCountLenses ? features::lensSpans(*target.document()) : std::vector<Span>();
  result.beginArray();
  for (const Span span : spans) {
    target.positions.writeRange(result.beginObject().key("range"), span).field("data", target.uri);
    if (spans.size() <= mostEagerLenses) {
      writeLensCommand(result, session, target, span.start);
    }
    result.endObject();
  }
  result.endArray();
}

void onCodeLensResolve(Session& session, Json lens, JsonWriter& result) {
  const Target target = session.targetAt(lens["data"].string());
  const Span span = target.positions.span(lens["range"]);
  target.positions.writeRange(result.beginObject().key("range"), span).field("data", target.uri);
  if (target.document() != nullptr) {
    writeLensCommand(result, session, target, span.start);
  }
  result.endObject();
}

void onDocumentLink(Session& session, const Target& target, Json /*params*/, JsonWriter& result) {
  result.beginArray();
  for (const features::AssetLink& link : features::assetLinks(session.workspace, *target.file)) {
    target.positions.writeRange(result.beginObject().key("range"), link.span);
    result.field("target", session.documents.uriOf(link.path));
    result.field("tooltip", "Open " + std::string(fileNameOf(link.path))).endObject();
  }
  result.endArray();
}

// A client that cannot be told to ask again would keep an answer without the project's names.
bool hintsWait(const Session& session, Json params) {
  return !session.client.refreshesInlayHints && awaitsIndex(session, params);
}

bool lensesWait(const Session& session, Json params) {
  return !session.client.refreshesLenses && awaitsIndex(session, params);
}

} // namespace

void addDecorationRoutes(Routes& routes) {
  routes.requests["textDocument/inlayHint"] = {forDocument<onInlayHint>, Pace::WholeFile, hintsWait};
  routes.requests["textDocument/codeLens"] = {forDocument<onCodeLens>, Pace::WholeFile, lensesWait};
  routes.requests["codeLens/resolve"] = {onCodeLensResolve, Pace::WholeFile};
  routes.requests["textDocument/documentLink"] = {forDocument<onDocumentLink>, Pace::WholeFile, awaitsIndex};
}

} // namespace aetext::lsp
