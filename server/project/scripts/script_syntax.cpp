#include "project/scripts/script_syntax.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

namespace aetext::project {
namespace {

/// Brackets nested deeper than this are read as if they were not there.
constexpr unsigned maxScriptDepth = 200;

/// A field by its script, or a constant by none.
using MemberKey = std::pair<ScriptIndex, std::string_view>;

struct MemberKeyHash {
  std::size_t operator()(const MemberKey& key) const {
    return std::hash<std::string_view>()(key.second) + key.first;
  }
};

class ScriptParser : ScriptCursor {
public:
  explicit ScriptParser(std::string_view source) : ScriptCursor(source) {}

  ScriptSyntax parse() {
    syntax_.expressions.reserve(tokens().size());
    while (!atEnd()) {
      statement();
    }
    syntax_.scriptTypes = scriptTypesIn(tokens());
    resolveMembersAndConstants();
    return std::move(syntax_);
  }

private:
  // Statements and declarations. Each call takes at least one token.

  void statement() {
    if (depth_ >= maxScriptDepth && !syntax_.tooDeepAt) {
      syntax_.tooDeepAt = peek().span();
    }
    if (peek().is("@")) {
      takeAttribute(*this, attributes_);
    } else if (depth_ >= maxScriptDepth || atAny("if", "else", "return", "yield", "default")) {
      take();
    } else if (peek().is("script")) {
      scriptDeclaration();
    } else if (accept("enum")) {
      syntax_.enums.push_back(takeEnum(*this));
    } else if (accept("func")) {
      attributes_.reset();
      functionDeclaration();
    } else if (atAny("var", "const")) {
      variableDeclaration();
    } else if (accept("for")) {
      loop();
    } else if (accept("switch")) {
      switchStatement();
    } else if (accept("case")) {
      caseLabels();
    } else if (peek().is("{")) {
      block();
    } else {
      simpleStatement();
    }
  }

  void scriptDeclaration() {
    script_ = static_cast<ScriptIndex>(syntax_.scripts.size());
    syntax_.scripts.push_back(takeDeclarationHead(*this, attributes_));
    inFunction_ = false;
    block();
    script_ = noScriptIndex;
  }

  void functionDeclaration() {
    const std::size_t scope = openScope();
    if (atName() && peek(1).is("(")) {
      skip(2);
      while (atName()) {
        const std::string_view name = take().text;
        declare(name, VariableRole::Parameter, takeType(*this));
        accept(",");
      }
      accept(")");
      takeType(*this);
    }
    inFunction_ = true;
    block();
    inFunction_ = false;
    closeScope(scope);
  }

  void variableDeclaration() {
    const bool isConstant = peek().is("const");
    DeclarationHead head = takeDeclarationHead(*this, attributes_);
    if (head.name.text.empty()) {
      return;
    }
    std::string type = takeType(*this);
    const bool hasValue = accept("=");
    const std::size_t valueStart = position();
    const ScriptIndex value = hasValue ? expression() : noScriptIndex;
    if (hasValue && continuesWith("{")) {
      compositeLiteral();
    }
    const VariableRole fieldRole = head.exported ? VariableRole::ExportedField : VariableRole::Field;
    const VariableRole role = inFunction_ ? VariableRole::Local : fieldRole;
    declare(head.name.text, isConstant ? VariableRole::Constant : role, std::move(type), value);
    if (!isConstant && !inFunction_ && script_ != noScriptIndex) {
      const auto variable = static_cast<ScriptIndex>(syntax_.variables.size() - 1);
      syntax_.fields.push_back({std::move(head), variable, spanSince(valueStart)});
    }
  }

  /// Unlike a block it holds no declaration, so a missing brace ends it at the next one.
  void compositeLiteral() {
    unsigned open = 0;
    do {
      if (accept("{")) {
        ++open;
      } else if (accept("}")) {
        --open;
      } else {
        simpleStatement();
      }
    } while (open > 0 && !atEnd() && !atAny("@", "var", "func", "script"));
  }

  void loop() {
    const std::size_t scope = openScope();
    while (!peek().startsLine && !atAny("{", "}")) {
      simpleStatement();
    }
    block();
    closeScope(scope);
  }

  void switchStatement() {
    const ScriptIndex outer = std::exchange(switchSubject_, expression());
    block();
    switchSubject_ = outer;
  }

  void caseLabels() {
    // Each case is a scope of its own.
    closeScope(blockScope_);
    do {
      syntax_.comparisons.push_back({switchSubject_, expression()});
    } while (accept(","));
  }

  void block() {
    if (!accept("{")) {
      return;
    }
    ++depth_;
    const std::size_t outer = std::exchange(blockScope_, openScope());
    // A new script ends all that a missing brace has left open.
    while (!atEnd() && !peek().is("script") && !accept("}")) {
      statement();
    }
    closeScope(std::exchange(blockScope_, outer));
    --depth_;
  }

  void simpleStatement() {
    const std::size_t start = position();
    if (atName() && peek(1).is(":=")) {
      const std::string_view name = take().text;
      take();
      declare(name, VariableRole::Local, {}, expression());
      return;
    }
    const ScriptIndex target = expression();
    if (accept("=")) {
      syntax_.assignments.push_back({target, expression()});
    } else if (position() == start) {
      take();
    }
  }

  // Expressions. Where there is none, they take nothing and give `noScriptIndex`.

  ScriptIndex expression() {
    const ScriptToken& first = peek();
    ScriptIndex left = sum();
    bool isCompound = false;
    while (continuesWith("==", "!=", "<", "<=", ">", ">=", "&&", "||")) {
      const bool comparesForEquality = atAny("==", "!=");
      take();
      const ScriptIndex right = sum();
      if (comparesForEquality) {
        syntax_.comparisons.push_back({left, right});
      }
      left = right;
      isCompound = true;
    }
    return isCompound ? add(ExpressionKind::Opaque, first) : left;
  }

  ScriptIndex sum() {
    const ScriptToken& first = peek();
    ScriptIndex result = postfixChain();
    ScriptIndex left = result;
    while (continuesWith("+", "-", "*", "/", "%")) {
      const bool adds = take().is("+");
      const ScriptIndex right = postfixChain();
      if (adds) {
        syntax_.sums.push_back({left, right});
      }
      left = right;
      result = add(ExpressionKind::Opaque, first);
    }
    return result;
  }

  ScriptIndex postfixChain() {
    while (atAny("!", "-")) {
      take();
    }
    const ScriptToken& first = peek();
    ScriptIndex result = operand();
    while (result != noScriptIndex && depth_ < maxScriptDepth) {
      if (peek().is(".") && peek(1).kind == ScriptTokenKind::Name) {
        take();
        result = add(ExpressionKind::Member, take(), result);
      } else if (const std::string_view type = typeArgument(); continuesWith("(")) {
        std::vector<ScriptIndex> arguments = bracketed(")");
        result = add(ExpressionKind::Call, first, result);
        syntax_.expressions[result].typeArgument = type;
        syntax_.expressions[result].arguments = std::move(arguments);
      } else if (continuesWith("[")) {
        bracketed("]");
        result = add(ExpressionKind::Opaque, first);
      } else {
        break;
      }
    }
    return result;
  }

  /// Takes the `<T>` or `<package.T>` before a call's arguments, and gives `T`.
  std::string_view typeArgument() {
    const std::size_t last = peek(2).is(".") ? 3 : 1;
    if (!peek().is("<") || !peek(last + 1).is(">") || !peek(last + 2).is("(")) {
      return {};
    }
    const std::string_view type = peek(last).text;
    skip(last + 2);
    return type;
  }

  ScriptIndex operand() {
    const ScriptToken& token = peek();
    if (token.kind == ScriptTokenKind::String || token.kind == ScriptTokenKind::Number) {
      return add(token.kind == ScriptTokenKind::String ? ExpressionKind::String : ExpressionKind::Opaque,
                 take());
    }
    if (atName() && !atAny("script", "func", "var", "const", "for", "switch", "case")) {
      const ScriptIndex name = add(ExpressionKind::Name, take());
      if (const auto found = visible_.find(token.text); found != visible_.end() && !found->second.empty()) {
        syntax_.expressions[name].variable = found->second.back();
      }
      return name;
    }
    if (token.is("(") && depth_ < maxScriptDepth) {
      const std::vector<ScriptIndex> inner = bracketed(")");
      return inner.size() == 1 ? inner.front() : add(ExpressionKind::Opaque, token);
    }
    return noScriptIndex;
  }

  /// From an opening bracket to `closer`, or to the end of the line if that is missing.
  std::vector<ScriptIndex> bracketed(std::string_view closer) {
    ++depth_;
    take();
    std::vector<ScriptIndex> items;
    do {
      const ScriptIndex item = expression();
      if (continuesWith("{") && item != noScriptIndex &&
          syntax_.expressions[item].token.kind == ScriptTokenKind::Name) {
        block(); // A composite literal.
      }
      if (item != noScriptIndex) {
        items.push_back(item);
      }
    } while (accept(","));
    accept(closer);
    --depth_;
    return items;
  }

  ScriptIndex add(ExpressionKind kind, const ScriptToken& token, ScriptIndex base = noScriptIndex) {
    syntax_.expressions.push_back({kind, token, script_, base});
    return static_cast<ScriptIndex>(syntax_.expressions.size() - 1);
  }

  // Names.

  void declare(std::string_view name, VariableRole role, std::string type,
               ScriptIndex value = noScriptIndex) {
    const auto index = static_cast<ScriptIndex>(syntax_.variables.size());
    Variable& variable = syntax_.variables.emplace_back(Variable{name, role, script_, std::move(type)});
    if (value != noScriptIndex) {
      variable.values.push_back(value);
    }
    if (role == VariableRole::Local || role == VariableRole::Parameter) {
      visible_[name].push_back(index);
      declared_.push_back(name);
    } else {
      members_[{script_, name}] = index;
    }
  }

  std::size_t openScope() const { return declared_.size(); }

  void closeScope(std::size_t scope) {
    for (; declared_.size() > scope; declared_.pop_back()) {
      visible_[declared_.back()].pop_back();
    }
  }

  /// Fields and constants may be declared after their uses.
  void resolveMembersAndConstants() {
    for (Expression& name : syntax_.expressions) {
      for (const ScriptIndex owner : {name.script, noScriptIndex}) {
        if (name.kind == ExpressionKind::Name && name.variable == noScriptIndex) {
          const auto found = members_.find({owner, name.token.text});
          name.variable = found == members_.end() ? noScriptIndex : found->second;
        }
      }
    }
    const auto isIncomplete = [](ExpressionPair pair) {
      return pair.left == noScriptIndex || pair.right == noScriptIndex;
    };
    std::erase_if(syntax_.comparisons, isIncomplete);
    std::erase_if(syntax_.assignments, isIncomplete);
    std::erase_if(syntax_.sums, isIncomplete);
    for (const ExpressionPair assignment : syntax_.assignments) {
      if (const ScriptIndex variable = syntax_.expressions[assignment.left].variable;
          variable != noScriptIndex) {
        syntax_.variables[variable].values.push_back(assignment.right);
      }
    }
  }

  unsigned depth_ = 0;
  ScriptSyntax syntax_;

  ScriptIndex script_ = noScriptIndex;
  ScriptIndex switchSubject_ = noScriptIndex;
  bool inFunction_ = false;
  /// The attributes that wait for their declaration.
  std::optional<DeclarationHead> attributes_;

  /// For each name, the locals in scope, the innermost last.
  std::unordered_map<std::string_view, std::vector<ScriptIndex>> visible_;
  std::vector<std::string_view> declared_;
  std::size_t blockScope_ = 0;
  std::unordered_map<MemberKey, ScriptIndex, MemberKeyHash> members_;
};

} // namespace

ScriptSyntax parseScript(std::string_view source) {
  return ScriptParser(source).parse();
}

} // namespace aetext::project
