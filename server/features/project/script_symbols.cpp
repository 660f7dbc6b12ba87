#include "features/project/script_symbols.hpp"

namespace aetext::features {
namespace {

project::NameKind nameKindOf(language::SymbolKind kind) {
  return kind == language::SymbolKind::State ? project::NameKind::State : project::NameKind::Param;
}

project::AssetId idOfFile(const project::Project& game, const std::string& path) {
  const project::Asset* asset = game.assets().ofFile(path);
  return asset != nullptr ? asset->id : project::AssetId();
}

std::string_view doubtAbout(const project::Project& game, const project::LinkedUse& linked) {
  if (linked.use->form != project::NameForm::Literal) {
    return "A constant or a variable holds this name, and may have other uses.";
  }
  if (!linked.use->ownerScript) {
    return "This may be another node's Animator, with another controller.";
  }
  if (linked.tie->controllers.empty()) {
    return "No scene or prefab shows which controller this script works with.";
  }
  if (!linked.tie->sure) {
    return "This script also works with another controller.";
  }
  return game.assets().sharing(linked.tie->controllers.front()).empty()
             ? ""
             : "Another file has the id of this controller.";
}

} // namespace

const project::NameUse* scriptLiteralAt(const SourceFile& file, Offset offset) {
  const bool isScript = file.role() == project::FileRole::Script;
  return isScript ? file.facts().as<project::ScriptFacts>()->literalAt(offset) : nullptr;
}

std::optional<ScriptSymbol> scriptSymbolAt(const project::Project& game, const SourceFile& file,
                                           Offset offset) {
  const project::NameUse* use = scriptLiteralAt(file, offset);
  if (use == nullptr || use->kind == project::NameKind::Event) {
    return std::nullopt;
  }
  const project::Tie& tie = game.scripts().tieOf(file.path(), *use);
  const auto kind =
      use->kind == project::NameKind::State ? language::SymbolKind::State : language::SymbolKind::Param;
  ScriptSymbol found{.symbol = {kind, use->text}, .span = use->span, .sure = tie.sure};
  for (const project::AssetId id : tie.controllers) {
    if (game.findController(id) != nullptr) {
      found.controllers.push_back(game.assets().find(id));
    }
  }
  if (tie.controllers.empty()) {
    for (const project::Asset& asset : game.assets().all()) {
      if (asset.kind == project::AssetKind::Controller && !asset.path.empty()) {
        found.controllers.push_back(&asset);
      }
    }
  }
  return found;
}

std::optional<Location> declarationIn(const project::Project& game, const project::Asset& controller,
                                      const language::Symbol& symbol) {
  const project::ControllerFacts* facts = game.findController(controller.id);
  if (facts == nullptr) {
    return std::nullopt;
  }
  const auto search = [&](const auto& declarations) -> std::optional<Location> {
    for (const auto& declaration : declarations) {
      if (declaration.name == symbol.name) {
        return Location{game.assets().find(controller.id)->path, declaration.span};
      }
    }
    return std::nullopt;
  };
  return symbol.kind == language::SymbolKind::State ? search(facts->states) : search(facts->params);
}

std::vector<ScriptMention> scriptMentions(const project::Project& game, const std::string& controllerPath,
                                          const language::Symbol& symbol) {
  const project::AssetId id = idOfFile(game, controllerPath);
  // Several uses may read one constant.
  std::map<std::pair<std::string_view, Offset>, ScriptMention> byPlace;
  for (const project::LinkedUse& linked : game.scripts().uses()) {
    if (linked.use->kind == nameKindOf(symbol.kind) && linked.name == symbol.name && linked.tie->mayBe(id)) {
      byPlace.insert(
          {{*linked.path, linked.span.start}, {{*linked.path, linked.span}, doubtAbout(game, linked)}});
    }
  }
  std::vector<ScriptMention> mentions;
  mentions.reserve(byPlace.size());
  for (auto& entry : byPlace) {
    mentions.push_back(std::move(entry.second));
  }
  return mentions;
}

std::vector<Location> computedMentions(const project::Project& game, const std::string& controllerPath,
                                       language::SymbolKind kind) {
  const project::AssetId id = idOfFile(game, controllerPath);
  std::vector<Location> places;
  for (const project::ComputedUse& computed : game.scripts().computedUses()) {
    if (computed.use->kind == nameKindOf(kind) && computed.tie->mayBe(id)) {
      places.push_back({*computed.path, computed.use->span});
    }
  }
  return places;
}

} // namespace aetext::features
