#pragma once

#include "cli/commands/command.hpp"
#include "cli/selection.hpp"

namespace aetext::cli {

/// A command that reads files and folders, and reports on them in one of several formats.
class ReportingCommand : public Command {
public:
  using Command::Command;

protected:
  /// The first of `formats` is the default.
  void declareReport(Arguments& arguments, const std::string& pathHelp,
                     const std::vector<std::string>& formats, const std::string& subject) {
    format_ = formats.front();
    arguments.list("PATH", paths_, "", pathHelp);
    arguments.choice("--format", format_, formats, "How to print the " + subject);
  }

  /// Prints the command's own troubles and those of the selection. False if there are none.
  bool complainOfTroubles(const Selection& selection) {
    troubles_.insert(troubles_.end(), selection.troubles().begin(), selection.troubles().end());
    for (const std::string& trouble : troubles_) {
      host_.terminal.complain(trouble);
    }
    return !troubles_.empty();
  }

  std::vector<std::string> paths_;
  std::string format_;
  std::vector<std::string> troubles_;
};

} // namespace aetext::cli
