#include "features/edits/project_fixes.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/controller_edits.hpp"
#include "features/editing.hpp"
#include "features/edits/new_assets.hpp"
#include "features/navigation/resolve.hpp"
#include "features/navigation/symbol_entity.hpp"
#include "features/symbols.hpp"
#include "project/game_folders.hpp"
#include "schema/formats.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

Action fixInFile(std::string title, FileEdit edit) {
  return {std::move(title), ActionKind::QuickFix, {{std::move(edit)}}};
}

/// The attribute that suits the payloads which the clip gives to events of that name.
std::string payloadAttribute(const language::Document& clip, std::string_view name) {
  std::string_view type;
  for (const language::Event& event : clip.clip()->events) {
    const syntax::Node payload = syntax::Block(clip.tree().member(event.member)).attribute("payload").value();
    if (event.name == name && payload && type != "float") {
      type = syntax::boolValue(payload) ? "bool" : payload.is(syntax::Kind::Int) ? "int" : "float";
    }
  }
  return type.empty() ? "" : " payload=" + std::string(type);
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
  const std::string event = "event " + syntax::quote(name) + payloadAttribute(*clip.document(), name) + " {}";
  syntax::Block section;
  for (const syntax::Node member : tree.root().body()) {
    section = !section && syntax::Block(member).name() == "animation" ? syntax::Block(member) : section;
  }
  const TextEdit edit = section ? appendMember(tree, section, event)
                                : appendMember(tree, tree.root(), "animation {\n  " + event + "\n}");
  return fixInFile("Declare the event " + inQuotes(name) + " in project.aego", {settings->path(), {edit}});
}

/// A copied sheet shares all its ids, so one fix renews them all.
std::optional<Action> renewIds(const project::Project& game, const SourceFile& meta) {
  std::vector<TextEdit> edits;
  for (const project::MetaEntry& entry : meta.facts().as<project::MetaFacts>()->entries) {
    if (!game.assets().sharing(entry.id).empty()) {
      edits.push_back({entry.idSpan, project::freshAssetId().text()});
    }
  }
  const std::string name(project::sourceOfMeta(fileNameOf(meta.path())));
  const std::string title = "Give " + name + (edits.size() == 1 ? " a new id" : " new ids");
  return fixInFile(title, {meta.path(), std::move(edits)});
}

std::optional<Action> declareInController(const Workspace& workspace, const project::Project& game,
                                          const SourceFile& script, Offset offset) {
  const auto named = scriptSymbolAt(game, script, offset);
  const auto controller =
      named && !named->controllers.empty() ? workspace.file(named->controllers.front()->path) : nullptr;
  if (!controller || named->symbol.name.empty()) {
    return std::nullopt;
  }
  const bool isState = named->symbol.kind == language::SymbolKind::State;
  const language::ParamKind kind = script.facts().as<project::ScriptFacts>()->literalAt(offset)->setterKind;
  if (isState ? named->symbol.name == schema::anyStateName : kind == language::ParamKind::Unknown) {
    return std::nullopt;
  }
  const std::string noun(nounFor(named->symbol.kind));
  const std::string attributes = isState ? "" : " kind=" + std::string(language::wordFor(kind));
  const TextEdit edit = addToController(*controller->document(), isState ? Section::States : Section::Params,
                                        noun + ' ' + syntax::quote(named->symbol.name) + attributes + " {}");
  return fixInFile("Add the " + noun + ' ' + inQuotes(named->symbol.name) + " to " +
                       named->controllers.front()->name(),
                   {controller->path(), {edit}});
}

std::optional<Action> projectFixFor(const Workspace& workspace, const project::Project& game,
                                    const SourceFile& file, const language::Diagnostic& diagnostic) {
  switch (diagnostic.code) {
  case language::Code::UndeclaredEvent:
    return declareEvent(workspace, game, file, diagnostic.span.start);
  case language::Code::DuplicateId:
    return renewIds(game, file);
  case language::Code::UnknownName:
    return declareInController(workspace, game, file, diagnostic.span.start);
  case language::Code::MissingMeta:
    if (auto meta = newMetaFor(workspace, file.path(), project::freshAssetId())) {
      return fixInFile("Create " + project::metaOf(fileNameOf(file.path())), std::move(*meta));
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
  const auto fix = game != nullptr ? projectFixFor(workspace, *game, file, diagnostic) : std::nullopt;
  return fix ? std::vector<Action>{*fix} : std::vector<Action>();
}

} // namespace aetext::features
