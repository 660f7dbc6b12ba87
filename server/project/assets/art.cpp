#include "project/assets/art.hpp"

#include "base/spanned_json.hpp"
#include "project/assets/zip.hpp"

#include <mbedtls/sha256.h>
#include <mbedtls/version.h>

namespace aetext::project {
namespace {

constexpr std::size_t maxManifestSize = std::size_t{16} << 20;
constexpr std::string_view paintedChannels[] = {"normal", "height", "emission"};

std::array<unsigned char, 32> sha256(std::string_view text) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
  std::array<unsigned char, 32> digest{};
#if MBEDTLS_VERSION_MAJOR < 3
  mbedtls_sha256_ret(bytes, text.size(), digest.data(), 0);
#else
  mbedtls_sha256(bytes, text.size(), digest.data(), 0);
#endif
  return digest;
}

void addPaintedChannels(const std::string& prefix, ArtFacts& art) {
  for (const std::string_view channel : paintedChannels) {
    const std::string name = prefix + std::string(channel);
    art.parts.push_back({name, name, false});
  }
}

} // namespace

std::optional<ArtFacts> readArt(std::string_view bytes) {
  const auto manifest = unzipFile(bytes, "manifest.json", maxManifestSize);
  const JsonText json = parseJson(manifest.value_or(""));
  const JsonValue& document = json.root["document"];
  if (json.error || document["frames"].type != JsonType::Array) {
    return std::nullopt;
  }
  ArtFacts art;
  art.parts.push_back({"animation", "animation"});
  for (const JsonValue& tag : document["tags"].items) {
    if (tag["id"].type != JsonType::String) {
      return std::nullopt;
    }
    const std::string name = "tag_" + tag["id"].text;
    art.parts.push_back({name, tag["name"].text.empty() ? name : tag["name"].text});
  }
  for (const JsonValue& frame : document["frames"].items) {
    if (frame["id"].type != JsonType::String) {
      return std::nullopt;
    }
    const std::string prefix = "frame_" + frame["id"].text + "_";
    art.parts.push_back({prefix + "albedo", prefix + "albedo"});
    addPaintedChannels(prefix, art);
  }
  addPaintedChannels("surface_", art);
  return art;
}

schema::AssetKind artPartKind(std::string_view partName) {
  return partName == "animation" || partName.starts_with("tag_") ? schema::AssetKind::Clip
                                                                 : schema::AssetKind::Sprite;
}

AssetId artPartId(AssetId file, std::string_view partName) {
  return derivedId(std::string("aego.artsource.v1") + '\0' + file.text() + '\0' + std::string(partName));
}

AssetId derivedId(std::string_view seed) {
  const std::array<unsigned char, 32> digest = sha256(seed);
  AssetId id;
  for (std::size_t byte = 0; byte < 8; ++byte) {
    id.high = id.high << 8U | digest[byte];
    id.low = id.low << 8U | digest[byte + 8];
  }
  return id;
}

} // namespace aetext::project
