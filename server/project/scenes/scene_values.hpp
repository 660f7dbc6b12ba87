#pragma once

#include "language/simulation/rig.hpp"
#include "project/project.hpp"

namespace aetext::project {

/// The whole field as an override, its block or its default writes it. Empty if the node lacks it.
/// An override whose value is written as `ignored` does not count.
std::string sceneTextOf(const Project& project, NodeIndex node, const language::PropertyPath& property,
                        std::string_view ignored = {});

/// What a property holds when its scene has loaded, as a track of that kind would give it: an instance's
/// override, or what is written, or the default. Empty where that is not sure.
std::optional<language::SceneValue> sceneValueOf(const Project& project, NodeIndex node,
                                                 const language::PropertyPath& property,
                                                 language::TrackKind kind);

} // namespace aetext::project
