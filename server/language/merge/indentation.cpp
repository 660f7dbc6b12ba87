#include "language/merge/indentation.hpp"

namespace aetext::language {
namespace {

std::string_view indentStepOf(const syntax::Tree& tree) {
  for (const syntax::Node member : tree.root().body()) {
    if (const std::string_view space = spaceBefore(tree.text(), member);
        !member.isToken() && breaksLine(space)) {
      const std::string_view indent = indentIn(space);
      return indent.substr(std::min(indent.size(), indentIn(spaceBefore(tree.text(), tree.root())).size()));
    }
  }
  return "  ";
}

} // namespace

Indentation::Indentation(const MergeInputs& inputs)
    : lineEnding_(inputs.document(ourSide).text().lineEnding()),
      steps_{indentStepOf(inputs.document(ourSide).tree()), indentStepOf(inputs.document(theirSide).tree())} {
  const Version& ours = inputs.version(ourSide);
  isFlat_ = ours.size() > 1 && !breaksLine(ours.block(0).text());
}

bool Indentation::keeps(const Shift& shift) const {
  return shift.from == shift.to && (shift.side == ourSide || (steps_[theirSide] == step() && !isFlat_));
}

std::string Indentation::applyToIndent(std::string_view indent, const Shift& shift) const {
  std::string result = shift.to;
  indent.remove_prefix(std::min(indent.size(), shift.from.size()));
  for (const std::string_view own = steps_[shift.side]; !own.empty() && indent.starts_with(own);) {
    result += step();
    indent.remove_prefix(own.size());
  }
  return result.append(indent);
}

std::string Indentation::apply(std::string_view text, const Shift& shift) const {
  std::string result;
  // No token holds a line end, so each is in white space.
  while (breaksLine(text)) {
    const std::size_t start = text.find_first_of("\r\n");
    const std::string_view space = text.substr(start, text.find_first_not_of(" \t\r\n", start) - start);
    const std::string_view indent = indentIn(space);
    result += text.substr(0, start);
    result += isFlat_ ? " " : space.substr(0, space.size() - indent.size());
    result += isFlat_ ? "" : applyToIndent(indent, shift);
    text.remove_prefix(start + space.size());
  }
  return result.append(text);
}

std::string_view spaceBefore(const Text& text, syntax::Node node) {
  const std::string_view before = text.bytes().substr(0, node.span().start);
  return before.substr(before.find_last_not_of(" \t\r\n") + 1);
}

} // namespace aetext::language
