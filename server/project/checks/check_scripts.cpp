#include "project/checks/check_scripts.hpp"

#include "base/strings.hpp"
#include "language/findings.hpp"
#include "language/suggest.hpp"
#include "project/checks/scene_doubts.hpp"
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

  bool has(const NameUse& use) const {
    return use.kind == NameKind::State ? states.contains(use.text) : params.contains(use.text);
  }
};

/// The engine's settings screen adds these to every game.
constexpr std::pair<NameKind, std::string_view> providedInputNames[] = {{NameKind::Action, "ToggleSettings"},
                                                                        {NameKind::Context, "Settings"}};

ControllerNames namesOfController(const Project& project, AssetId id) {
  ControllerNames names{project.assets().find(id), project.findController(id)};
  const IndexedFile* file = names.asset != nullptr ? project.index().find(names.asset->path) : nullptr;
  if (file != nullptr && file->role() == FileRole::Controller) {
    names.obstacle = obstacleIn(file->facts());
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

language::Diagnostic unknownName(const NameUse& use, const std::vector<ControllerNames*>& controllers) {
  constexpr std::size_t maxNamed = 3;
  std::vector<std::string> files;
  for (std::size_t index = 0; index < std::min(controllers.size(), maxNamed); ++index) {
    files.push_back(controllers[index]->asset->name());
  }
  if (controllers.size() > maxNamed) {
    files.push_back(countOf(controllers.size() - maxNamed, "other controller"));
  }
  const std::string noun(nounFor(symbolOfUse(use).kind));
  const std::string consequence = use.action == NameAction::Compare
                                      ? "so this never matches."
                                      : "so this call stops the script at run time.";
  language::Diagnostic diagnostic(language::Code::UnknownName, use.span,
                                  listOf(files, "and") + (files.size() == 1 ? " has no " : " have no ") +
                                      noun + " " + inQuotes(use.text) + ", " + consequence);
  diagnostic.subjects.push_back(symbolOfUse(use));
  return diagnostic;
}

void suggestDeclaredName(language::Diagnostic& diagnostic, const NameUse& use,
                         const std::vector<ControllerNames*>& controllers) {
  language::NearestWord nearest(use.text);
  const auto considerAll = [&](const auto& declarations) {
    for (const auto& declaration : declarations) {
      nearest.consider(declaration.name);
    }
  };
  for (const ControllerNames* controller : controllers) {
    if (use.kind == NameKind::State) {
      considerAll(controller->facts->states);
    } else {
      considerAll(controller->facts->params);
    }
  }
  if (nearest.best()) {
    suggestName(diagnostic, *nearest.best());
  }
}

language::Diagnostic wrongSetter(const NameUse& use, const ParamFacts& param, const Asset& controller) {
  language::Diagnostic diagnostic(
      language::Code::WrongType, use.span,
      inQuotes(use.text) + " has kind " + std::string(language::wordFor(param.kind)) + " in " +
          controller.name() + ", but is set as " + std::string(language::wordFor(use.setterKind)) +
          ". The engine stores the value unchecked, and its conds read it by the declared kind. Call " +
          std::string(setterFor(param.kind)) + ".");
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

class ScriptCheck {
public:
  ScriptCheck(const Project& project, std::vector<language::Diagnostic>& diagnostics)
      : project_(project), diagnostics_(diagnostics) {}

  void checkInControllers(const NameUse& use, const Tie& tie) {
    // An Animator that has not started is in the state "".
    if (tie.controllers.empty() || (use.action == NameAction::Compare && use.text.empty())) {
      return;
    }
    const std::vector<ControllerNames*>& controllers = namesOfAll(tie);
    if (std::ranges::any_of(controllers, [&](const ControllerNames* each) { return each->has(use); })) {
      checkSetter(use, controllers);
      return;
    }
    for (ControllerNames* controller : controllers) {
      if (!controller->obstacle.empty() && !std::exchange(controller->obstacleReported, true)) {
        addUnchecked(use, controller->asset->name() + std::string(controller->obstacle));
      }
      if (!controller->obstacle.empty() || controller->facts == nullptr) {
        return;
      }
    }
    diagnostics_.push_back(unknownName(use, controllers));
    if (maySuggest()) {
      suggestDeclaredName(diagnostics_.back(), use, controllers);
    }
  }

  /// `reached` are the nodes whose Animator the use may mean.
  void checkScenesAreKnown(const NameUse& use, const ReachedNodes& reached) {
    if (sceneDoubtReported_ || !use.node || !doubted_.insert(&reached).second) {
      return;
    }
    const auto nodes = reached.isComplete ? std::span(reached.nodes) : std::span<const NodeIndex>();
    if (auto unchecked = uncheckedForScenes(project_, nodes, language::Code::UnknownName, use.span)) {
      diagnostics_.push_back(std::move(*unchecked));
      sceneDoubtReported_ = true;
    }
  }

  void checkInSettings(const NameUse& use) {
    const std::set<std::string, std::less<>>& names = declaredNames(use.kind);
    const IndexedFile* settings =
        names.contains(use.text) ? nullptr : project_.index().find(project_.settingsPath());
    // `anim.EventName` gives "" for a number that is no event's.
    if (settings == nullptr || (use.kind == NameKind::Event && use.text.empty())) {
      return;
    }
    if (const std::string_view obstacle = obstacleIn(settings->facts()); !obstacle.empty()) {
      if (!std::exchange(settingsObstacleReported_, true)) {
        addUnchecked(use, "project.aego" + std::string(obstacle));
      }
      return;
    }
    language::NearestWord nearest(use.text);
    for (auto name = names.begin(); maySuggest() && name != names.end(); ++name) {
      nearest.consider(*name);
    }
    const bool isInput = use.kind == NameKind::Action || use.kind == NameKind::Context;
    if (isInput && project_.settings().native && !nearest.best()) {
      return; // Go code may provide it.
    }
    diagnostics_.emplace_back(language::Code::UnknownName, use.span,
                              "project.aego declares no " + std::string(nounFor(use.kind)) + " " +
                                  inQuotes(use.text) + ", so " +
                                  (use.kind == NameKind::Event ? "this never matches."
                                                               : "this call stops the script at run time."));
    if (nearest.best()) {
      suggestName(diagnostics_.back(), *nearest.best());
    }
  }

private:
  bool maySuggest() const { return diagnostics_.size() <= maxScriptSuggestions; }

  void addUnchecked(const NameUse& use, const std::string& why) {
    diagnostics_.emplace_back(language::Code::Unchecked, use.span,
                              language::uncheckedMessage(language::Code::UnknownName, why));
  }

  const std::vector<ControllerNames*>& namesOfAll(const Tie& tie) {
    const auto [all, isNewTie] = namesByTie_.try_emplace(&tie);
    for (std::size_t index = 0; isNewTie && index < tie.controllers.size(); ++index) {
      const auto [entry, isNew] = controllers_.try_emplace(tie.controllers[index]);
      if (isNew) {
        entry->second = namesOfController(project_, entry->first);
      }
      all->second.push_back(&entry->second);
    }
    return all->second;
  }

  const std::set<std::string, std::less<>>& declaredNames(NameKind kind) {
    const auto [entry, isNew] = declared_.try_emplace(kind);
    if (isNew) {
      for (NamedSpan& declared : project_.namesOf(kind)) {
        entry->second.insert(std::move(declared.name));
      }
      for (const auto& [providedKind, name] : providedInputNames) {
        if (providedKind == kind) {
          entry->second.emplace(name);
        }
      }
    }
    return entry->second;
  }

  /// A setter is wrong if it suits the param in none of the controllers that have it.
  void checkSetter(const NameUse& use, const std::vector<ControllerNames*>& controllers) {
    const ControllerNames* unsuited = nullptr;
    for (const ControllerNames* controller : controllers) {
      if (use.action != NameAction::Set || !controller->obstacle.empty() || controller->facts == nullptr) {
        return;
      }
      if (const auto param = controller->params.find(use.text); param != controller->params.end()) {
        if (param->second->kind == language::ParamKind::Unknown || param->second->kind == use.setterKind) {
          return;
        }
        unsuited = controller;
      }
    }
    if (unsuited != nullptr) {
      diagnostics_.push_back(wrongSetter(use, *unsuited->params.at(use.text), *unsuited->asset));
    }
  }

  const Project& project_;
  std::vector<language::Diagnostic>& diagnostics_;
  std::map<AssetId, ControllerNames> controllers_;
  std::map<const Tie*, std::vector<ControllerNames*>> namesByTie_;
  std::map<NameKind, std::set<std::string, std::less<>>> declared_;
  bool settingsObstacleReported_ = false;
  std::set<const ReachedNodes*> doubted_;
  bool sceneDoubtReported_ = false;
};

} // namespace

void checkScript(const Project& project, const std::string& path, const ScriptFacts& script,
                 std::vector<language::Diagnostic>& diagnostics) {
  ScriptCheck check(project, diagnostics);
  const ScriptLinks& links = project.scripts();
  if (script.tooDeepAt) {
    diagnostics.emplace_back(language::Code::Unchecked, *script.tooDeepAt,
                             language::uncheckedMessage(language::Code::UnknownName,
                                                        "the code here is nested too deeply to read"));
  }
  for (const NameUse& use : script.uses) {
    if (use.form != NameForm::Literal || diagnostics.size() > language::maxDiagnostics) {
      continue;
    }
    if (belongsToController(use.kind)) {
      check.checkInControllers(use, links.tieOf(path, use));
      check.checkScenesAreKnown(use, links.nodesOf(path, use));
    } else if (belongsToProject(use.kind)) {
      check.checkInSettings(use);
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
