#pragma once

#include "language/document.hpp"

#include <algorithm>

namespace aetext::features {

/// The param, state or transition whose block holds `offset`, or `noIndex`.
template <typename Declaration>
language::Index declarationAt(const syntax::Tree& tree, const std::vector<Declaration>& declarations,
                              Offset offset) {
  const syntax::MemberIndex member = tree.memberAt(offset);
  const auto found =
      std::find_if(declarations.begin(), declarations.end(),
                   [member](const Declaration& declaration) { return declaration.member == member; });
  const bool holdsOffset = found != declarations.end() && tree.member(member).span().touches(offset);
  return holdsOffset ? static_cast<language::Index>(found - declarations.begin()) : language::noIndex;
}

/// A transition's text with another source, in the form that editing.hpp takes.
std::string copyWithSource(const language::Document& document, const language::Transition& transition,
                           std::string_view source);

/// Replaces the `any` transition `winner` by one for each state, so that `shadowed` can be tried before it.
/// In every other respect the machine behaves as before.
std::vector<TextEdit> expandAny(const language::Document& document, language::Index winner,
                                language::Index shadowed);

} // namespace aetext::features
