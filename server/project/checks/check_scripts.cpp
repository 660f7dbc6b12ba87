#include "project/checks/check_scripts.hpp"

#include "base/strings.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "project/checks/suggestion.hpp"

#include <algorithm>
#include <utility>

namespace aetext::project {
namespace {

/// "Did you mean" reads every name, so only the first few mistakes of a file get it.
constexpr std::size_t maxScriptSuggestions = 50;

/// A controller's names, ready to be looked up.
struct ControllerNames {
  const Asset* asset = nullptr;
  const ControllerFacts* facts = nullptr;
  /// Why declarations may be hidden; empty if none is.
  std::string_view obstacle;
  bool obstacleReported = false;
  std::set<std::string_view> states;
  std::map<std::string_view, const ParamFacts*> params;
};

ControllerNames namesOfController(const Project& project, AssetId id) {
  ControllerNames names{project.assets().find(id), project.findController(id)};
  const IndexedFile* file = names.asset != nullptr ? project.index().find(names.asset->path) : nullptr;
  if (file != nullptr && file->role() == FileRole::Controller &&
      (file->facts().damaged || file->facts().unreadable)) {
    names.obstacle = file->facts().damaged ? " has a syntax error" : " cannot be read";
  }
  if (names.facts == nullptr) {
    return names;
  }
  for (const StateFacts& state : names.facts->states) {
    names.states.insert(state.name);
  }
  for (const ParamFacts& param : names.facts->params) {
    names.params.emplace(param.name, &param);
  }
  return names;
}

language::Symbol symbolOfUse(const NameUse& use) {
  return {use.kind == NameKind::State ? language::SymbolKind::State : language::SymbolKind::Param, use.text};
}

language::Diagnostic unknownName(const NameUse& use, const ControllerNames& controller) {
  const std::string noun(nounFor(symbolOfUse(use).kind));
  const std::string consequence = use.action == NameAction::Compare
                                      ? "so this never matches."
                                      : "so this call stops the script at run time.";
  language::Diagnostic diagnostic(language::Code::UnknownName, use.span,
                                  controller.asset->name() + " has no " + noun + " " + inQuotes(use.text) +
                                      ", " + consequence);
  diagnostic.subjects.push_back(symbolOfUse(use));
  return diagnostic;
}

void suggestDeclaredName(language::Diagnostic& diagnostic, const NameUse& use,
                         const ControllerFacts& controller) {
  language::NearestWord nearest(use.text);
  const auto considerAll = [&](const auto& declarations) {
    for (const auto& declaration : declarations) {
      nearest.consider(declaration.name);
    }
  };
  if (use.kind == NameKind::State) {
    considerAll(controller.states);
  } else {
    considerAll(controller.params);
  }
  if (nearest.best()) {
    suggestName(diagnostic, *nearest.best());
  }
}

language::Diagnostic wrongSetter(const NameUse& use, const ParamFacts& param, const Asset& controller) {
  constexpr std::string_view setters[] = {"SetBool", "SetInt", "SetFloat", "SetTrigger"};
  language::Diagnostic diagnostic(
      language::Code::WrongType, use.span,
      inQuotes(use.text) + " has kind " + std::string(language::wordFor(param.kind)) + " in " +
          controller.name() + ", but is set as " + std::string(language::wordFor(use.setterKind)) +
          ". The engine stores the value unchecked, and its conds read it by the declared kind. Call " +
          std::string(setters[static_cast<std::size_t>(param.kind)]) + ".");
  diagnostic.subjects.push_back(symbolOfUse(use));
  diagnostic.related.push_back({param.span, "The param is declared here.", controller.path});
  return diagnostic;
}

/// The names of the given states, and of all that transitions lead to from them.
std::set<std::string_view> reachedFrom(std::set<std::string_view> names, const ControllerFacts& controller) {
  if (names.empty()) {
    return names;
  }
  std::vector<language::Index> starts;
  for (language::Index state = 0; state < controller.states.size(); ++state) {
    if (names.contains(controller.states[state].name)) {
      starts.push_back(state);
    }
  }
  const std::vector<bool> reached = controller.ways.reachedFrom(std::move(starts));
  for (language::Index state = 0; state < reached.size(); ++state) {
    if (reached[state]) {
      names.insert(controller.states[state].name);
    }
  }
  return names;
}

bool isUsageHint(const language::Diagnostic& diagnostic) {
  return (diagnostic.code == language::Code::UnreachableState ||
          diagnostic.code == language::Code::UnusedParam) &&
         !diagnostic.subjects.empty();
}

} // namespace

void checkScript(const Project& project, const std::string& path, const ScriptFacts& script,
                 std::vector<language::Diagnostic>& diagnostics) {
  std::map<AssetId, ControllerNames> controllers;
  for (const NameUse& use : script.uses) {
    const Tie& tie = project.scripts().tieOf(path, use);
    // An Animator that has not started is in the state "".
    const bool testsForNoState = use.action == NameAction::Compare && use.text.empty();
    if (!tie.sure || use.form != NameForm::Literal || testsForNoState ||
        diagnostics.size() > language::maxDiagnostics) {
      continue;
    }
    const auto [entry, isNew] = controllers.try_emplace(tie.controllers.front());
    ControllerNames& controller = entry->second;
    if (isNew) {
      controller = namesOfController(project, entry->first);
    }
    const auto param = controller.params.find(use.text);
    const bool isUnknown = use.kind == NameKind::State ? !controller.states.contains(use.text)
                                                       : param == controller.params.end();
    if (!controller.obstacle.empty() || controller.facts == nullptr) {
      if (isUnknown && !controller.obstacle.empty() && !std::exchange(controller.obstacleReported, true)) {
        const std::string why = controller.asset->name() + std::string(controller.obstacle);
        diagnostics.emplace_back(language::Code::Unchecked, use.span,
                                 language::uncheckedMessage(language::Code::UnknownName, why));
      }
    } else if (isUnknown) {
      diagnostics.push_back(unknownName(use, controller));
      if (diagnostics.size() <= maxScriptSuggestions) {
        suggestDeclaredName(diagnostics.back(), use, *controller.facts);
      }
    } else if (use.action == NameAction::Set && param->second->kind != language::ParamKind::Unknown &&
               param->second->kind != use.setterKind) {
      diagnostics.push_back(wrongSetter(use, *param->second, *controller.asset));
    }
  }
}

void dropHintsThatScriptsAnswer(const Project& project, const std::string& path,
                                const ControllerFacts& controller,
                                std::vector<language::Diagnostic>& diagnostics) {
  const Asset* asset = project.assets().ofFile(path);
  if (asset == nullptr || std::none_of(diagnostics.begin(), diagnostics.end(), isUsageHint)) {
    return;
  }
  std::set<std::string_view> entered;
  std::set<std::string_view> read;
  for (const LinkedUse& linked : project.scripts().sureUsesOf(asset->id)) {
    if (linked.use->action == NameAction::Enter) {
      entered.insert(linked.name);
    } else if (linked.use->action == NameAction::Get) {
      read.insert(linked.name);
    }
  }
  const std::set<std::string_view> reached = reachedFrom(std::move(entered), controller);
  std::erase_if(diagnostics, [&](const language::Diagnostic& diagnostic) {
    const auto& answered = diagnostic.code == language::Code::UnusedParam ? read : reached;
    return isUsageHint(diagnostic) && answered.contains(diagnostic.subjects.front().name);
  });
}

} // namespace aetext::project
