#include "project/assets/asset_uses.hpp"

#include "language/clips/track_paths.hpp"
#include "schema/components.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::project {
namespace {

/// The kind that the `prop` of a track or a `frames` block takes.
schema::AssetKind assetKindOfProp(syntax::Block block) {
  const auto path = language::PropertyPath::parse(syntax::wordValue(block.attribute("prop").value()));
  const schema::BlockSpec* component = schema::findComponent(path.component);
  const schema::PropertySpec* field = component != nullptr ? component->property(path.field) : nullptr;
  return field != nullptr ? field->asset : schema::AssetKind::Unknown;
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
      const schema::AssetKind wanted =
          wantedAsset(parent, block, pair.name()).value_or(schema::AssetKind::Unknown);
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

std::optional<schema::AssetKind> wantedAsset(syntax::Block parent, syntax::Block block,
                                             std::string_view pairName) {
  // It goes by the block's name alone, so that it also answers for a block that is out of place.
  for (const schema::BlockSpec* base : schema::blockSpecs()) {
    const schema::PropertySpec* property =
        base->name == block.name() ? variantOf(*base, block, parent).property(pairName) : nullptr;
    if (property == nullptr) {
      continue;
    }
    if (property->type == schema::ValueType::KeyValue) {
      const bool holdsAssets = syntax::wordValue(parent.attribute("kind").value()) == "assetRef";
      return holdsAssets ? std::optional(assetKindOfProp(parent)) : std::nullopt;
    }
    if (property->type == schema::ValueType::OverrideValue) {
      property = schema::overriddenProperty(block);
    }
    if (property == nullptr || property->asset == schema::AssetKind::Unknown) {
      return std::nullopt;
    }
    return base->type == schema::BlockType::Frames && block.attribute("prop") ? assetKindOfProp(block)
                                                                              : property->asset;
  }
  return std::nullopt;
}

} // namespace aetext::project
