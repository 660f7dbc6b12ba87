#include "project/checks/hints/script_waits.hpp"

#include "base/strings.hpp"
#include "project/scenes/components.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::project {
namespace {

/// The scripts of the nodes that play the controller. Empty if no node does, or one may have a script that we
/// cannot read.
std::optional<std::vector<const KnownScript*>> scriptsOfPlayers(const Project& project, AssetId controller) {
  const World& world = project.world();
  std::vector<const KnownScript*> scripts;
  for (const NodeIndex player : world.playersOf(controller)) {
    if (world[player].uncertain) {
      return std::nullopt;
    }
    for (const Component& component : world[player].components) {
      if (!component.name.starts_with(scriptPrefix)) {
        continue;
      }
      const KnownScript* script =
          project.scriptTable().find(std::string_view(component.name).substr(scriptPrefix.size()));
      if (script == nullptr) {
        return std::nullopt;
      }
      if (std::ranges::find(scripts, script) == scripts.end()) {
        scripts.push_back(script);
      }
    }
  }
  return world.playersOf(controller).empty() ? std::nullopt : std::optional(scripts);
}

bool seesAllSetters(const Project& project, AssetId controller) {
  const IndexedFile* settings = project.index().find(project.settingsPath());
  const bool mayBeNative = settings == nullptr || !settings->facts().isWhole() || project.settings().native;
  return !mayBeNative && project.scriptTable().isComplete() && project.assets().sharing(controller).empty() &&
         !project.scriptWords().setsUnknownParamOf(controller);
}

/// A look-up with `anim.ParamIndex` counts, since we do not follow the number that it gives.
bool maySet(const LinkedUse& linked) {
  return linked.use->action != NameAction::Get && !linked.use->resets;
}

std::string valueWithoutSetter(const ParamFacts& param, double initial) {
  if (param.kind == language::ParamKind::Trigger) {
    return "it is never pressed";
  }
  if (param.kind == language::ParamKind::Bool) {
    return initial != 0 ? "it stays true" : "it stays false";
  }
  return "it stays " + syntax::formatNumber(initial);
}

/// The heads of the first few conds that wait for the param.
std::vector<Span> condsWaitingFor(const language::Document& document, language::Index param) {
  constexpr std::size_t mostLinked = language::maxRelatedPlaces - 2;
  const syntax::Tree& tree = document.tree();
  const language::Controller& controller = *document.controller();
  std::vector<Span> conds;
  for (const language::Transition& transition : controller.transitions) {
    for (const language::Cond& cond : transition.conds) {
      if (cond.param == param && isPredictable(transition) && conds.size() < mostLinked &&
          waitsForSetter(controller, cond)) {
        conds.push_back(blockOfCond(tree, transition, cond).headSpan());
      }
    }
  }
  return conds;
}

void reportIfAwaited(const ControllerFacts& controller, language::Index index,
                     const std::vector<const KnownScript*>& scripts,
                     std::vector<language::Diagnostic>& diagnostics) {
  const std::vector<Span> conds = condsWaitingFor(*controller.document, index);
  if (conds.empty()) {
    return;
  }
  const ParamFacts& param = controller.params[index];
  const double initial = controller.document->controller()->params[index].initial;
  language::Diagnostic& diagnostic = diagnostics.emplace_back(
      language::Code::UnsetParam, param.span,
      fmt::format("No script sets {}, so {}, and the transitions that wait for it never fire. Call {} on the "
                  "Animator.",
                  inQuotes(param.name), valueWithoutSetter(param, initial), setterFor(param.kind)));
  diagnostic.subjects.push_back({language::SymbolKind::Param, param.name});
  for (const Span cond : conds) {
    diagnostic.related.push_back({cond, "This cond waits for it"});
  }
  for (const KnownScript* script : scripts) {
    if (diagnostic.related.size() < language::maxRelatedPlaces) {
      diagnostic.related.push_back({script->declaration->span, "This script could set it", *script->path});
    }
  }
}

} // namespace

bool waitsForSetter(const language::Controller& controller, const language::Cond& cond) {
  const language::Param& param = controller.params[cond.param];
  return param.sound && !language::holds(cond.op, param.initial, cond.value);
}

void checkUnsetParams(const Project& project, const std::string& path, const ControllerFacts& controller,
                      std::vector<language::Diagnostic>& diagnostics) {
  const Asset* asset = project.assets().ofFile(path);
  if (asset == nullptr || !seesAllSetters(project, asset->id)) {
    return;
  }
  const ScriptWords& words = project.scriptWords();
  const language::Index count = controller.document->controller()->runtimeParamCount();
  std::vector<language::Index> unset;
  for (language::Index param = 0; param < count; ++param) {
    const std::string& name = controller.params[param].name;
    if (!words.hasLooseString(name) && !words.hasUse(asset->id, NameKind::Param, name, maySet)) {
      unset.push_back(param);
    }
  }
  if (const auto scripts = unset.empty() ? std::nullopt : scriptsOfPlayers(project, asset->id)) {
    for (const language::Index param : unset) {
      reportIfAwaited(controller, param, *scripts, diagnostics);
    }
  }
}

void dropAwaitedDeadEnds(const Project& project, const std::string& path,
                         std::vector<language::Diagnostic>& diagnostics) {
  const Asset* asset = project.assets().ofFile(path);
  const auto compares = [](const LinkedUse& linked) { return linked.use->action == NameAction::Compare; };
  std::erase_if(diagnostics, [&](const language::Diagnostic& diagnostic) {
    return asset != nullptr && diagnostic.code == language::Code::DeadEnd &&
           diagnostic.subjects.size() == 1 &&
           project.scriptWords().hasUse(asset->id, NameKind::State, diagnostic.subjects.front().name,
                                        compares);
  });
}

} // namespace aetext::project
