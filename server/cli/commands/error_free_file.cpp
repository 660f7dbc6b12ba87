#include "cli/commands/error_free_file.hpp"

#include "base/strings.hpp"
#include "cli/commands/command.hpp"
#include "cli/output/reports.hpp"

namespace aetext::cli {

std::shared_ptr<const project::SourceFile> openErrorFreeFile(const Host& host, project::Workspace& workspace,
                                                             const std::string& path, schema::FileKind kind) {
  std::shared_ptr<const project::SourceFile> file =
      workspace.open(path, decodeText(host.disk.readFile(path)).text);
  if (file->document() == nullptr || file->document()->kind() != kind) {
    throw Failure(path + " is not " +
                  (kind == schema::FileKind::Clip ? "a clip (.aeanim)" : "a controller (.aectrl)"));
  }

  std::vector<language::Diagnostic> errors = file->document()->diagnostics();
  std::erase_if(errors,
                [](const auto& diagnostic) { return diagnostic.severity != language::Severity::Error; });
  if (errors.empty()) {
    return file;
  }
  language::sortAndLimit(errors);
  const Style style = styleFor(host.terminal, Stream::Error);
  for (const language::Diagnostic& error : errors) {
    host.terminal.printError(asText(Finding::from(error, path, file->text()), style) + '\n');
  }
  throw Failure(path + " has " + countOf(errors.size(), "error") + ", so the engine would refuse it.",
                Exit::Findings);
}

} // namespace aetext::cli
