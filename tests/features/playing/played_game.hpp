#pragma once

// A small game whose controller is played.

#include "features/views/state_clips.hpp"
#include "language/simulation/simulation.hpp"
#include "support/marked_project.hpp"

namespace aetext::testing {

inline constexpr const char* playedController = "assets/hero.aectrl";

/// States Idle, Hit and Hurt with a clip each, the triggers A and B, and the bool On.
inline Files playedGame(const std::string& members, Files changes = {}) {
  changes.merge(Files{
      {playedController, R"(controller ease=linear {
  param "A" kind=trigger {}
  param "B" kind=trigger {}
  param "On" kind=bool {}
  state "Idle" clip=${idle.aeanim} {}
  state "Hit" clip=${hit.aeanim} {}
  state "Hurt" clip=${hurt.aeanim} {}
)" + members + "\n}\n"},
      {"assets/hit.aeanim", "anim length=1 {}"},
      {"assets/hurt.aeanim", "anim length=1 {}"},
  });
  return changes;
}

inline std::string playedScene(const std::string& members) {
  return sceneText(nodeText("Hero", animatorText() + scriptsText("game.Hero") + members));
}

inline language::Simulation simulationOf(MarkedProject& game, language::Moment start = {}) {
  const project::SourceFile& file = game[playedController];
  return {*file.document()->controller(), features::rigOf(game.workspace, file), std::move(start)};
}

inline std::vector<language::Diagnostic> findingsOf(const MarkedProject& game, language::Code code,
                                                    const std::string& name = playedController) {
  std::vector<language::Diagnostic> found = features::diagnose(game.workspace, MarkedProject::pathOf(name));
  std::erase_if(found, [&](const language::Diagnostic& each) { return each.code != code; });
  return found;
}

} // namespace aetext::testing
