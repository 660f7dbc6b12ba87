#include <aetext/parser/tree_text.hpp>

#include <array>

namespace aetext::syntax {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::None)> kindNames = {
    "Name",  "Int",       "Float",      "String",      "Color",        "Junk",      "Equals",
    "Comma", "LeftBrace", "RightBrace", "LeftBracket", "RightBracket", "LeftParen", "RightParen",
    "Block", "Pair",      "List",       "Struct",      "Reference",    "Skipped"};

void appendSpan(std::string& output, Span span) {
  output += ' ';
  output += std::to_string(span.start);
  output += "..";
  output += std::to_string(span.end);
}

void dumpNode(std::string& output, Node node, std::size_t depth) {
  output.append(depth * 2, ' ');
  output += kindNames[static_cast<std::size_t>(node.kind())];
  appendSpan(output, node.span());
  if (const Block block(node); block) {
    output += " head";
    appendSpan(output, block.headSpan());
  }
  output += node.damaged() ? " damaged\n" : "\n";
  for (const Node child : node.children()) {
    dumpNode(output, child, depth + 1);
  }
}

} // namespace

std::string print(const Tree& tree) {
  const Text& text = tree.text();
  std::string output;
  Offset printed = 0;
  tree.forEachToken({0, text.size()}, [&](Node token) {
    output += text.slice({printed, token.span().start});
    output += token.text();
    printed = token.span().end;
  });
  output += text.slice({printed, text.size()});
  return output;
}

std::string dump(const Tree& tree) {
  std::string output;
  dumpNode(output, tree.root(), 0);
  for (const SyntaxError& error : tree.errors()) {
    output += "error ";
    output += std::to_string(static_cast<int>(error.kind));
    appendSpan(output, error.span);
    output += '\n';
  }
  return output;
}

} // namespace aetext::syntax
