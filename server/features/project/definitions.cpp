#include "features/project/definitions.hpp"

#include "features/project/script_symbols.hpp"
#include "features/project/targets.hpp"

#include <algorithm>

namespace aetext::features {
namespace {

void addJump(std::vector<FileJump>& jumps, Span origin, const Location& target) {
  const auto isSame = [&](const FileJump& each) {
    return each.path == target.path && each.jump.target == target.span;
  };
  if (!target.path.empty() && std::none_of(jumps.begin(), jumps.end(), isSame)) {
    jumps.push_back({target.path, {origin, target.span, target.span}});
  }
}

std::vector<FileJump> definitionsInProject(const project::Project& game, const SourceFile& file,
                                           Offset offset) {
  std::vector<FileJump> jumps;
  if (const auto id = assetIdAt(file, offset)) {
    if (const project::Asset* asset = game.assets().find(id->target)) {
      addJump(jumps, id->span, {asset->path, {}});
    }
  } else if (const auto event = eventNameAt(file, offset)) {
    addJump(jumps, event->span, eventDeclaration(game, event->target).value_or(Location()));
  } else if (const auto path = nodePathAt(file, offset)) {
    for (const project::NodeIndex node : nodesAtPath(game, file, path->target)) {
      addJump(jumps, path->span, {*game.world()[node].path, game.world()[node].span});
    }
  } else if (const auto named = scriptSymbolAt(game, file, offset)) {
    for (const project::Asset* controller : named->controllers) {
      addJump(jumps, named->span, declarationIn(game, *controller, named->symbol).value_or(Location()));
    }
  }
  return jumps;
}

} // namespace

std::vector<FileJump> definitions(const Workspace& workspace, const SourceFile& file, Offset offset) {
  if (const auto jump = file.document() != nullptr ? definition(*file.document(), offset) : std::nullopt) {
    return {{file.path(), *jump}};
  }
  if (const auto id = nodeIdAt(file, offset)) {
    if (const auto target = nodeDeclarationOf(file, id->target)) {
      return {{file.path(), {id->span, *target, *target}}};
    }
    return {};
  }
  const project::Project* game = workspace.projectOf(file);
  return game != nullptr ? definitionsInProject(*game, file, offset) : std::vector<FileJump>();
}

} // namespace aetext::features
