#pragma once

#include "support/marked_project.hpp"

namespace aetext::testing {

/// The fixes of that finding, without those that only silence it.
inline std::vector<features::Action> fixesOf(MarkedProject& game, const std::string& name,
                                             const language::Diagnostic& finding) {
  std::vector<features::Action> actions = features::codeActions(game.workspace, game[name], finding.span);
  std::erase_if(actions, [&](const features::Action& action) {
    return !action.diagnostic || action.diagnostic->code != finding.code ||
           action.diagnostic->span != finding.span ||
           action.change.files.front().path.ends_with("aetext.json");
  });
  return actions;
}

} // namespace aetext::testing
