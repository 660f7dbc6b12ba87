#include "project/asset_uses.hpp"

#include "language/track_paths.hpp"
#include "project/scenes/components.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::project {
namespace {

struct AssetSlot {
  std::string_view block;
  std::string_view pair;
  AssetKind kind;
};

constexpr AssetSlot assetSlots[] = {
    {"state", "clip", AssetKind::Clip},
    {"node", "prefab", AssetKind::Prefab},
    {"project", "mainScene", AssetKind::Scene},
};

AssetKind assetKindOfProp(syntax::Block block) {
  const auto path = language::PropertyPath::parse(syntax::wordValue(block.attribute("prop").value()));
  return assetKindOfField(path.component, path.field);
}

std::optional<AssetKind> unlessUnknown(AssetKind kind) {
  return kind == AssetKind::Unknown ? std::nullopt : std::optional(kind);
}

class AssetUseFinder {
public:
  std::vector<AssetUse> take() { return std::move(uses_); }

  void visitBlock(syntax::Block parent, syntax::Block block) {
    for (const syntax::Node child : block.children()) {
      if (child.is(syntax::Kind::Block)) {
        visitBlock(block, syntax::Block(child));
      } else {
        visitPair(parent, block, syntax::Pair(child));
      }
    }
  }

  void visitPair(syntax::Block parent, syntax::Block block, syntax::Pair pair) {
    const std::size_t first = uses_.size();
    visitValue(pair.value());
    if (first < uses_.size()) {
      const AssetKind wanted = wantedAsset(parent, block, pair.name()).value_or(AssetKind::Unknown);
      for (std::size_t index = first; index < uses_.size(); ++index) {
        uses_[index].wanted = wanted;
      }
    }
  }

private:
  void visitValue(syntax::Node value) {
    if (value.is(syntax::Kind::Reference)) {
      if (const auto id = language::assetValue(value); id && !id->isNone()) {
        uses_.push_back({*id, syntax::wordSpan(value), value.span().start});
      }
    } else if (!value.isToken()) {
      for (const syntax::Node child : value.children()) {
        visitValue(child);
      }
    }
  }

  std::vector<AssetUse> uses_;
};

} // namespace

std::vector<AssetUse> assetUses(const language::Document& document) {
  const syntax::Tree& tree = document.tree();
  AssetUseFinder finder;
  if (const language::Controller* controller = document.controller()) {
    // This runs on each keystroke, so it passes over the transitions, which are most of a controller.
    for (const language::State& state : controller->states) {
      if (!state.clip.isNone()) {
        const syntax::Block block(tree.member(state.member));
        finder.visitPair(tree.root(), block, block.attribute("clip"));
      }
    }
  } else {
    finder.visitBlock({}, tree.root());
  }
  return finder.take();
}

std::optional<AssetKind> wantedAsset(syntax::Block parent, syntax::Block block, std::string_view pairName) {
  const std::string_view blockName = block.name();
  for (const AssetSlot& slot : assetSlots) {
    if (slot.pair == pairName && slot.block == blockName) {
      return slot.kind;
    }
  }
  if (blockName == "frames" && pairName == "sprites") {
    return block.attribute("prop") ? assetKindOfProp(block) : AssetKind::Sprite;
  }
  if (blockName == "key" && pairName == "v" &&
      syntax::wordValue(parent.attribute("kind").value()) == "assetRef") {
    return assetKindOfProp(parent);
  }
  if (blockName == "override" && pairName == "value") {
    return unlessUnknown(assetKindOfProp(block));
  }
  if (blockName == "component") {
    return unlessUnknown(assetKindOfField(syntax::wordValue(block.label()), pairName));
  }
  return std::nullopt;
}

} // namespace aetext::project
