// Types whole files again, word by word, and expects completion to know each word that is not a free choice.

#include "features/tree_queries.hpp"
#include "schema/scopes.hpp"

#include "support/catch.hpp"
#include "support/completions.hpp"
#include "support/samples.hpp"

#include <aetext/parser/literals.hpp>

using namespace aetext;
using namespace aetext::features;

namespace {

bool isCompletable(const language::Document& document, syntax::Node token) {
  const Surroundings around = surroundingsOf(document.tree(), token);
  const schema::Description found = describeAt(document.tree(), document.kind(), token.span().start);
  const schema::BlockSpec& spec = *found.scope().spec;
  if (token == around.block.label()) {
    return spec.label == schema::LabelRole::SourceState || spec.label == schema::LabelRole::ParamUse ||
           spec.label == schema::LabelRole::ComponentName;
  }
  if (token == around.pair.value()) {
    return !found.property->choices.empty() || found.property->type == schema::ValueType::StateName;
  }
  return (token == around.block.keyword() && around.parent) || token == around.pair.key();
}

void checkOffered(schema::FileKind kind, const std::string& before, std::string_view after,
                  const std::string& word) {
  const std::vector<CompletionItem> items = testing::completionsIn(
      testing::Marked(before + "‸" + std::string(after)),
      kind == schema::FileKind::Settings ? "project.aego" : "a" + std::string(formatOf(kind).suffix));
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

TEST_CASE("Each word of the other formats is offered while its line is typed") {
  retype(R"(prefab version=1 {
  node "00000000000000000000000000000001" name="Fox" space="2d" {
    transform {
      position=[0, 0]
      rotation=1
    }
    component "physics.Body2D" version=1 {
      type=kinematic
      fixedRotation=true
    }
    component "camera.VirtualCamera2D" {
      blendCurve={ ease=inQuad post=loop }
      zoom=2
    }
    node "00000000000000000000000000000002" prefab=asset("00000000000000000000000000000003") {
      override "00000000000000000000000000000004" prop="engine.Camera2D.scale" value=free {}
      addComponent "00000000000000000000000000000004" {
        component "engine.Tags" {}
      }
    }
  }
}
)");
  retype(R"(project version=1 {
  name="Fox"
  window {
    width=640
  }
  input version=2 {
    action {
      name=Jump
      type=axis1
      bind=["Key.A/Key.D"]
    }
  }
  animation {
    event "Land" payload=float {}
  }
}
)");
}
