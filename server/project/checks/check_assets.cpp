#include "project/checks/check_assets.hpp"

#include "base/paths.hpp"
#include "language/findings.hpp"
#include "project/assets/built_ins.hpp"
#include "project/checks/scene_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace aetext::project {
namespace {

/// The state whose `clip` is written at `span`.
language::Symbol stateAround(const ControllerFacts& controller, Span span) {
  const auto next =
      std::partition_point(controller.states.begin(), controller.states.end(),
                           [&](const StateFacts& state) { return state.span.start <= span.start; });
  return {language::SymbolKind::State, next == controller.states.begin() ? "" : std::prev(next)->name};
}

/// A sentence for an id that the user may well see in the project's folders, or else nothing.
std::string whyPassedOver(const Project& project, AssetId id) {
  const std::string_view file = project.assets().passedOverFile(id);
  const Link* firstFolder = nullptr;
  for (const auto& [path, link] : project.index().links()) {
    if (link.toFolder && !file.empty() && isWithin(file, link.target)) {
      return fmt::format(" {} has it, but lies in the linked folder {}, which the engine never enters.",
                         relativeTo(file, link.target), relativeTo(path, project.root()));
    }
    firstFolder = firstFolder == nullptr && link.toFolder ? &link : firstFolder;
  }
  if (!file.empty()) {
    return fmt::format(" {} has it, but the engine looks only in assets, scenes, scripts and prefabs.",
                       relativeTo(file, project.root()));
  }
  if (firstFolder != nullptr) {
    return fmt::format(" The engine never enters a linked folder, such as {}.",
                       relativeTo(firstFolder->path, project.root()));
  }
  return {};
}

language::Diagnostic unknownId(const Project& project, const AssetUse& use, bool inState) {
  const language::Code code = inState ? language::Code::MissingClip : language::Code::MissingAsset;
  if (const UnreadSource* unread = project.assets().unreadSourceOf(use.wanted)) {
    const std::string why =
        fmt::format("{} may hold this id, but {}", relativeTo(unread->path, project.root()),
                    unread->isLfsPointer ? "is a Git LFS pointer. Run `git lfs pull`" : "cannot be read");
    return {language::Code::Unchecked, use.span, language::uncheckedMessage(code, why)};
  }
  const char* message =
      inState ? "No clip in this project has this id, so the state plays nothing."
              : "No asset in this project has this id, so the engine finds nothing to use here.";
  return {code, use.span, message + whyPassedOver(project, use.id)};
}

/// Whether the file has an error for which the engine's import refuses it.
bool failsToImport(const IndexedFile& file) {
  const language::Document* document = file.buffer != nullptr ? file.buffer->document() : nullptr;
  return std::ranges::any_of(document != nullptr ? document->diagnostics() : file.facts().diagnostics,
                             [](const language::Diagnostic& each) {
                               return each.severity == language::Severity::Error &&
                                      each.code != language::Code::Limit;
                             });
}

std::optional<language::Diagnostic> checkClipImports(const Project& project, const AssetUse& use,
                                                     const Asset& clip) {
  const IndexedFile* file = project.index().find(clip.path);
  if (file == nullptr || file->role() != FileRole::Clip) {
    return std::nullopt;
  }
  if (file->facts().unreadable) {
    return language::Diagnostic(
        language::Code::Unchecked, use.span,
        language::uncheckedMessage(language::Code::MissingClip, clip.name() + " cannot be read"));
  }
  if (isBeingTyped(*file) || !failsToImport(*file)) {
    return std::nullopt;
  }
  language::Diagnostic diagnostic(language::Code::MissingClip, use.span,
                                  clip.name() +
                                      " has an error and does not import, so the state plays nothing.");
  diagnostic.related.push_back({file->facts().keywordSpan, "The clip.", clip.path});
  return diagnostic;
}

} // namespace

std::optional<language::Diagnostic> checkAssetUse(const Project& project, const AssetUse& use, bool inState) {
  const AssetTable& assets = project.assets();
  const Asset* asset = assets.find(use.id);
  if (asset == nullptr) {
    return use.id.isNone() || isBuiltIn(use.id) ? std::nullopt
                                                : std::optional(unknownId(project, use, inState));
  }
  const auto fits = [&](const Asset* candidate) { return mayBe(candidate->kind, use.wanted); };
  if (fits(asset) || std::ranges::any_of(assets.sharing(use.id), fits)) {
    return inState ? checkClipImports(project, use, *asset) : std::nullopt;
  }
  return language::Diagnostic(
      language::Code::WrongAsset, use.span,
      fmt::format("{} is {}, but {} belongs here, so the engine finds nothing to use.", asset->name(),
                  describe(asset->kind), describe(use.wanted)));
}

void checkAssetUses(const Project& project, const FileFacts& facts,
                    std::vector<language::Diagnostic>& diagnostics) {
  const auto* controller = facts.as<ControllerFacts>();
  const std::size_t limit = diagnostics.size() + language::maxDiagnostics;
  std::set<std::string> causes;
  const AssetUse* lastGood = nullptr;
  for (const AssetUse& use : facts.assetUses) {
    // A crowd of instances names one asset again and again.
    if (lastGood != nullptr && lastGood->id == use.id && lastGood->wanted == use.wanted) {
      continue;
    }
    std::optional<language::Diagnostic> diagnostic = checkAssetUse(project, use, controller != nullptr);
    if (!diagnostic) {
      lastGood = &use;
      continue;
    }
    if (diagnostic->code == language::Code::Unchecked) {
      // A file hears of each cause once.
      if (!causes.insert(diagnostic->message).second) {
        continue;
      }
    } else if (controller != nullptr) {
      diagnostic->subjects.push_back(stateAround(*controller, use.span));
    }
    diagnostics.push_back(std::move(*diagnostic));
    if (diagnostics.size() > limit) {
      break;
    }
  }
}

} // namespace aetext::project
