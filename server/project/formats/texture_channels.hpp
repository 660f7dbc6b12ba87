#pragma once

#include "project/assets/meta_facts.hpp"
#include "project/disk.hpp"

namespace aetext::project {

class Project;

/// Holds an image against its normal, height and emission maps: their roles, sizes and pivots.
void checkTextureChannels(const Project& project, const Disk& disk, const std::string& metaPath,
                          const MetaFacts& meta, std::vector<language::Diagnostic>& diagnostics);

} // namespace aetext::project
