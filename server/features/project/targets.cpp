#include "features/project/targets.hpp"

#include "features/tree_queries.hpp"
#include "language/wording.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

/// The `asset(…)` or `node(…)` at `offset`.
syntax::Node referenceAt(const SourceFile& file, Offset offset, std::string_view type) {
  if (file.document() != nullptr) {
    for (const syntax::Node node : file.document()->tree().pathAt(offset)) {
      if (syntax::referenceType(node) == type) {
        return node;
      }
    }
  }
  return {};
}

Surroundings surroundingsIn(const SourceFile& file, Offset offset) {
  return file.document() != nullptr ? surroundingsAt(file.document()->tree(), offset) : Surroundings();
}

Named<std::string> wordOfToken(syntax::Node token) {
  return {syntax::wordValue(token), syntax::wordSpan(token)};
}

const project::NameUse* scriptLiteralAt(const SourceFile& file, Offset offset) {
  const bool isScript = file.role() == project::FileRole::Script;
  return isScript ? file.facts().as<project::ScriptFacts>()->literalAt(offset) : nullptr;
}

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

std::optional<Named<project::AssetId>> assetIdAt(const SourceFile& file, Offset offset) {
  const syntax::Node reference = referenceAt(file, offset, "asset");
  if (const auto id = language::assetValue(reference); id && !id->isNone()) {
    return Named<project::AssetId>{*id, syntax::wordSpan(reference)};
  }
  if (file.role() == project::FileRole::Meta) {
    const auto* meta = file.facts().as<project::MetaFacts>();
    for (std::size_t index = 0; meta != nullptr && index < meta->entries.size(); ++index) {
      if (const project::MetaEntry& entry = meta->entries[index]; entry.idSpan.touches(offset)) {
        return Named<project::AssetId>{entry.id, entry.idSpan};
      }
    }
  }
  return std::nullopt;
}

std::optional<Named<std::string>> nodeIdAt(const SourceFile& file, Offset offset) {
  syntax::Node id = referenceAt(file, offset, "node");
  if (const Surroundings around = surroundingsIn(file, offset); !id && around.block.name() == "node") {
    id = around.token == around.block.label() ? around.token : syntax::Node();
  }
  if (!id) {
    return std::nullopt;
  }
  return Named<std::string>{language::lowerCased(syntax::wordValue(id)), syntax::wordSpan(id)};
}

std::optional<Named<std::string>> eventNameAt(const SourceFile& file, Offset offset) {
  if (const project::NameUse* use = scriptLiteralAt(file, offset);
      use != nullptr && use->kind == project::NameKind::Event) {
    return Named<std::string>{use->text, use->span};
  }
  const Surroundings around = surroundingsIn(file, offset);
  if (!around.token || around.block.name() != "event") {
    return std::nullopt;
  }
  const bool inSettings = file.role() == project::FileRole::Settings;
  const syntax::Node name = inSettings ? around.block.label() : around.block.attribute("name").value();
  return name == around.token ? std::optional(wordOfToken(name)) : std::nullopt;
}

std::optional<Named<std::string>> nodePathAt(const SourceFile& file, Offset offset) {
  const Surroundings around = surroundingsIn(file, offset);
  const bool takesPath = around.block.name() == "track" || around.block.name() == "frames";
  if (!takesPath || !around.token || around.token != around.block.label()) {
    return std::nullopt;
  }
  return wordOfToken(around.token);
}

std::vector<project::NodeIndex> nodesAtPath(const project::Project& game, const SourceFile& file,
                                            std::string_view path) {
  std::vector<project::NodeIndex> nodes;
  std::set<project::NodeIndex> seen = {project::noNode};
  for (const project::NodeIndex player : game.playersOfClip(file.path())) {
    if (const project::NodeIndex node = game.world().follow(player, path).node; seen.insert(node).second) {
      nodes.push_back(node);
    }
  }
  return nodes;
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
