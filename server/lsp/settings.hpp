#pragma once

#include "base/json.hpp"

namespace aetext::lsp {

/// The `aetext` section of the editor's settings.
struct Settings {
  /// Whatever is absent or of the wrong type takes its default.
  static Settings from(Json section) {
    const Json hints = section["inlayHints"];
    return {.assetNameHints = hints["assetNames"].boolOr(true),
            .nodeNameHints = hints["nodeNames"].boolOr(true),
            .transitionOrderHints = hints["transitionOrder"].boolOr(true),
            .frameNumberHints = hints["frameNumbers"].boolOr(true),
            .exitTimeHints = hints["exitTimes"].boolOr(true),
            .transitionCountLenses = section["codeLens"]["transitionCounts"].boolOr(true)};
  }

  bool assetNameHints = true;
  bool nodeNameHints = true;
  bool transitionOrderHints = true;
  bool frameNumberHints = true;
  bool exitTimeHints = true;
  bool transitionCountLenses = true;

  friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace aetext::lsp
