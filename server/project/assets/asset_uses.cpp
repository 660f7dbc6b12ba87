#include "project/assets/asset_uses.hpp"

#include "language/clips/track_paths.hpp"
#include "schema/components.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <span>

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
  explicit AssetUseFinder(language::Rewrite reach = {}) : reach_(reach) {}

  std::vector<AssetUse> take() { return std::move(uses_); }

  void visitBlock(syntax::Block parent, syntax::Block block) {
    reach_.forEachChild(block, [&](syntax::Node child) {
      if (child.is(syntax::Kind::Block)) {
        visitBlock(block, syntax::Block(child));
      } else {
        visitPair(parent, block, syntax::Pair(child));
      }
    });
  }

  void visitPair(syntax::Block parent, syntax::Block block, syntax::Pair pair) {
    const std::size_t first = uses_.size();
    visitValue(pair.value());
    if (first < uses_.size()) {
      const schema::AssetKind wanted =
          wantedAsset(parent, block, pair.name()).value_or(schema::AssetKind::Unknown);
      for (std::size_t index = first; index < uses_.size(); ++index) {
        uses_[index].wanted = wanted;
        uses_[index].blockStart = block.span().start;
        uses_[index].outerStart = (parent && block.name() == "key" ? parent : block).span().start;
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

  language::Rewrite reach_;
  std::vector<AssetUse> uses_;
};

bool opensBefore(syntax::Block block, Offset offset) {
  const syntax::Node brace = block.openingBrace();
  return brace && brace.span().end <= offset;
}

/// The blocks that hold the byte before `offset`, from the root inwards.
std::vector<syntax::Block> blocksBefore(const syntax::Tree& tree, Offset offset) {
  std::vector<syntax::Block> blocks;
  for (syntax::Block block = tree.root(); block && block.span().start < offset;) {
    blocks.push_back(block);
    const syntax::Children later = block.childrenFrom(offset - 1);
    block = later.empty() ? syntax::Block() : syntax::Block(*later.begin());
  }
  return blocks;
}

/// `offset`, unless that is in a block's head or at its end: then the start of that block.
Offset startOfOpenHead(const syntax::Tree& tree, Offset offset) {
  for (const syntax::Block block : blocksBefore(tree, offset)) {
    if (!opensBefore(block, offset)) {
      return block.span().start;
    }
  }
  return offset;
}

/// The starts of the blocks that hold all of the stretch in their bodies.
std::vector<Offset> blocksAround(const syntax::Tree& tree, const language::Rewrite& rewrite) {
  std::vector<Offset> starts;
  for (const syntax::Block block : blocksBefore(tree, rewrite.start)) {
    if (block.span().end > rewrite.newEnd) {
      starts.push_back(block.span().start);
    }
  }
  return starts;
}

/// Moves the uses that follow the stretch. Gives the end of those that may now want another kind of asset.
Offset moveLaterUses(std::span<AssetUse> later, const syntax::Tree& tree, const language::Rewrite& rewrite) {
  const std::vector<Offset> intact = blocksAround(tree, rewrite);
  const Offset growth = rewrite.growth();
  Offset end = rewrite.newEnd;
  for (AssetUse& use : later) {
    use.start += growth;
    use.span = use.span.shifted(growth);
    for (Offset* block : {&use.blockStart, &use.outerStart}) {
      if (*block >= rewrite.oldEnd) {
        *block += growth;
      } else if (std::ranges::find(intact, *block) == intact.end()) {
        end = use.span.end;
      }
    }
  }
  return end;
}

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

void updateAssetUses(std::vector<AssetUse>& uses, const syntax::Tree& tree, language::Rewrite rewrite) {
  const auto firstFrom = [&](auto begin, Offset offset) {
    return std::partition_point(begin, uses.end(), [&](const AssetUse& use) { return use.start < offset; });
  };
  // What follows in a block's head, such as an override's `prop`, also decides what an earlier use wants.
  rewrite.start = startOfOpenHead(tree, rewrite.start);
  const auto first = firstFrom(uses.begin(), rewrite.start);
  const auto later = firstFrom(first, rewrite.oldEnd);
  rewrite.newEnd = moveLaterUses({later, uses.end()}, tree, rewrite);
  AssetUseFinder finder(rewrite);
  finder.visitBlock({}, tree.root());
  const std::vector<AssetUse> fresh = finder.take();
  const auto last = firstFrom(later, rewrite.newEnd);
  if (last - first == std::ssize(fresh)) {
    std::ranges::copy(fresh, first);
  } else {
    uses.insert(uses.erase(first, last), fresh.begin(), fresh.end());
  }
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
