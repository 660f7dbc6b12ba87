#include "features/fixes/project_fixes.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/copies.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/new_assets.hpp"
#include "features/edits/text_edits.hpp"
#include "features/entities/resolve.hpp"
#include "features/entities/symbol_entity.hpp"
#include "features/entities/symbol_mentions.hpp"
#include "features/fixes/retargeting.hpp"
#include "features/fixes/unused_fixes.hpp"
#include "features/refactorings/controller_edits.hpp"
#include "project/index/game_folders.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

/// The type that suits the payloads which the clip gives to events of that name; empty if it gives none.
std::string payloadType(const language::Document& clip, std::string_view name) {
  std::string_view type;
  for (const language::Event& event : clip.clip()->events) {
    const syntax::Node payload = syntax::Block(clip.tree().member(event.member)).attribute("payload").value();
    if (event.name == name && payload && type != "float") {
      type = syntax::boolValue(payload) ? "bool" : payload.is(syntax::Kind::Int) ? "int" : "float";
    }
  }
  return std::string(type);
}

std::optional<Action> declareEvent(const Workspace& workspace, const project::Project& game,
                                   const SourceFile& clip, Offset offset) {
  const auto resolved = resolve(workspace, clip, offset);
  const auto settings = workspace.file(game.settingsPath());
  if (!resolved || !settings || settings->document()->tree().hasErrors()) {
    return std::nullopt;
  }
  const std::string& name = resolved->entity->name();
  const syntax::Tree& tree = settings->document()->tree();
  language::NewBlock event{"event", name};
  if (std::string type = payloadType(*clip.document(), name); !type.empty()) {
    event.attributes.push_back({"payload", std::move(type)});
  }
  syntax::Block section;
  for (const syntax::Node member : tree.root().body()) {
    section = !section && syntax::Block(member).name() == "animation" ? syntax::Block(member) : section;
  }
  const TextEdit edit = section ? addBlock(tree, section, event)
                                : addBlock(tree, tree.root(), {.keyword = "animation", .blocks = {event}});
  return Action{"Declare the event " + inQuotes(name) + " in project.aego", ActionKind::QuickFix,
                gate(*settings, {edit})};
}

std::optional<Action> declareInController(const Workspace& workspace, const project::Project& game,
                                          const SourceFile& script, Offset offset) {
  const auto named = scriptSymbolAt(game, script, offset);
  const auto controller =
      named && !named->controllers.empty() ? workspace.file(named->controllers.front()->path) : nullptr;
  if (!controller || named->symbol.name.empty() || !objectionToRearranging(*controller).empty()) {
    return std::nullopt;
  }
  const bool isState = named->symbol.kind == language::SymbolKind::State;
  const language::ParamKind kind = script.facts().as<project::ScriptFacts>()->literalAt(offset)->setterKind;
  if (isState ? named->symbol.name == schema::anyStateName : kind == language::ParamKind::Unknown) {
    return std::nullopt;
  }
  const std::string noun(nounFor(named->symbol.kind));
  language::NewBlock declaration{noun, named->symbol.name};
  if (!isState) {
    declaration.attributes.push_back({"kind", std::string(language::wordFor(kind))});
  }
  const TextEdit edit = addToController(*controller->document(), isState ? Section::States : Section::Params,
                                        memberText(declaration));
  return Action{"Add the " + noun + ' ' + inQuotes(named->symbol.name) + " to " +
                    named->controllers.front()->name(),
                ActionKind::QuickFix, gate(*controller, {edit})};
}

std::optional<Action> projectFixFor(const Workspace& workspace, const project::Project& game,
                                    const SourceFile& file, const language::Diagnostic& diagnostic) {
  switch (diagnostic.code) {
  case language::Code::UndeclaredEvent:
    return declareEvent(workspace, game, file, diagnostic.span.start);
  case language::Code::UnknownName:
    return declareInController(workspace, game, file, diagnostic.span.start);
  case language::Code::MissingMeta:
    if (auto meta = newMetaFor(workspace, file.path(), project::freshAssetId())) {
      return Action{
          "Create " + project::metaOf(fileNameOf(file.path())), ActionKind::QuickFix, {{std::move(*meta)}}};
    }
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

} // namespace

std::vector<Action> projectFixes(const Workspace& workspace, const SourceFile& file,
                                 const language::Diagnostic& diagnostic) {
  const project::Project* game = workspace.projectOf(file);
  if (game != nullptr && diagnostic.code == language::Code::DuplicateId) {
    return renewalsOfIds(workspace, file);
  }
  if (game != nullptr && diagnostic.code == language::Code::MissingNode) {
    return retargetings({workspace, file, game}, diagnostic.span);
  }
  std::vector<Action> actions;
  if (game != nullptr) {
    actions = fixesForUnused(workspace, *game, file, diagnostic);
  }
  if (auto fix = game != nullptr ? projectFixFor(workspace, *game, file, diagnostic) : std::nullopt) {
    offer(actions, std::move(*fix));
  }
  return actions;
}

} // namespace aetext::features
