#include "features/project/rename.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/project/script_symbols.hpp"
#include "features/project/targets.hpp"
#include "project/scripts/script_lexer.hpp"
#include "project/text_cache.hpp"

#include <algorithm>

namespace aetext::features {
namespace {

bool holdsString(const Text& text, Span span, std::string_view content) {
  const bool isQuoted = span.start > 0 && span.end < text.size() && text.bytes()[span.start - 1] == '"' &&
                        text.bytes()[span.end] == '"';
  return isQuoted && project::decodeScriptString(text.slice(span)) == content;
}

std::string noticeOfComputed(const std::vector<Location>& places, language::SymbolKind kind,
                             project::TextCache& texts) {
  constexpr std::size_t maxListed = 12;
  std::string list;
  for (std::size_t index = 0; index < std::min(places.size(), maxListed); ++index) {
    const Location& place = places[index];
    const Text& text = texts[place.path];
    list += (list.empty() ? "" : ", ") + std::string(fileNameOf(place.path)) + ':' +
            std::to_string(text.lineOf(std::min(place.span.start, text.size())) + 1);
  }
  if (places.size() > maxListed) {
    list += " and " + std::to_string(places.size() - maxListed) + " more";
  }
  return list.empty() ? list
                      : "Scripts work out a " + std::string(nounFor(kind)) +
                            "'s name while they run, so check these by hand: " + list + ".";
}

void renameInScripts(const Workspace& workspace, const SourceFile& controller, const language::Symbol& symbol,
                     std::string_view newName, ProjectRenaming& renaming) {
  const project::Project* game = workspace.projectOf(controller);
  if (game == nullptr) {
    return;
  }
  project::TextCache texts(workspace);
  for (const ScriptMention& mention : scriptMentions(*game, controller.path(), symbol)) {
    const Location& place = mention.location;
    if (!holdsString(texts[place.path], place.span, symbol.name)) {
      renaming = {.refusal = std::string(fileNameOf(place.path)) +
                             " has changed on disk since it was read. Open it, and rename again."};
      return;
    }
    if (renaming.files.back().path != place.path || renaming.files.back().doubt != mention.doubt) {
      const FileEditKind kind = mention.doubt.empty() ? FileEditKind::Change : FileEditKind::Unsure;
      renaming.files.push_back({place.path, {}, kind, std::string(mention.doubt)});
    }
    renaming.files.back().edits.push_back({place.span, escapedName(newName)});
  }
  renaming.notice =
      noticeOfComputed(computedMentions(*game, controller.path(), symbol.kind), symbol.kind, texts);
}

/// A second declaration of a name is renamed alone, and no script means it.
bool isDuplicateDeclaration(const language::Document& document, const SymbolMention& chosen) {
  const std::vector<Mention> tied = mentionsTiedTo(document, chosen);
  return tied.size() == 1 && tied.front().role == MentionRole::Duplicate;
}

ProjectRenaming renameInController(const Workspace& workspace, const SourceFile& controller, Offset offset,
                                   std::string_view newName) {
  const language::Document& document = *controller.document();
  Renaming local = rename(document, offset, newName);
  if (local.edits.empty()) {
    return {.refusal = std::move(local.refusal)};
  }
  ProjectRenaming renaming{{{controller.path(), std::move(local.edits)}}};
  if (const auto chosen = symbolAt(document, offset); chosen && !isDuplicateDeclaration(document, *chosen)) {
    renameInScripts(workspace, controller, chosen->symbol, newName, renaming);
  }
  return renaming;
}

/// A name in a script, traced to its controller.
struct TracedName {
  RenameTarget target;
  std::shared_ptr<const SourceFile> controller = nullptr;
  Offset declaredAt = 0;
};

TracedName traceScriptName(const Workspace& workspace, const SourceFile& script, Offset offset) {
  const auto refuse = [](std::string reason) { return TracedName{{std::nullopt, std::move(reason)}}; };
  const project::Project* game = workspace.projectOf(script);
  const auto named = game != nullptr ? scriptSymbolAt(*game, script, offset) : std::nullopt;
  if (!named) {
    return refuse("Only the states and params of a controller can be renamed here.");
  }
  if (!named->sure || named->controllers.empty()) {
    return refuse("It is not certain which controller this name belongs to. Rename it in the controller.");
  }
  const project::Asset& asset = *named->controllers.front();
  if (asset.path.empty()) {
    return refuse(asset.name() + " is part of the engine, and cannot be changed.");
  }
  auto controller = workspace.file(asset.path);
  const auto declaration = controller ? declarationOf(*controller->document(), named->symbol) : std::nullopt;
  if (!declaration) {
    return refuse(asset.name() + " has no " + std::string(nounFor(named->symbol.kind)) + " " +
                  inQuotes(named->symbol.name) + ".");
  }
  return {{SymbolMention{named->symbol, named->span}}, std::move(controller), declaration->start};
}

} // namespace

RenameTarget prepareRename(const Workspace& workspace, const SourceFile& file, Offset offset) {
  if (file.document() != nullptr) {
    return prepareRename(*file.document(), offset);
  }
  return traceScriptName(workspace, file, offset).target;
}

ProjectRenaming rename(const Workspace& workspace, const SourceFile& file, Offset offset,
                       std::string_view newName) {
  if (file.document() != nullptr) {
    return renameInController(workspace, file, offset, newName);
  }
  const TracedName traced = traceScriptName(workspace, file, offset);
  if (!traced.controller) {
    return {.refusal = traced.target.refusal};
  }
  return renameInController(workspace, *traced.controller, traced.declaredAt, newName);
}

} // namespace aetext::features
