#include "features/fixes/fix_all.hpp"

#include "base/strings.hpp"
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

/// One edit, without the start and the end that the texts share.
TextEdit editBetween(std::string_view before, std::string_view after) {
  const auto splits = [&](std::size_t at) {
    return at > 0 && at < before.size() && (continuesCharacter(before[at]) || before[at - 1] == '\r');
  };
  auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  while (splits(start)) {
    --start;
  }
  const auto sharedEnd = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first;
  std::size_t tail = std::min(
      {static_cast<std::size_t>(sharedEnd - before.rbegin()), before.size() - start, after.size() - start});
  while (splits(before.size() - tail)) {
    --tail;
  }
  return {{static_cast<Offset>(start), static_cast<Offset>(before.size() - tail)},
          std::string(after.substr(start, after.size() - tail - start))};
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
