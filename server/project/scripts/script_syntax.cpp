#include "project/scripts/script_syntax.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace aetext::project {
namespace {

/// Brackets nested deeper than this are read as if they were not there.
constexpr unsigned maxScriptDepth = 200;

class ScriptParser {
public:
  explicit ScriptParser(std::string_view source) : tokens_(lexScript(source)) {}

  ScriptSyntax parse() {
    while (!atEnd()) {
      statement();
    }
    resolveMembersAndConstants();
    return std::move(syntax_);
  }

private:
  const ScriptToken& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  bool atEnd() const { return peek().kind == ScriptTokenKind::End; }
  bool atName() const { return peek().kind == ScriptTokenKind::Name; }
  bool atAny(std::initializer_list<std::string_view> words) const {
    return std::find(words.begin(), words.end(), peek().text) != words.end();
  }
  /// Statements end with their line.
  bool continuesWith(std::initializer_list<std::string_view> words) const {
    return !peek().startsLine && atAny(words);
  }
  const ScriptToken& take() { return atEnd() ? peek() : tokens_[next_++]; }
  bool accept(std::string_view word) {
    const bool found = peek().is(word);
    next_ += found ? 1 : 0;
    return found;
  }

  // Statements and declarations. Each call takes at least one token.

  void statement() {
    if (accept("@")) {
      attribute();
    } else if (depth_ >= maxScriptDepth || atAny({"if", "else", "return", "yield", "default"})) {
      take();
    } else if (accept("script")) {
      scriptDeclaration();
    } else if (accept("func")) {
      functionDeclaration();
    } else if (atAny({"var", "const"})) {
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

  void attribute() {
    const ScriptToken& name = take();
    exported_ = exported_ || name.is("export");
    if (!name.is("former") || !accept("(")) {
      return;
    }
    while (peek().kind == ScriptTokenKind::String) {
      const ScriptToken& former = take();
      formerNames_.push_back(decodeScriptString(former.text.substr(1, former.contentSpan().size())));
      accept(",");
    }
  }

  void scriptDeclaration() {
    script_ = static_cast<ScriptIndex>(syntax_.scripts.size());
    syntax_.scripts.push_back({atName() ? take().text : "", std::exchange(formerNames_, {})});
    inFunction_ = false;
    block();
    script_ = noScriptIndex;
  }

  void functionDeclaration() {
    const std::size_t scope = openScope();
    if (atName() && peek(1).is("(")) {
      next_ += 2;
      while (atName()) {
        const std::string_view name = take().text;
        declare(name, VariableRole::Parameter, typeText());
        accept(",");
      }
      accept(")");
      typeText();
    }
    inFunction_ = true;
    block();
    inFunction_ = false;
    closeScope(scope);
  }

  void variableDeclaration() {
    const bool isConstant = take().is("const");
    const VariableRole fieldRole =
        std::exchange(exported_, false) ? VariableRole::ExportedField : VariableRole::Field;
    formerNames_.clear();
    if (!atName()) {
      return;
    }
    const std::string_view name = take().text;
    std::string type = typeText();
    const ScriptIndex value = accept("=") ? expression() : noScriptIndex;
    const VariableRole role = inFunction_ ? VariableRole::Local : fieldRole;
    declare(name, isConstant ? VariableRole::Constant : role, std::move(type), value);
  }

  std::string typeText() {
    std::string text;
    while (!peek().startsLine && (atName() || atAny({".", "<", ">", "[", "]"})) && !atAny({"var", "func"})) {
      text += take().text;
    }
    return text;
  }

  void loop() {
    const std::size_t scope = openScope();
    while (!peek().startsLine && !atAny({"{", "}"})) {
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
    const std::size_t start = next_;
    if (atName() && peek(1).is(":=")) {
      const std::string_view name = take().text;
      take();
      declare(name, VariableRole::Local, {}, expression());
      return;
    }
    const ScriptIndex target = expression();
    if (accept("=")) {
      syntax_.assignments.push_back({target, expression()});
    } else if (next_ == start) {
      take();
    }
  }

  // Expressions. Where there is none, they take nothing and give `noScriptIndex`.

  ScriptIndex expression() {
    const ScriptToken& first = peek();
    ScriptIndex left = sum();
    bool isCompound = false;
    while (continuesWith({"==", "!=", "<", "<=", ">", ">=", "&&", "||"})) {
      const bool comparesForEquality = atAny({"==", "!="});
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
    while (continuesWith({"+", "-", "*", "/", "%"})) {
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
    while (atAny({"!", "-"})) {
      take();
    }
    const ScriptToken& first = peek();
    ScriptIndex result = operand();
    while (result != noScriptIndex && depth_ < maxScriptDepth) {
      if (peek().is(".") && peek(1).kind == ScriptTokenKind::Name) {
        take();
        result = add(ExpressionKind::Member, take(), result);
      } else if (const std::string_view type = typeArgument(); continuesWith({"("})) {
        std::vector<ScriptIndex> arguments = bracketed(")");
        result = add(ExpressionKind::Call, first, result);
        syntax_.expressions[result].typeArgument = type;
        syntax_.expressions[result].arguments = std::move(arguments);
      } else if (continuesWith({"["})) {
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
    next_ += last + 2;
    return type;
  }

  ScriptIndex operand() {
    const ScriptToken& token = peek();
    if (token.kind == ScriptTokenKind::String || token.kind == ScriptTokenKind::Number) {
      return add(token.kind == ScriptTokenKind::String ? ExpressionKind::String : ExpressionKind::Opaque,
                 take());
    }
    if (atName() && !atAny({"script", "func", "var", "const", "for", "switch", "case"})) {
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
      if (continuesWith({"{"}) && item != noScriptIndex &&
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

  std::vector<ScriptToken> tokens_;
  std::size_t next_ = 0;
  unsigned depth_ = 0;
  ScriptSyntax syntax_;

  ScriptIndex script_ = noScriptIndex;
  ScriptIndex switchSubject_ = noScriptIndex;
  bool inFunction_ = false;
  /// The attributes that wait for their declaration.
  bool exported_ = false;
  std::vector<std::string> formerNames_;

  /// For each name, the locals in scope, the innermost last.
  std::unordered_map<std::string_view, std::vector<ScriptIndex>> visible_;
  std::vector<std::string_view> declared_;
  std::size_t blockScope_ = 0;
  std::map<std::pair<ScriptIndex, std::string_view>, ScriptIndex> members_;
};

} // namespace

ScriptSyntax parseScript(std::string_view source) {
  return ScriptParser(source).parse();
}

} // namespace aetext::project
