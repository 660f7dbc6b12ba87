#include "features/completion/ids.hpp"

#include "base/paths.hpp"
#include "features/markdown.hpp"
#include "project/project.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {

std::optional<schema::AssetKind> assetKindAt(const Cursor& cursor) {
  if (cursor.slot != Slot::Value || wantsNodeId(cursor)) {
    return std::nullopt;
  }
  const auto wanted = project::wantedAsset(cursor.parent, cursor.block, cursor.pair.name());
  return !wanted && cursor.word.lead.starts_with("asset(") ? schema::AssetKind::Unknown : wanted;
}

bool wantsNodeId(const Cursor& cursor) {
  return cursor.slot == Slot::Value && cursor.word.lead.starts_with("node(");
}

std::string nameTypedForId(const Text& text, const Cursor& cursor) {
  constexpr std::size_t idLength = 32;
  const TypedWord& word = cursor.word;
  const std::string_view before = text.slice({word.span.start, word.caret});
  const std::string_view after = text.slice({word.caret, word.span.end});
  if (before.size() + after.size() < idLength || after.size() > idLength) {
    return word.prefix;
  }
  // Typed text ends at the caret, and is as long as the id has grown.
  const std::size_t digitsBefore = idLength - after.size();
  const std::string id = std::string(before.substr(0, digitsBefore)).append(after);
  return project::AssetId::parse(id) ? std::string(before.substr(digitsBefore)) : word.prefix;
}

void offerAssets(const CompletionSite& site, schema::AssetKind wanted) {
  const project::Project& game = *site.game;
  const Cursor& cursor = site.cursor;
  const bool opensList = cursor.property != nullptr && cursor.property->isList && !cursor.inList;
  const auto offer = [&](const project::Asset& asset) {
    CompletionItem* item = site.list.offerText(asset.name(), CompletionKind::Asset, "");
    if (item == nullptr) {
      return;
    }
    const std::string reference = "asset(\"" + asset.id.text() + "\")";
    item->edit.text = opensList ? '[' + reference + ']' : reference;
    item->detail = asset.path.empty() ? "built in" : relativeTo(parentOf(asset.path), game.root());
    item->help = escapeMarkdown(asset.name()) + " is " + std::string(schema::describe(asset.kind)) +
                 " with the id `" + asset.id.text() + "`.";
  };
  for (const bool builtIn : {false, true}) {
    for (const project::Asset& asset : game.assets().all()) {
      const bool fits = wanted == schema::AssetKind::Unknown || asset.kind == wanted;
      if (fits && asset.certain && asset.path.empty() == builtIn) {
        offer(asset);
      }
    }
  }
}

void offerNodeIds(const CompletionSite& site) {
  const syntax::Tree& tree = site.document.tree();
  for (const project::NodeDeclaration& node : project::nodeDeclarations(tree)) {
    const std::string reference = "node(" + syntax::quote(node.id) + ")";
    if (CompletionItem* item =
            site.list.offerText(node.name.empty() ? node.id : node.name, CompletionKind::Node, reference)) {
      item->help = "The node on line " + std::to_string(tree.text().lineOf(node.span.start) + 1) + ".";
    }
  }
}

} // namespace aetext::features
