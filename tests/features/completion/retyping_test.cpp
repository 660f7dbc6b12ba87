// Types whole files again, word by word, and expects completion to know each word that is not a free choice.

#include "features/tree_queries.hpp"

#include "support/catch.hpp"
#include "support/completions.hpp"
#include "support/samples.hpp"

#include <aetext/parser/literals.hpp>

using namespace aetext;
using namespace aetext::features;

namespace {

bool isCompletable(const language::Document& document, syntax::Node token) {
  const Surroundings around = surroundingsOf(document.tree(), token);
  const schema::BlockSpec& spec = *specNamed(document.kind(), around.block.name());
  if (token == around.block.label()) {
    return spec.label == schema::LabelRole::SourceState || spec.label == schema::LabelRole::ParamUse;
  }
  if (token == around.pair.value()) {
    const schema::ValueType type = spec.property(around.pair.name())->type;
    return type == schema::ValueType::Choice || type == schema::ValueType::StateName;
  }
  return (token == around.block.keyword() && around.parent) || token == around.pair.key();
}

void checkOffered(schema::FileKind kind, const std::string& before, std::string_view after,
                  const std::string& word) {
  const std::vector<CompletionItem> items =
      testing::completionsIn(testing::Marked(before + "‸" + std::string(after)),
                             kind == schema::FileKind::Clip ? "a.aeanim" : "a.aectrl");
  INFO(word << " in " << before << "‸" << after);
  CHECK(std::any_of(items.begin(), items.end(),
                    [&](const CompletionItem& item) { return item.label == word; }));
}

void retype(std::string_view source) {
  const language::Document whole{std::string(source)};
  const Text& text = whole.text();
  whole.tree().forEachToken({0, text.size()}, [&](syntax::Node token) {
    if (!isCompletable(whole, token)) {
      return;
    }
    const std::string word = syntax::wordValue(token);
    const Span inside = syntax::wordSpan(token);
    const Offset lineEnd = text.lineSpan(text.lineOf(inside.start)).end;
    for (const Offset cursor : {token.span().start, inside.start, inside.end}) {
      const std::string before(source.substr(0, cursor));
      // The line is being written from left to right, with or without an editor that closes quotes.
      checkOffered(whole.kind(), before, source.substr(lineEnd), word);
      if (token.is(syntax::Kind::String) && cursor != token.span().start) {
        checkOffered(whole.kind(), before, "\"" + std::string(source.substr(lineEnd)), word);
        checkOffered(whole.kind(), before, source.substr(token.span().end), word);
      }
    }
  });
}

} // namespace

TEST_CASE("Each word of a controller is offered while its line is typed") {
  retype(testing::sampleController);
}

TEST_CASE("Each word of a clip is offered while its line is typed") {
  retype(testing::sampleClip);
}
