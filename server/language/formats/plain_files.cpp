#include "language/formats/plain_files.hpp"

#include "language/formats/block_rules.hpp"
#include "language/formats/format_judge.hpp"
#include "schema/walk.hpp"

#include <algorithm>

namespace aetext::language {

void checkPlainFile(const syntax::Tree& tree, schema::FileKind kind, Findings& findings) {
  if (tree.root().damaged() && schema::rootScope(tree, kind).spec == nullptr) {
    return;
  }
  if (kind == schema::FileKind::Material) {
    checkMaterialSize(tree, findings);
  }
  Findings found;
  FormatJudge judge(found);
  const auto checkBlock = kind == schema::FileKind::Settings ? checkSettingsBlock : checkAssetBlock;
  schema::Walk(judge, [&](const schema::CheckedBlock& block) { checkBlock(block, found); }).file(tree, kind);
  for (Diagnostic& diagnostic : found.take()) {
    // The engine refuses nothing in a block that it does not read.
    const auto hides = [&](Span unread) { return unread.contains(diagnostic.span.start); };
    if (std::ranges::none_of(judge.unread(), hides)) {
      findings.add(std::move(diagnostic));
    }
  }
}

} // namespace aetext::language
