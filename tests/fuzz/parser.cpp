// Any bytes give a well-formed tree that prints back as they were, and that formatting keeps.

#include "fuzz/target.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/layout.hpp>
#include <aetext/parser/literals.hpp>
#include <aetext/parser/tree_text.hpp>

namespace aetext::fuzz {
namespace {

void checkNesting(syntax::Node node) {
  Span rest = node.span();
  for (const syntax::Node child : node.children()) {
    require(isInside(child.span(), rest), "children lie inside their parent, in order");
    rest.start = child.span().end;
    checkNesting(child);
  }
  if (node.is(syntax::Kind::String)) {
    require(isInside(syntax::wordSpan(node), node.span()), "a word lies inside its string");
    const std::string word = syntax::wordValue(node);
    const syntax::Tree quoted("a " + syntax::quote(word) + " {}");
    require(!quoted.hasErrors() && syntax::wordValue(quoted.root().label()) == word,
            "a quoted word reads back");
  }
}

std::vector<std::string> tokenTexts(const syntax::Tree& tree) {
  std::vector<std::string> texts;
  tree.forEachToken({0, tree.text().size()}, [&](syntax::Node token) { texts.emplace_back(token.text()); });
  return texts;
}

void checkLayout(const syntax::Tree& tree) {
  const syntax::Tree formatted(applyEdits(tree.text().bytes(), syntax::layoutEdits(tree)));
  require(formatted.hasErrors() == tree.hasErrors(), "formatting causes no error");
  require(tokenTexts(formatted) == tokenTexts(tree), "formatting keeps the tokens");
  require(syntax::layoutEdits(formatted).empty(), "a second formatting changes nothing");
}

} // namespace
} // namespace aetext::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace aetext;
  const std::string source(fuzz::asText(data, size));
  const syntax::Tree tree(source);
  fuzz::require(syntax::print(tree) == source, "the tree prints back its text");
  fuzz::checkNesting(tree.root());
  for (const syntax::SyntaxError& error : tree.errors()) {
    fuzz::require(fuzz::isInside(error.span, {0, tree.text().size()}), "errors lie inside the text");
  }
  fuzz::checkLayout(tree);
  const DecodedText decoded = decodeText(source);
  fuzz::require(decoded.encoding != Encoding::Utf8 || decoded.text == source, "plain UTF-8 is left as it is");
  return 0;
}
