#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Holds the clip's tracks against the nodes that play it, and against the clips that are played with it.
void checkTracks(const Project& project, const std::string& path, const ClipFacts& clip,
                 std::vector<language::Diagnostic>& diagnostics);

/// Does the same for the clips of the engine and of `.aeart` files, where a controller or a scene names them.
/// While `isTyping`, a scene keeps its last findings rather than have the world made again.
void checkTextlessClips(const Project& project, const std::string& path, const FileFacts& facts,
                        bool isTyping, std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
