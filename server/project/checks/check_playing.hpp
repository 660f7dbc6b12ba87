#pragma once

// What goes wrong when a controller plays its clips.

#include "language/simulation/checks/lost_events.hpp"
#include "language/simulation/checks/stuck_values.hpp"
#include "project/project.hpp"

namespace aetext::project {

/// `stuck-value` and `lost-event`. A controller with errors does not play, and so has neither.
void checkPlaying(const Project& project, const std::string& path, const language::Document& document,
                  std::vector<language::Diagnostic>& diagnostics);

/// Those that a script enters in the controller with that id, each once.
std::vector<language::Index> statesSurelyPlayed(const Project& project, AssetId id,
                                                const language::Controller& controller);

// For the fixes, which need more than a diagnostic holds. The first related place of each is in the clip.

language::StuckValueSearch stuckValueSearch(const Project& project, const std::string& path,
                                            const language::Controller& controller,
                                            std::shared_ptr<const language::Rig> rig);
std::vector<language::LostEvent> lostEventsOf(const Project& project, const std::string& path,
                                              const language::Controller& controller,
                                              const language::Rig& rig, language::WorkBudget& budget);

inline constexpr std::size_t stepsForLostEvents = 1'000'000;

} // namespace aetext::project
