#include "features/fixes/project_fixes.hpp"

#include "base/strings.hpp"
#include "features/edits/copies.hpp"
#include "features/edits/gate.hpp"
#include "features/edits/text_edits.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/entities/symbol_entity.hpp"
#include "features/fixes/candidates.hpp"
#include "features/fixes/fixes.hpp"
#include "features/fixes/playing_fixes.hpp"
#include "features/fixes/retargeting.hpp"
#include "features/fixes/settings_fixes.hpp"
#include "features/fixes/track_fixes.hpp"
#include "features/fixes/unused_fixes.hpp"
#include "features/refactorings/controller_edits.hpp"

#include <fmt/format.h>

namespace aetext::features {
namespace {

/// A getter does not tell the param's kind, so then each is offered.
std::vector<Action> declarationsInController(const Origin& origin, Offset offset) {
  using language::ParamKind;
  const auto named = scriptSymbolAt(*origin.game, origin.file, offset);
  const auto controller =
      named && !named->controllers.empty() ? origin.open(named->controllers.front()->path) : nullptr;
  std::vector<Action> actions;
  if (!controller || named->symbol.name.empty() || !objectionToRearranging(*controller).empty()) {
    return actions;
  }
  const std::string noun(nounFor(named->symbol.kind));
  const auto declare = [&](Section section, std::vector<language::NewPair> attributes, std::string_view as) {
    const std::string member = memberText({noun, named->symbol.name, std::move(attributes)});
    offer(actions, {fmt::format("Add the {} {} to {}{}", noun, inQuotes(named->symbol.name),
                                named->controllers.front()->name(), as),
                    ActionKind::QuickFix,
                    gate(*controller, {addToController(*controller->document(), section, member)})});
  };
  const ParamKind set = scriptLiteralAt(origin.file, offset)->setterKind;
  if (named->symbol.kind == language::SymbolKind::State) {
    declare(Section::States, {}, "");
  } else if (set != ParamKind::Unknown) {
    declare(Section::Params, {{"kind", std::string(wordFor(set))}}, "");
  } else {
    for (const ParamKind kind : {ParamKind::Float, ParamKind::Int, ParamKind::Bool}) {
      declare(Section::Params, {{"kind", std::string(wordFor(kind))}}, ", as " + withArticle(wordFor(kind)));
    }
  }
  return actions;
}

std::vector<Action> unknownNameFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  // A diagnostic's subject is a state or a param.
  return diagnostic.subjects.empty() ? undeclaredNameFixes(origin, diagnostic)
                                     : declarationsInController(origin, diagnostic.span.start);
}

} // namespace

std::vector<Action> projectFixes(const Origin& origin, const language::Diagnostic& diagnostic) {
  using enum language::Code;
  if (origin.game == nullptr) {
    return {};
  }
  const auto choices = [&](std::vector<language::Fix> fixes) {
    return choicesOfFix(origin.file, diagnostic, std::move(fixes));
  };
  switch (diagnostic.code) {
  case DuplicateId:
    return renewalsOfIds(origin.workspace, origin.file);
  case MissingNode:
    return retargetings(origin, diagnostic.span);
  case MissingMeta:
    return missingMetaFixes(origin);
  case UnknownScript:
    return diagnostic.fixes.empty() ? choices(scriptCandidates(*origin.game, diagnostic.span))
                                    : std::vector<Action>();
  case UndeclaredEvent:
    return undeclaredNameFixes(origin, diagnostic);
  case UnknownName:
    return unknownNameFixes(origin, diagnostic);
  case Refused: {
    std::vector<Action> declarations = undeclaredNameFixes(origin, diagnostic);
    return declarations.empty() ? choices(assetCandidates(origin, diagnostic)) : declarations;
  }
  case MissingClip:
    // A clip that does not import is mended in its own file.
    return diagnostic.related.empty() ? choices(assetCandidates(origin, diagnostic)) : std::vector<Action>();
  case MissingAsset:
  case WrongAsset:
  case WrongType:
  case BadPrefab:
  case BadBase:
  case BadAudioEvent:
  case NoMainScene:
    return choices(assetCandidates(origin, diagnostic));
  case BadClip:
  case DrivenTwice:
  case ForbiddenByBody:
  case Unscaled:
  case LostRootMotion:
  case NoEffect:
    return trackFixes(origin, diagnostic);
  case StuckValue:
    return stuckValueFixes(origin, diagnostic);
  case LostEvent:
    // A script that waits for such an event has the code too.
    return origin.file.role() == project::FileRole::Controller ? lostEventFixes(origin, diagnostic)
                                                               : std::vector<Action>();
  case UnsetParam:
    return unsetParamFixes(origin.file, diagnostic);
  case UnusedAsset:
    return unusedAssetFixes(origin, diagnostic);
  default:
    return {};
  }
}

} // namespace aetext::features
