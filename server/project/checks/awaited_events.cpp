#include "project/checks/awaited_events.hpp"

#include "base/strings.hpp"
#include "project/assets/built_ins.hpp"
#include "project/project.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

void addEventsOfClip(const FileFacts& facts, FiredEvents& fired) {
  const auto* clip = facts.as<ClipFacts>();
  if (clip == nullptr || facts.damaged) {
    fired.mayBeAny = true;
    return;
  }
  for (const language::Event& event : clip->meaning->events) {
    fired.mayBeAny = fired.mayBeAny || !event.wellFormed;
    if (event.mode != language::EventMode::Preview) {
      fired.names.insert(event.name);
    }
  }
}

bool playsBuiltIns(const Project& project, const FileFacts& facts) {
  return std::ranges::any_of(facts.assetUses, [&](const AssetUse& use) {
    const Asset* asset = isBuiltIn(use.id) ? project.assets().find(use.id) : nullptr;
    return asset != nullptr &&
           (asset->kind == schema::AssetKind::Clip || asset->kind == schema::AssetKind::Controller);
  });
}

} // namespace

FiredEvents findFiredEvents(const Project& project) {
  FiredEvents fired;
  for (const auto& [path, file] : project.index().files()) {
    if (file.role() == FileRole::Clip) {
      addEventsOfClip(file.facts(), fired);
    } else if (playsBuiltIns(project, file.facts())) {
      for (const EventDeclaration& event : builtInEvents()) {
        fired.names.insert(event.name);
      }
    }
  }
  return fired;
}

void checkAwaitedEvents(const Project& project, const ScriptFacts& script,
                        std::vector<language::Diagnostic>& diagnostics) {
  for (const NameUse& use : script.uses) {
    const bool isAwaited = use.kind == NameKind::Event && use.form == NameForm::Literal;
    if (!isAwaited || project.findEvent(use.text) == nullptr ||
        diagnostics.size() > language::maxDiagnostics) {
      continue;
    }
    if (const FiredEvents& fired = project.firedEvents();
        !fired.mayBeAny && !fired.names.contains(use.text)) {
      diagnostics.emplace_back(
          language::Code::LostEvent, use.span,
          "No clip fires the event " + inQuotes(use.text) +
              ", so this never hears it. Add the event to the clip that should fire it.");
    }
  }
}

} // namespace aetext::project
