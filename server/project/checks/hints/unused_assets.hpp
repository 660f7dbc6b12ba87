#pragma once

#include "project/project.hpp"

namespace aetext::project {

/// Hints at a clip or controller that nothing refers to, and that no script could load.
void checkAssetIsUsed(const Project& project, const std::string& path, const FileFacts& facts,
                      std::vector<language::Diagnostic>& diagnostics);

/// Whether it is a `.meta` with an id, where the engine looks for assets, whose file is gone.
bool isOrphanMeta(const FileIndex& index, const std::string& path);

void checkMetaHasFile(const Project& project, const std::string& path, const MetaFacts& meta,
                      std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
