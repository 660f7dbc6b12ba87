#pragma once

// What `project.aego` and a `.meta` say of files that the index does not read.

#include "language/findings.hpp"
#include "project/disk.hpp"
#include "project/index/facts.hpp"

namespace aetext::project {

class Project;

/// An export fails without its main scene and its icon. `diagnostics` has those of the file's asset uses.
void checkExportNeeds(const Project& project, const Disk& disk,
                      std::vector<language::Diagnostic>& diagnostics);

/// Reports an image that is to be sRGB, though the end of its name gives it a role that cannot be.
void checkRoleByName(const std::string& metaPath, const MetaFacts& meta,
                     std::vector<language::Diagnostic>& diagnostics);

/// Reports the cells that leave the image.
void checkCellsFit(const std::string& metaPath, const MetaFacts& meta, const Disk& disk,
                   language::Findings& findings);

} // namespace aetext::project
