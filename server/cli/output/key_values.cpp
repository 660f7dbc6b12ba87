#include "cli/output/key_values.hpp"

#include "language/clips/sampler.hpp"

namespace aetext::cli {
namespace {

struct PlainValueWriter {
  JsonWriter& out;

  void operator()(language::AssetId asset) const { out.value(asset.text()); }
  void operator()(const std::vector<float>& lanes) const {
    out.beginArray();
    for (const float lane : lanes) {
      out.value(lane);
    }
    out.endArray();
  }
  void operator()(auto single) const { out.value(single); }
};

} // namespace

void writeKeyValue(JsonWriter& out, language::TrackKind kind, const language::KeyValue& value) {
  std::visit(PlainValueWriter{out}, language::plainValueOf(kind, value));
}

} // namespace aetext::cli
