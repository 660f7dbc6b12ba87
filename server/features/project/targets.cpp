#include "features/project/targets.hpp"

#include "base/strings.hpp"
#include "features/project/script_symbols.hpp"
#include "features/tree_queries.hpp"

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
  return Named<std::string>{lowerCased(syntax::wordValue(id)), syntax::wordSpan(id)};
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

std::optional<Location> eventDeclaration(const project::Project& game, std::string_view name) {
  const project::EventDeclaration* event = game.findEvent(name);
  const bool isWritten = event != nullptr && !event->span.empty();
  return isWritten ? std::optional(Location{game.settingsPath(), event->span}) : std::nullopt;
}

std::optional<Span> nodeDeclarationOf(const SourceFile& file, const std::string& id) {
  for (const project::NodeDeclaration& node : project::nodeDeclarations(file.document()->tree())) {
    if (node.id == id) {
      return node.span;
    }
  }
  return std::nullopt;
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

} // namespace aetext::features
