#include "features/display/code_lenses.hpp"

#include "features/phrases.hpp"
#include "features/tree_queries.hpp"

namespace aetext::features {

std::vector<Span> lensSpans(const language::Document& document) {
  std::vector<Span> spans;
  if (const language::Controller* controller = document.controller()) {
    spans.reserve(controller->states.size());
    for (const language::State& state : controller->states) {
      spans.push_back(syntax::Block(document.tree().member(state.member)).keyword().span());
    }
  }
  return spans;
}

std::optional<Lens> lensAt(const language::Document& document, Offset offset) {
  const syntax::Tree& tree = document.tree();
  const language::Controller* controller = document.controller();
  const language::Index state =
      controller != nullptr ? indexAtMember(controller->states, tree.memberAt(offset)) : language::noIndex;
  if (state == language::noIndex) {
    return std::nullopt;
  }
  const std::span<const language::Index> in = controller->incoming.of(state);
  const std::span<const language::Index> out = controller->outgoing.of(state);
  std::vector<language::Index> ways;
  std::set_union(in.begin(), in.end(), out.begin(), out.end(), std::back_inserter(ways));

  Lens lens{waysPhrase(*controller, state)};
  for (const language::Index way : ways) {
    lens.places.push_back(syntax::Block(tree.member(controller->transitions[way].member)).headSpan());
  }
  return lens;
}

} // namespace aetext::features
