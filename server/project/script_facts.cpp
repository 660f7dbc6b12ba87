#include "project/script_facts.hpp"

#include "project/script_syntax.hpp"

#include <algorithm>
#include <set>

namespace aetext::project {
namespace {

struct AnimatorMethod {
  std::string_view name;
  NameKind kind;
  NameAction action;
  language::ParamKind setterKind = language::ParamKind::Unknown;
};

constexpr AnimatorMethod animatorMethods[] = {
    {"SetBool", NameKind::Param, NameAction::Set, language::ParamKind::Bool},
    {"SetInt", NameKind::Param, NameAction::Set, language::ParamKind::Int},
    {"SetFloat", NameKind::Param, NameAction::Set, language::ParamKind::Float},
    {"SetTrigger", NameKind::Param, NameAction::Set, language::ParamKind::Trigger},
    {"ResetTrigger", NameKind::Param, NameAction::Set, language::ParamKind::Trigger},
    {"GetBool", NameKind::Param, NameAction::Get},
    {"GetInt", NameKind::Param, NameAction::Get},
    {"GetFloat", NameKind::Param, NameAction::Get},
    {"Play", NameKind::State, NameAction::Enter},
    {"CrossFade", NameKind::State, NameAction::Enter},
    {"IsState", NameKind::State, NameAction::Compare},
};

constexpr std::pair<std::string_view, language::TrackKind> animatableTypes[] = {
    {"float", language::TrackKind::Float32}, {"int", language::TrackKind::Int32},
    {"Vec2", language::TrackKind::Vec2},     {"Vec3", language::TrackKind::Vec3},
    {"Color", language::TrackKind::Color},   {"Rect", language::TrackKind::Rect},
    {"Quat", language::TrackKind::Quat},
};

/// What an expression stands for.
enum class Sort : std::uint8_t {
  /// `nil`, or a variable that is never assigned.
  Nothing,
  Node,
  Animator,
  Controller,
  StateName,
  EventName,
  /// Surely none of the above.
  Unrelated,
  Unknown,
};

struct Meaning {
  Sort sort = Sort::Unknown;
  /// It provably belongs to the script's own node.
  bool own = false;

  bool mayBeAnimator() const { return sort == Sort::Animator || sort == Sort::Unknown; }
};

/// What a variable stands for that is given both.
Meaning either(Meaning first, Meaning second) {
  if (first.sort == Sort::Nothing || second.sort == Sort::Nothing) {
    return first.sort == Sort::Nothing ? second : first;
  }
  if (first.sort == second.sort) {
    return {first.sort, first.own && second.own};
  }
  for (const Sort name : {Sort::StateName, Sort::EventName}) {
    if (first.sort == name || second.sort == name) {
      return {name};
    }
  }
  return {};
}

/// Works out meanings without regard to the order of statements: a variable is all that it is ever given.
class Meanings {
public:
  explicit Meanings(const ScriptSyntax& syntax) : syntax_(syntax), variables_(syntax.variables.size()) {
    for (const ExpressionPair assignment : syntax.assignments) {
      if (const Expression& target = syntax.expressions[assignment.left];
          target.kind == ExpressionKind::Member) {
        assignedMembers_.insert(target.token.text);
      }
    }
  }

  Meaning of(ScriptIndex index) {
    constexpr unsigned maxSteps = 100;
    if (depth_ == maxSteps) {
      return {};
    }
    ++depth_;
    const Meaning meaning = ofExpression(syntax_.expressions[index]);
    --depth_;
    return meaning;
  }

  /// Whether `callee` is that function of the package `aego/anim`.
  bool isAnimFunction(const Expression& callee, std::string_view name) const {
    if (callee.kind != ExpressionKind::Member || !callee.token.is(name)) {
      return false;
    }
    const Expression& package = syntax_.expressions[callee.base];
    return package.kind == ExpressionKind::Name && package.token.is("anim") &&
           package.variable == noScriptIndex;
  }

  bool isOwnController(ScriptIndex index) {
    const Meaning meaning = of(index);
    return meaning.own && (meaning.sort == Sort::Controller || meaning.sort == Sort::Animator);
  }

private:
  Meaning ofExpression(const Expression& expression) {
    switch (expression.kind) {
    case ExpressionKind::Name:
      return ofName(expression);
    case ExpressionKind::Member:
      return ofMember(expression);
    case ExpressionKind::Call:
      return ofCall(expression);
    case ExpressionKind::String:
      return {Sort::Unrelated};
    default:
      return {};
    }
  }

  Meaning ofName(const Expression& name) {
    if (name.variable != noScriptIndex) {
      std::optional<Meaning>& known = variables_[name.variable];
      if (!known) {
        known = Meaning(); // Ends a cycle of assignments.
        known = ofVariable(syntax_.variables[name.variable]);
      }
      return *known;
    }
    if (name.token.is("node")) {
      return {Sort::Node, name.script != noScriptIndex};
    }
    return {name.token.is("nil") ? Sort::Nothing : Sort::Unrelated};
  }

  Meaning ofVariable(const Variable& variable) {
    Meaning meaning{Sort::Nothing};
    for (const ScriptIndex value : variable.values) {
      meaning = either(meaning, of(value));
    }
    const bool isSetFromOutside =
        variable.role == VariableRole::Parameter || variable.role == VariableRole::ExportedField ||
        (variable.role == VariableRole::Field && assignedMembers_.contains(variable.name));
    meaning.own = meaning.own && !isSetFromOutside;

    const std::string& type = variable.type;
    if (type.starts_with("ComponentRef<") && (type.ends_with("<Animator>") || type.ends_with(".Animator>"))) {
      return {Sort::Animator, meaning.own};
    }
    const bool isInformative = meaning.sort != Sort::Unknown && meaning.sort != Sort::Nothing;
    return type.empty() || isInformative ? meaning : Meaning{Sort::Unrelated};
  }

  Meaning ofMember(const Expression& member) {
    const bool isState = member.token.is("State");
    if (!isState && !member.token.is("Controller")) {
      return {};
    }
    const Meaning owner = of(member.base);
    return owner.mayBeAnimator() ? Meaning{isState ? Sort::StateName : Sort::Controller, owner.own}
                                 : Meaning();
  }

  Meaning ofCall(const Expression& call) {
    const Expression& callee = syntax_.expressions[call.base];
    if (isAnimFunction(callee, "EventName")) {
      return {Sort::EventName};
    }
    if (isAnimFunction(callee, "StateName")) {
      return {Sort::StateName, !call.arguments.empty() && isOwnController(call.arguments.front())};
    }
    if (callee.kind != ExpressionKind::Member) {
      return {};
    }
    if (callee.token.is("Get") && call.typeArgument == "Animator") {
      const Meaning node = of(callee.base);
      return {Sort::Animator, node.sort == Sort::Node && node.own};
    }
    if (callee.token.is("StateName")) {
      const Meaning receiver = of(callee.base);
      return receiver.mayBeAnimator() ? Meaning{Sort::StateName, receiver.own} : Meaning{Sort::Unrelated};
    }
    return {call.typeArgument.empty() ? Sort::Unknown : Sort::Unrelated};
  }

  const ScriptSyntax& syntax_;
  std::vector<std::optional<Meaning>> variables_;
  std::set<std::string_view> assignedMembers_;
  unsigned depth_ = 0;
};

class ScriptReader {
public:
  explicit ScriptReader(std::string_view source)
      : source_(source), syntax_(parseScript(source)), meanings_(syntax_) {}

  ScriptFacts read() {
    readDeclarations();
    for (const ExpressionPair assignment : syntax_.assignments) {
      const Expression& target = syntax_.expressions[assignment.left];
      if (target.kind == ExpressionKind::Member && meanings_.isOwnController(assignment.left)) {
        swapsController_.insert(target.script);
      }
    }
    for (const Expression& expression : syntax_.expressions) {
      if (expression.kind == ExpressionKind::Call && !expression.arguments.empty()) {
        readCall(expression);
      }
    }
    for (const ExpressionPair sides : syntax_.comparisons) {
      readComparison(sides.left, sides.right);
      readComparison(sides.right, sides.left);
    }
    std::sort(facts_.uses.begin(), facts_.uses.end(), [](const NameUse& first, const NameUse& second) {
      return first.span.start < second.span.start;
    });
    return std::move(facts_);
  }

private:
  std::string contentOf(const ScriptToken& literal) const {
    return decodeScriptString(source_.substr(literal.contentSpan().start, literal.contentSpan().size()));
  }

  void readDeclarations() {
    for (const ScriptHead& head : syntax_.scripts) {
      facts_.scripts.push_back({std::string(head.name), head.formerNames});
    }
    for (const Variable& variable : syntax_.variables) {
      const bool isField =
          variable.role == VariableRole::Field || variable.role == VariableRole::ExportedField;
      for (const auto& [type, kind] : animatableTypes) {
        if (isField && variable.script != noScriptIndex && variable.type == type) {
          facts_.scripts[variable.script].fields.push_back({std::string(variable.name), kind});
        }
      }
      for (const ScriptIndex index : variable.values) {
        if (const Expression& value = syntax_.expressions[index];
            value.kind == ExpressionKind::String && value.token.closed) {
          facts_.strings.push_back({std::string(variable.name), contentOf(value.token),
                                    value.token.contentSpan(), variable.role == VariableRole::Constant});
        }
      }
    }
  }

  void readCall(const Expression& call) {
    const Expression& callee = syntax_.expressions[call.base];
    if (meanings_.isAnimFunction(callee, "EventID")) {
      addUse({.kind = NameKind::Event}, call.arguments[0], false);
    } else if (meanings_.isAnimFunction(callee, "ParamIndex") && call.arguments.size() > 1) {
      addUse({.kind = NameKind::Param}, call.arguments[1], meanings_.isOwnController(call.arguments[0]));
    } else if (callee.kind == ExpressionKind::Member) {
      readMethodCall(callee, call.arguments[0]);
    }
  }

  void readMethodCall(const Expression& callee, ScriptIndex firstArgument) {
    for (const AnimatorMethod& method : animatorMethods) {
      if (!callee.token.is(method.name)) {
        continue;
      }
      if (const Meaning receiver = meanings_.of(callee.base); receiver.mayBeAnimator()) {
        addUse({.kind = method.kind, .action = method.action, .setterKind = method.setterKind}, firstArgument,
               receiver.own);
      }
    }
  }

  void readComparison(ScriptIndex subject, ScriptIndex name) {
    const Meaning meaning = meanings_.of(subject);
    const bool holdsName = meaning.sort == Sort::StateName || meaning.sort == Sort::EventName;
    if (holdsName && meanings_.of(name).sort != meaning.sort) {
      addUse({.kind = meaning.sort == Sort::StateName ? NameKind::State : NameKind::Event}, name,
             meaning.own);
    }
  }

  void addUse(NameUse use, ScriptIndex nameIndex, bool isOwn) {
    const Expression& name = syntax_.expressions[nameIndex];
    use.span = name.token.span();
    if (name.kind == ExpressionKind::String) {
      use.form = name.token.closed ? NameForm::Literal : NameForm::HalfTyped;
      use.text = contentOf(name.token);
      use.span = name.token.contentSpan();
    } else if (name.kind == ExpressionKind::Name || name.kind == ExpressionKind::Member) {
      use.form = NameForm::Identifier;
      use.text = name.token.text;
    } else {
      use.form = NameForm::Computed;
    }
    if (isOwn && name.script != noScriptIndex && !swapsController_.contains(name.script)) {
      use.ownerScript = name.script;
    }
    facts_.uses.push_back(std::move(use));
  }

  std::string_view source_;
  ScriptSyntax syntax_;
  Meanings meanings_;
  /// Scripts that give their Animator another controller, so that the scene does not tell which it has.
  std::set<ScriptIndex> swapsController_;
  ScriptFacts facts_;
};

} // namespace

const NameUse* ScriptFacts::literalAt(Offset offset) const {
  const auto found = std::find_if(uses.begin(), uses.end(), [&](const NameUse& use) {
    return (use.form == NameForm::Literal || use.form == NameForm::HalfTyped) && use.span.touches(offset);
  });
  return found == uses.end() ? nullptr : &*found;
}

ScriptFacts readScript(std::string_view source) {
  return ScriptReader(source).read();
}

} // namespace aetext::project
