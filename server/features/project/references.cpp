#include "features/project/references.hpp"

#include "base/strings.hpp"
#include "features/project/script_symbols.hpp"
#include "features/project/targets.hpp"
#include "features/symbols.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {
namespace {

void collectNodeUses(syntax::Node node, const std::string& id, std::vector<Span>& spans) {
  if (syntax::referenceType(node) == "node" && lowerCased(syntax::wordValue(node)) == id) {
    spans.push_back(syntax::wordSpan(node));
  }
  for (const syntax::Node child : node.children()) {
    collectNodeUses(child, id, spans);
  }
}

std::vector<Location> nodeReferences(const SourceFile& file, const std::string& id,
                                     Declarations declarations) {
  std::vector<Span> spans;
  collectNodeUses(file.document()->tree().root(), id, spans);
  if (const auto declaration = nodeDeclarationOf(file, id)) {
    std::erase(spans, *declaration);
    if (declarations == Declarations::Include) {
      spans.insert(spans.begin(), *declaration);
    }
  }
  std::vector<Location> places;
  places.reserve(spans.size());
  for (const Span span : spans) {
    places.push_back({file.path(), span});
  }
  return places;
}

std::vector<Location> sortedPlaces(std::vector<Location> places) {
  std::sort(places.begin(), places.end(), [](const Location& first, const Location& second) {
    return std::tie(first.path, first.span.start) < std::tie(second.path, second.span.start);
  });
  return places;
}

std::vector<Location> usersOfAsset(const project::Project& game, project::AssetId id) {
  std::vector<Location> places;
  for (const auto& [path, file] : game.index().files()) {
    for (const project::AssetUse& use : file.facts().assetUses) {
      if (use.id == id) {
        places.push_back({path, use.span});
      }
    }
  }
  return sortedPlaces(std::move(places));
}

std::vector<Location> usersOfEvent(const project::Project& game, const std::string& name,
                                   Declarations declarations) {
  std::vector<Location> places;
  if (const auto declaration = eventDeclaration(game, name);
      declaration && declarations == Declarations::Include) {
    places.push_back(*declaration);
  }
  for (const auto& [path, file] : game.index().files()) {
    const auto* clip = file.facts().as<project::ClipFacts>();
    for (std::size_t index = 0; clip != nullptr && index < clip->events.size(); ++index) {
      if (clip->events[index].name == name) {
        places.push_back({path, clip->events[index].span});
      }
    }
  }
  for (const project::LinkedUse& linked : game.scripts().uses()) {
    if (linked.use->kind == project::NameKind::Event && linked.name == name) {
      places.push_back({*linked.path, linked.span});
    }
  }
  return sortedPlaces(std::move(places));
}

/// `game` may be null.
std::vector<Location> symbolReferences(const project::Project* game, const SourceFile& controller,
                                       Offset offset, Declarations declarations) {
  std::vector<Location> places;
  for (const Span span : references(*controller.document(), offset, declarations)) {
    places.push_back({controller.path(), span});
  }
  if (const auto mention = game != nullptr ? symbolAt(*controller.document(), offset) : std::nullopt) {
    for (ScriptMention& inScript : scriptMentions(*game, controller.path(), mention->symbol)) {
      places.push_back(std::move(inScript.location));
    }
  }
  return places;
}

std::vector<Location> referencesFromScript(const Workspace& workspace, const project::Project& game,
                                           const ScriptSymbol& named, Declarations declarations) {
  std::vector<Location> places;
  for (const project::Asset* asset : named.controllers) {
    const auto declaration = declarationIn(game, *asset, named.symbol);
    const auto controller =
        declaration && !declaration->path.empty() ? workspace.file(declaration->path) : nullptr;
    if (controller) {
      const std::vector<Location> more =
          symbolReferences(&game, *controller, declaration->span.start, declarations);
      places.insert(places.end(), more.begin(), more.end());
    }
  }
  places = sortedPlaces(std::move(places));
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

} // namespace

std::vector<Location> references(const Workspace& workspace, const SourceFile& file, Offset offset,
                                 Declarations declarations) {
  const project::Project* game = workspace.projectOf(file);
  if (const auto id = nodeIdAt(file, offset)) {
    return nodeReferences(file, id->target, declarations);
  }
  if (game != nullptr) {
    if (const auto id = assetIdAt(file, offset)) {
      return usersOfAsset(*game, id->target);
    }
    if (const auto event = eventNameAt(file, offset)) {
      return usersOfEvent(*game, event->target, declarations);
    }
    if (const auto named = scriptSymbolAt(*game, file, offset)) {
      return referencesFromScript(workspace, *game, *named, declarations);
    }
    const project::Asset* self = game->assets().ofFile(file.path());
    if (self != nullptr && file.document() != nullptr && file.facts().keywordSpan.touches(offset)) {
      return usersOfAsset(*game, self->id);
    }
  }
  return file.document() != nullptr ? symbolReferences(game, file, offset, declarations)
                                    : std::vector<Location>();
}

} // namespace aetext::features
