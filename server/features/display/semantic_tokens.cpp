#include "features/display/semantic_tokens.hpp"

#include "language/tests/test_checks.hpp"
#include "schema/scopes.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>

namespace aetext::features {

namespace {

class TokenCollector {
public:
  TokenCollector(const language::Document& document, Span range, TokenScope scope)
      : document_(document), fileKind_(document.kind()), controller_(document.controller()), range_(range),
        scope_(scope) {}

  std::vector<SemanticToken> collect() {
    if (scope_ == TokenScope::Symbols && fileKind_ == schema::FileKind::Clip) {
      return {};
    }
    addBlock(schema::rootScope(document_.tree(), fileKind_));
    if (scope_ == TokenScope::Everything) {
      addComments();
    }
    return std::move(tokens_);
  }

private:
  using Kind = syntax::Kind;
  using LabelRole = schema::LabelRole;

  void add(Span span, TokenType type, bool declares = false) {
    if (scope_ == TokenScope::Symbols && type < TokenType::State) {
      return;
    }
    if (!span.empty() && span.touches(range_)) {
      tokens_.push_back({span, type, declares});
    }
  }

  /// A comment can hold any line ending, and a string a lone CR.
  void addByLine(Span span, TokenType type, bool declares = false) {
    const std::string_view bytes = document_.text().bytes();
    for (Offset at = span.start; at < span.end; ++at) {
      if (bytes[at] == '\n' || bytes[at] == '\r') {
        add({span.start, at}, type, declares);
        span.start = at + 1;
      }
    }
    add(span, type, declares);
  }

  void addBlock(const schema::Scope& scope) {
    const syntax::Block block = scope.block;
    const schema::BlockSpec* spec = scope.spec != nullptr ? scope.spec : specNamed(fileKind_, block.name());
    const syntax::Node keyword = block.keyword();
    const syntax::Node label = block.label();
    for (const syntax::Node child : block.children()) {
      if (child == keyword) {
        add(child.span(), TokenType::Keyword);
      } else if (child == label) {
        addLabel(label, spec != nullptr ? spec->label : LabelRole::Unused);
      } else if (child.is(Kind::Pair)) {
        addPair(syntax::Pair(child), spec);
      } else if (child.is(Kind::Skipped)) {
        addValue(child);
      } else if (child.is(Kind::Block) && child.span().touches(range_)) {
        addBlock(schema::enter(scope, syntax::Block(child)));
      }
    }
  }

  void addLabel(syntax::Node label, LabelRole role) {
    const bool declares = role == LabelRole::DeclaresParam || role == LabelRole::DeclaresState;
    addByLine(label.span(), typeOfLabel(label, role), declares);
  }

  TokenType typeOfLabel(syntax::Node label, LabelRole role) {
    switch (role) {
    case LabelRole::DeclaresState:
    case LabelRole::StateUse:
      return TokenType::State;
    case LabelRole::SourceState:
      return syntax::wordValue(label, buffer_) == schema::anyStateName ? TokenType::AnyState
                                                                       : TokenType::State;
    case LabelRole::DeclaresParam:
    case LabelRole::ParamUse: {
      // A file of tests declares no params.
      if (controller_ == nullptr) {
        return TokenType::Param;
      }
      const language::Index param = controller_->findParam(syntax::wordValue(label, buffer_));
      const bool isTrigger =
          param != language::noIndex && controller_->params[param].kind == language::ParamKind::Trigger;
      return isTrigger ? TokenType::Trigger : TokenType::Param;
    }
    case LabelRole::ComponentName:
    case LabelRole::ScriptName:
      return TokenType::Type;
    default:
      return TokenType::String;
    }
  }

  void addPair(syntax::Pair pair, const schema::BlockSpec* spec) {
    const syntax::Node value = pair.value();
    const bool isWord = value.is(Kind::String) || value.is(Kind::Name);
    const bool mayListStates = fileKind_ == schema::FileKind::Tests && value.is(Kind::List);
    if (scope_ == TokenScope::Symbols && !isWord && !mayListStates) {
      return;
    }
    add(pair.key().span(), TokenType::Property);
    const schema::PropertySpec* property =
        (isWord || mayListStates) && spec != nullptr ? spec->property(pair.name()) : nullptr;
    if (property != nullptr && property->type == schema::ValueType::StateName) {
      for (const syntax::Node state : language::oneOrMany(value)) {
        addByLine(state.span(), TokenType::State);
      }
    } else if (scope_ == TokenScope::Everything) {
      addValue(value);
    }
  }

  void addValue(syntax::Node node, TokenType typeOfName = TokenType::Choice) {
    switch (node.kind()) {
    case Kind::Name:
      add(node.span(), syntax::boolValue(node) ? TokenType::Keyword : typeOfName);
      break;
    case Kind::Int:
    case Kind::Float:
    case Kind::Color:
      add(node.span(), TokenType::Number);
      break;
    case Kind::String:
      addByLine(node.span(), TokenType::String);
      break;
    case Kind::Pair:
      addPair(syntax::Pair(node), nullptr);
      break;
    case Kind::List:
    case Kind::Struct:
    case Kind::Reference:
    case Kind::Skipped:
      for (const syntax::Node child : node.children()) {
        addValue(child, node.is(Kind::Reference) ? TokenType::Reference : TokenType::Choice);
      }
      break;
    default:
      break;
    }
  }

  void addComments() {
    const auto codeCount = static_cast<std::ptrdiff_t>(tokens_.size());
    for (const syntax::SyntaxError& comment : document_.tree().foreignText()) {
      addByLine(comment.span, TokenType::Comment);
    }
    std::inplace_merge(tokens_.begin(), tokens_.begin() + codeCount, tokens_.end(),
                       [](const SemanticToken& left, const SemanticToken& right) {
                         return left.span.start < right.span.start;
                       });
  }

  const language::Document& document_;
  schema::FileKind fileKind_;
  const language::Controller* controller_;
  Span range_;
  TokenScope scope_;
  std::string buffer_;
  std::vector<SemanticToken> tokens_;
};

} // namespace

std::vector<SemanticToken> semanticTokens(const language::Document& document, Span range, TokenScope scope) {
  return TokenCollector(document, range, scope).collect();
}

} // namespace aetext::features
