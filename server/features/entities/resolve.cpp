#include "features/entities/resolve.hpp"

#include "features/entities/asset_entity.hpp"
#include "features/entities/node_entity.hpp"
#include "features/entities/script_entity.hpp"
#include "features/entities/setting_entity.hpp"
#include "features/entities/symbol_entity.hpp"
#include "features/entities/test_mentions.hpp"

#include <algorithm>
#include <tuple>

namespace aetext::features {
namespace {

using EntityFinder = std::optional<Resolved> (*)(const Origin& origin, Offset offset);

/// The first that finds something wins.
constexpr EntityFinder entityFinders[] = {
    resolveSymbol,      // A state or a param.
    resolveAnyState,    // The source `any`.
    resolveAsset,       // An asset, by its id.
    resolveTestedPath,  // A controller, by its path in a `.aetest`.
    resolveSetting,     // An event, an input action or context, or a physics layer.
    resolveScript,      // A script or one of its fields.
    resolveNodeInScene, // A node, by its id, its key or its name.
    resolveNodePath,    // A node, by a path in a clip or a script.
};

} // namespace

std::optional<Resolved> resolve(const Workspace& workspace, const SourceFile& file, Offset offset) {
  const Origin origin{workspace, file};
  for (const EntityFinder find : entityFinders) {
    if (std::optional<Resolved> found = find(origin, offset)) {
      return found;
    }
  }
  return std::nullopt;
}

std::vector<Mention> inOrder(std::vector<Mention> mentions, const SourceFile& file) {
  const auto rankOf = [&](const Mention& mention) {
    const Location& place = mention.place;
    return std::tuple(place.path != file.path(), std::string_view(place.path), place.span.start);
  };
  // Of two at one place, the earlier is kept.
  std::stable_sort(mentions.begin(), mentions.end(),
                   [&](const Mention& left, const Mention& right) { return rankOf(left) < rankOf(right); });
  const auto shareAPlace = [](const Mention& left, const Mention& right) {
    return left.place == right.place;
  };
  mentions.erase(std::unique(mentions.begin(), mentions.end(), shareAPlace), mentions.end());
  return mentions;
}

std::vector<Mention> orderedMentions(const Entity& entity, const SourceFile& file, Reach reach) {
  std::vector<Mention> mentions = entity.mentions(reach);
  if (reach == Reach::File) {
    std::erase_if(mentions, [&](const Mention& mention) { return mention.place.path != file.path(); });
  }
  return inOrder(std::move(mentions), file);
}

std::vector<Mention> tiedMentions(std::vector<Mention> mentions, const Location& chosen) {
  for (const Mention& mention : mentions) {
    if (mention.role == MentionRole::Duplicate && mention.place == chosen) {
      return {mention};
    }
  }
  std::erase_if(mentions, [](const Mention& mention) { return mention.role == MentionRole::Duplicate; });
  return mentions;
}

} // namespace aetext::features
