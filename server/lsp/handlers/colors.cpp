#include "features/display/colors.hpp"
#include "lsp/handlers.hpp"
#include "lsp/session.hpp"

#include <algorithm>

namespace aetext::lsp {
namespace {

constexpr std::array colorChannels = {"red", "green", "blue", "alpha"};

void onDocumentColor(Session& /*session*/, const Target& target, Json /*params*/, JsonWriter& result) {
  result.beginArray();
  for (const features::Swatch& swatch : features::swatches(*target.document())) {
    target.positions.writeRange(result.beginObject().key("range"), swatch.span).beginObject("color");
    for (std::size_t channel = 0; channel < colorChannels.size(); ++channel) {
      result.field(colorChannels[channel], swatch.color[channel]);
    }
    result.endObject().endObject();
  }
  result.endArray();
}

void onColorPresentation(Session& /*session*/, const Target& target, Json params, JsonWriter& result) {
  features::Rgba color{};
  for (std::size_t channel = 0; channel < colorChannels.size(); ++channel) {
    color[channel] = std::clamp(params["color"][colorChannels[channel]].number(), 0.0, 1.0);
  }
  const Span span = target.positions.span(params["range"]);
  result.beginArray();
  for (const std::string& spelling : features::colorSpellings(*target.document(), span, color)) {
    result.beginObject().field("label", spelling);
    target.positions.writeEdit(result.key("textEdit"), {span, spelling}).endObject();
  }
  result.endArray();
}

} // namespace

void addColorRoutes(Routes& routes) {
  routes.requests["textDocument/documentColor"] = {forDocument<onDocumentColor>, Pace::WholeFile};
  routes.requests["textDocument/colorPresentation"] = {forDocument<onColorPresentation>};
}

} // namespace aetext::lsp
