#include "features/entities/asset_entity.hpp"

#include "base/paths.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"
#include "project/assets/pictures.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

std::string clipSummary(const language::Clip& clip) {
  const auto describeTrack = [](const language::Track& track) {
    const std::string node = track.target.empty() ? "" : escapeMarkdown(track.target) + ": ";
    const bool isFrames = track.origin == language::TrackOrigin::FrameSprites;
    return node + escapeMarkdown(track.prop) + ", " + countOf(track.keys.size(), isFrames ? "frame" : "key");
  };
  const auto describeEvent = [](const language::Event& event) {
    return escapeMarkdown(event.name) + (event.time ? " at " + syntax::formatNumber(*event.time) + " s" : "");
  };
  const std::string length = clip.length ? syntax::formatNumber(*clip.length) + " s" : "No length";
  return "\n\n" + length + ", `" + std::string(language::wordFor(clip.loop)) + "`" +
         countedList(clip.tracks, "track", describeTrack) + countedList(clip.events, "event", describeEvent);
}

std::string controllerSummary(const project::ControllerFacts& controller) {
  const auto describeName = [](const auto& declaration) { return escapeMarkdown(declaration.name); };
  return countedList(controller.states, "state", describeName) +
         countedList(controller.params, "param", describeName);
}

class AssetEntity : public Entity {
public:
  AssetEntity(const Origin& origin, project::AssetId id) : Entity(origin, id.text()), id_(id) {}

  std::string describe() const override {
    const project::Asset* asset = origin_.workspace.findAsset(origin_.file, id_);
    if (asset == nullptr) {
      return {};
    }
    const std::string_view folder = relativeTo(parentOf(asset->path), origin_.game->root());
    const std::string place = asset->path.empty() ? "built into the engine" : "in " + escapeMarkdown(folder);
    std::string markdown =
        boldName(asset->name()) + ", " + std::string(schema::describe(asset->kind)) + " " + place;
    if (const auto clip = origin_.workspace.findClip(origin_.file, id_)) {
      markdown += clipSummary(*clip->document()->clip());
    } else if (const project::ControllerFacts* controller = origin_.game->findController(id_)) {
      markdown += controllerSummary(*controller);
    }
    return markdown;
  }

  const project::Asset* sprite() const override {
    const project::Asset* asset = origin_.workspace.findAsset(origin_.file, id_);
    return asset != nullptr && project::hasPicture(*asset) ? asset : nullptr;
  }

  std::vector<Declaration> declarations() const override {
    const project::Asset* asset = origin_.workspace.findAsset(origin_.file, id_);
    if (asset == nullptr || asset->path.empty()) {
      return {};
    }
    return {{asset->path, {}, {}}};
  }

  std::vector<Mention> mentions(Reach reach) const override {
    std::vector<Mention> found;
    for (const KnownFile& file : origin_.filesWithin(reach)) {
      for (const project::AssetUse& use : file.facts.assetUses) {
        if (use.id == id_) {
          found.push_back({{file.path, use.span}});
        }
      }
    }
    return found;
  }

private:
  project::AssetId id_;
};

/// Seen from its root keyword, an asset has only its users to show.
class OwnAssetEntity : public AssetEntity {
public:
  using AssetEntity::AssetEntity;

  std::string describe() const override { return {}; }
  std::vector<Declaration> declarations() const override { return {}; }
};

} // namespace

std::optional<Resolved> resolveAsset(const Origin& origin, Offset offset) {
  const SourceFile& file = origin.file;
  if (file.document() == nullptr) {
    return std::nullopt;
  }
  const syntax::Tree& tree = file.document()->tree();
  const syntax::Node reference = referenceAt(tree, offset, "asset");
  if (const auto id = language::assetValue(reference); id && !id->isNone()) {
    return Resolved{syntax::wordSpan(reference), std::make_unique<AssetEntity>(origin, *id)};
  }
  if (const auto* meta =
          file.role() == project::FileRole::Meta ? file.facts().as<project::MetaFacts>() : nullptr) {
    for (const project::MetaEntry& entry : meta->entries) {
      if (entry.idSpan.touches(offset)) {
        return Resolved{entry.idSpan, std::make_unique<AssetEntity>(origin, entry.id)};
      }
    }
  }
  const syntax::Node keyword = tree.root().keyword();
  if (origin.game != nullptr && keyword && keyword.span().touches(offset)) {
    if (const project::Asset* self = origin.game->assets().ofFile(file.path())) {
      return Resolved{keyword.span(), std::make_unique<OwnAssetEntity>(origin, self->id)};
    }
  }
  return std::nullopt;
}

} // namespace aetext::features
