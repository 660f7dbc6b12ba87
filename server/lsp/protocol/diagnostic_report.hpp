#pragma once

#include "base/digest.hpp"
#include "base/json_writer.hpp"

#include <string>
#include <string_view>

namespace aetext::lsp {

/// A file's diagnostics as they go to the client.
struct DiagnosticReport {
  /// A JSON array.
  std::string items = "[]";

  bool empty() const { return items == "[]"; }
  /// Equal for equal items.
  std::string resultId() const { return std::to_string(digestOf(items)); }

  /// The fields of a pulled report: `unchanged` if that is what the client has, or else `full`.
  void writeFields(JsonWriter& out, std::string_view previousResultId) const {
    const std::string id = resultId();
    out.field("kind", id == previousResultId ? "unchanged" : "full").field("resultId", id);
    if (id != previousResultId) {
      out.key("items").raw(items);
    }
  }
};

} // namespace aetext::lsp
