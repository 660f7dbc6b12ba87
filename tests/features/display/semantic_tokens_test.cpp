#include "features/display/semantic_tokens.hpp"
#include "support/catch.hpp"
#include "support/marked_document.hpp"

using namespace aetext;
using namespace aetext::features;
using namespace aetext::testing;

namespace {

std::string tokensAsText(std::string_view fixture, TokenScope scope = TokenScope::Everything) {
  const MarkedDocument marked(fixture);
  const Span range = marked.spans.empty() ? marked.whole() : marked.span();
  std::string words;
  for (const SemanticToken& token : semanticTokens(marked.document, range, scope)) {
    words +=
        marked.slice(token.span) + ":" + std::string(tokenTypeNames.at(static_cast<std::size_t>(token.type)));
    words += token.declares ? "! " : " ";
  }
  return words;
}

} // namespace

TEST_CASE("Tokens tell states, params, triggers and any apart") {
  CHECK(tokensAsText(R"(controller { entry=A param "P" kind=int {} param "走" kind=trigger {} state "A" {}
                          transition "any" to="A" { cond "P" {} cond "走" {} } })",
                     TokenScope::Symbols) ==
        R"(A:class "P":parameter! "走":event! "A":class! "any":macro "A":class "P":parameter "走":event )");
}

TEST_CASE("Tokens colour every word of any file") {
  CHECK(
      tokensAsText(R"x(scene v=1 { state "é" { a=[#ffffffff, true] b={ c=near } d=node("1") } })x") ==
      R"(scene:keyword v:property 1:number state:keyword "é":string a:property #ffffffff:number true:keyword )"
      R"(b:property c:property near:enumMember d:property node:function "1":string )");
  CHECK(tokensAsText("a { /* b\r\nc */ d {} }") == "a:keyword /* b:comment c */:comment d:keyword ");
  CHECK(tokensAsText("a { b {} «c { d=1» e=2 } f {} }") == "c:keyword d:property 1:number ");
}
