#include "project/assets/assets.hpp"

#include "base/paths.hpp"
#include "project/assets/built_ins.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <random>

namespace aetext::project {

std::string Asset::name() const {
  if (path.empty()) {
    return part;
  }
  std::string result(fileNameOf(path));
  return part.empty() ? result : result + '#' + part;
}

AssetId looseAssetIn(syntax::Node value) {
  return AssetId::parse(syntax::wordValue(value)).value_or(AssetId());
}

AssetId freshAssetId() {
  std::random_device entropy;
  std::uniform_int_distribution<std::uint64_t> anyNumber;
  AssetId id;
  while (id.isNone() || isBuiltIn(id)) {
    id = {anyNumber(entropy), anyNumber(entropy)};
  }
  return id;
}

std::string newMetaText(schema::AssetKind kind, AssetId id) {
  const std::string importer(std::ranges::find(schema::formats(), kind, &schema::Format::asset)->importer);
  return "meta version=1 {\n  id=\"" + id.text() + "\"\n  importer=\"" + importer +
         "\"\n  importerVersion=1\n  settings {}\n}\n";
}

} // namespace aetext::project
