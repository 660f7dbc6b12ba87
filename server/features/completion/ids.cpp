#include "features/completion/ids.hpp"

#include "base/paths.hpp"
#include "features/markdown.hpp"
#include "project/project.hpp"

namespace aetext::features {

std::optional<schema::AssetKind> assetKindAt(const Cursor& cursor) {
  if (cursor.slot != Slot::Value || wantsNodeId(cursor)) {
    return std::nullopt;
  }
  const schema::PropertySpec* property = cursor.property;
  // What `frames` takes depends on its `prop`.
  if (property != nullptr && property->referent() == schema::Referent::Asset && !property->declares &&
      cursor.spec->type != schema::BlockType::Frames) {
    return property->asset;
  }
  const auto wanted = project::wantedAsset(cursor.parent, cursor.block, cursor.pair.name());
  return !wanted && cursor.word.lead.starts_with("asset(") ? schema::AssetKind::Unknown : wanted;
}

bool wantsNodeId(const Cursor& cursor) {
  const bool takesNode = cursor.property != nullptr && cursor.property->type == schema::ValueType::NodeRef;
  return cursor.slot == Slot::Value && (takesNode || cursor.word.lead.starts_with("node("));
}

bool wantsNodeKey(const Cursor& cursor) {
  if (cursor.slot == Slot::Label) {
    return cursor.spec != nullptr && cursor.spec->label == schema::LabelRole::NodeKey;
  }
  return cursor.slot == Slot::Value && cursor.container && cursor.property != nullptr &&
         cursor.property->type == schema::ValueType::NodeKey;
}

std::string nameTypedForId(const Text& text, const Cursor& cursor) {
  constexpr std::size_t idLength = 32;
  const TypedWord& word = cursor.word;
  const std::string_view before = text.slice({word.span.start, word.caret});
  const std::string_view after = text.slice({word.caret, word.span.end});
  // A key into nested instances is several ids, with a slash between each two.
  const std::size_t ids = (before.size() + after.size() + 1) / (idLength + 1);
  const std::size_t length = ids * (idLength + 1) - 1;
  if (ids == 0 || after.size() > length) {
    return word.prefix;
  }
  // Typed text ends at the caret, and is as long as the id has grown.
  const std::size_t digitsBefore = length - after.size();
  const std::string id = std::string(before.substr(0, digitsBefore)).append(after);
  const bool isWhole = id.find_first_not_of("0123456789abcdefABCDEF/") == std::string::npos;
  return isWhole ? std::string(before.substr(digitsBefore)) : word.prefix;
}

void offerAssets(const CompletionSite& site, schema::AssetKind wanted) {
  const project::Project& game = *site.game;
  const Cursor& cursor = site.cursor;
  const bool opensList = cursor.property != nullptr && cursor.property->isList && !cursor.container;
  const auto offer = [&](const project::Asset& asset) {
    CompletionItem* item = site.list.offerText(asset.name(), CompletionKind::Asset, "");
    if (item == nullptr) {
      return;
    }
    const std::string reference = asset.id.reference();
    item->edit.text = opensList ? '[' + reference + ']' : reference;
    item->detail = asset.path.empty() ? "built in" : relativeTo(parentOf(asset.path), game.root());
    item->help = escapeMarkdown(asset.name()) + " is " + std::string(schema::describe(asset.kind)) +
                 " with the id `" + asset.id.text() + "`.";
  };
  for (const bool builtIn : {false, true}) {
    for (const project::Asset& asset : game.assets().all()) {
      const bool fits = wanted == schema::AssetKind::Unknown || asset.kind == wanted;
      // No prefab can hold itself, and no data file be its own base.
      const bool isItself = asset.path == site.file.path() && wanted != schema::AssetKind::Scene;
      if (fits && asset.certain && asset.path.empty() == builtIn && !isItself) {
        offer(asset);
      }
    }
  }
}

void offerFreshId(const CompletionSite& site) {
  if (CompletionItem* item =
          site.list.offerWordAs("new id", project::freshAssetId().text(), CompletionKind::Value)) {
    item->help = "32 random hex digits.";
  }
}

} // namespace aetext::features
