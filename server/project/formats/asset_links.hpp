#pragma once

#include "language/findings.hpp"
#include "project/formats/file_context.hpp"

namespace aetext::project {

class Workspace;

/// Holds a material's params and keywords against its shader.
void checkAgainstShader(syntax::Block material, FileContext& context, language::Findings& findings);
/// Follows a data file's `base`, and the base of that.
void checkDataBases(syntax::Block data, const Workspace& workspace, FileContext& context,
                    language::Findings& findings);
/// The actions, contexts and layers that `project.aego` uses must be ones that it declares.
void checkSettingsUses(const SettingsFacts& settings, const Project& project, language::Findings& findings);

} // namespace aetext::project
