#include "project/checks/check_project.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "project/checks/awaited_events.hpp"
#include "project/checks/check_assets.hpp"
#include "project/checks/check_playing.hpp"
#include "project/checks/check_scripts.hpp"
#include "project/checks/check_tracks.hpp"
#include "project/checks/hints/exit_times.hpp"
#include "project/checks/hints/script_waits.hpp"
#include "project/checks/hints/unused_assets.hpp"
#include "project/checks/scene_doubts.hpp"
#include "project/checks/suggestion.hpp"
#include "project/index/game_folders.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cmath>

namespace aetext::project {
namespace {

constexpr std::size_t maxEventSuggestions = 50;

void checkDuplicateIds(const Project& project, const std::string& path, const MetaFacts& meta,
                       std::vector<language::Diagnostic>& diagnostics) {
  const IndexedFile* file = project.assets().hasSharedIds() ? project.index().find(path) : nullptr;
  if (file == nullptr || !file->scanned || file->source.empty()) {
    return;
  }
  for (const MetaEntry& entry : meta.entries) {
    std::vector<language::RelatedPlace> others;
    for (const Asset* other : project.assets().sharing(entry.id)) {
      if (other->metaPath != path && !other->path.empty()) {
        others.push_back({other->idSpan, other->name() + " has the same id.", other->metaPath});
      }
      if (others.size() == language::maxRelatedPlaces) {
        break;
      }
    }
    if (!others.empty()) {
      const std::string_view otherFile = relativeTo(sourceOfMeta(others.front().path), project.root());
      diagnostics.emplace_back(language::Code::DuplicateId, entry.idSpan,
                               std::string(otherFile) +
                                   " has this id too, and the engine lets only one of them keep it. "
                                   "Give the copy a new id.");
      diagnostics.back().related = std::move(others);
    }
  }
}

void checkHasMeta(const Project& project, const std::string& path, const FileFacts& facts,
                  std::vector<language::Diagnostic>& diagnostics) {
  const bool hasMeta =
      project.assets().ofFile(path) != nullptr || project.index().find(metaOf(path)) != nullptr;
  if (!hasMeta && project.index().scans(path)) {
    diagnostics.emplace_back(
        language::Code::MissingMeta, facts.keywordSpan,
        "This file has no .meta, so nothing can refer to it until the engine next scans the project.");
  }
}

void checkPayload(const Project& project, const EventFacts& event, const EventDeclaration& declared,
                  std::vector<language::Diagnostic>& diagnostics) {
  const double value = event.payload.value_or(0);
  const bool isUndeclared = declared.payload == "none" && event.payload;
  const bool isMisfit = (declared.payload == "int" && value != std::trunc(value)) ||
                        (declared.payload == "bool" && value != 0 && value != 1);
  if (!isUndeclared && !isMisfit) {
    return;
  }
  language::Diagnostic& diagnostic = diagnostics.emplace_back(
      language::Code::WrongType, event.payloadSpan,
      "The event " + inQuotes(event.name) + " is declared " +
          (isUndeclared ? "without a payload, so its listeners expect none."
                        : "with a payload of type " + declared.payload + ", and this value is none."));
  if (isUndeclared) {
    diagnostic.fixes.push_back(
        language::removal(event.payloadSpan, "the payload", language::Intent::Guessed));
  }
  if (!declared.span.empty()) {
    diagnostic.related.push_back({declared.span, "The event is declared here.", project.settingsPath()});
  }
}

void checkEvents(const Project& project, const ClipFacts& clip,
                 std::vector<language::Diagnostic>& diagnostics) {
  const IndexedFile* settings = clip.events.empty() ? nullptr : project.index().find(project.settingsPath());
  if (settings == nullptr) {
    return;
  }
  std::size_t found = 0;
  for (const EventFacts& event : clip.events) {
    const EventDeclaration* known = project.findEvent(event.name);
    if (known != nullptr && !settings->facts().damaged && diagnostics.size() <= language::maxDiagnostics) {
      checkPayload(project, event, *known, diagnostics);
    }
    if (known != nullptr || ++found > language::maxDiagnostics + 1) {
      continue;
    }
    if (!settings->facts().isWhole()) {
      const std::string why = std::string(projectFileName).append(obstacleIn(settings->facts()));
      diagnostics.emplace_back(language::Code::Unchecked, event.span,
                               language::uncheckedMessage(language::Code::UndeclaredEvent, why));
      return;
    }
    diagnostics.emplace_back(
        language::Code::UndeclaredEvent, event.span,
        "The event " + inQuotes(event.name) +
            " is not declared in the animation block of project.aego, so it never fires.");
    if (found > maxEventSuggestions) {
      continue;
    }
    language::NearestWord nearest(event.name);
    for (const EventDeclaration* declared : project.events()) {
      nearest.consider(declared->name);
    }
    // The name may be written without quotes, and then only another bare word fits in its place.
    if (nearest.best() && syntax::isBareWord(*nearest.best())) {
      suggestName(diagnostics.back(), *nearest.best());
    }
  }
}

} // namespace

void checkInProject(const Project& project, const std::string& path, const FileFacts& facts, bool isTyping,
                    std::vector<language::Diagnostic>& diagnostics) {
  if (!project.index().complete()) {
    return;
  }
  checkAssetUses(project, facts, diagnostics);
  checkTextlessClips(project, path, facts, isTyping, diagnostics);
  if (const auto* controller = facts.as<ControllerFacts>()) {
    checkHasMeta(project, path, facts, diagnostics);
    checkPlaying(project, path, *controller->document, diagnostics);
    dropHintsThatScriptsAnswer(project, path, *controller, diagnostics);
    checkExitTimes(project, *controller, diagnostics);
    dropAwaitedDeadEnds(project, path, diagnostics);
    checkUnsetParams(project, path, *controller, diagnostics);
    checkAssetIsUsed(project, path, facts, diagnostics);
  } else if (const auto* clip = facts.as<ClipFacts>()) {
    checkHasMeta(project, path, facts, diagnostics);
    checkAssetIsUsed(project, path, facts, diagnostics);
    checkEvents(project, *clip, diagnostics);
    checkTracks(project, path, *clip, diagnostics);
  } else if (const auto* meta = facts.as<MetaFacts>()) {
    checkDuplicateIds(project, path, *meta, diagnostics);
    checkMetaHasFile(project, path, *meta, diagnostics);
  } else if (const auto* script = facts.as<ScriptFacts>()) {
    checkAwaitedEvents(project, *script, diagnostics);
    checkScript(project, path, *script, diagnostics);
  }
}

} // namespace aetext::project
