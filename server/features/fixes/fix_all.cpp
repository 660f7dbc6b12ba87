#include "features/fixes/fix_all.hpp"

#include "features/edits/text_edits.hpp"
#include "features/fixes/fixes.hpp"
#include "project/config/config.hpp"

#include <algorithm>
#include <set>

namespace aetext::features {
namespace {

/// Fixes that overlap, or that bring others to light, need a further pass.
constexpr int mostFixPasses = 100;

/// The places that the engine misreads or ignores, and that no safe fix mends. On a line with a syntax error
/// it reads nothing yet.
std::ptrdiff_t countMisread(const language::Document& document) {
  const Text& text = document.text();
  std::set<std::uint32_t> brokenLines;
  for (const syntax::SyntaxError& error : document.tree().errors()) {
    brokenLines.insert(text.lineOf(error.span.start));
  }
  return std::ranges::count_if(document.diagnostics(), [&](const language::Diagnostic& diagnostic) {
    return (diagnostic.code == language::Code::WrongType || diagnostic.code == language::Code::NoEffect) &&
           std::ranges::none_of(diagnostic.fixes, &language::Fix::isSafe) &&
           !brokenLines.contains(text.lineOf(diagnostic.span.start));
  });
}

/// A fix that trades an error for a value that the engine misreads would hide the mistake.
bool isHarmless(const language::Document& before, const language::Document& after) {
  return !after.tree().hasErrors() && (before.hasErrors() || !after.hasErrors()) &&
         countMisread(after) <= countMisread(before);
}

} // namespace

Change fixAll(const Workspace& workspace, const SourceFile& file) {
  const language::Document* original = file.document();
  if (original == nullptr || file.isForeign()) {
    return {};
  }
  const auto config = workspace.configFor(file.path());
  const auto editsOfPass = [&](const language::Document& document) {
    std::vector<language::Diagnostic> diagnostics = document.diagnostics();
    if (config) {
      config->silence(file.path(), diagnostics);
    }
    language::sortAndLimit(diagnostics);
    return safeFixes(document, diagnostics);
  };

  std::optional<language::Document> fixed;
  for (int pass = 0; pass < mostFixPasses; ++pass) {
    const language::Document& latest = fixed ? *fixed : *original;
    std::vector<TextEdit> edits = editsOfPass(latest);
    if (edits.empty()) {
      break;
    }
    fixed = language::Document(applyEdits(latest.text().bytes(), std::move(edits)), original->kind());
  }
  if (!fixed || !isHarmless(*original, *fixed)) {
    return {};
  }
  return {.files = {{file.path(), {editBetween(original->text().bytes(), fixed->text().bytes())}}}};
}

} // namespace aetext::features
