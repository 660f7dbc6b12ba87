#include "project/scripts/script_facts.hpp"

#include "project/scripts/script_meanings.hpp"

#include <algorithm>
#include <utility>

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

/// A function of the engine, one of whose arguments is a name that `project.aego` declares.
struct NamingFunction {
  std::string_view package;
  std::string_view name;
  NameKind kind;
  std::size_t argument = 0;
};

constexpr NamingFunction namingFunctions[] = {
    {"anim", "EventID", NameKind::Event},       {"input", "Pressed", NameKind::Action},
    {"input", "Released", NameKind::Action},    {"input", "Held", NameKind::Action},
    {"input", "Down", NameKind::Action},        {"input", "Axis", NameKind::Action},
    {"input", "Axis2", NameKind::Action},       {"input", "Buffered", NameKind::Action},
    {"input", "Consume", NameKind::Action},     {"input", "Glyph", NameKind::Action},
    {"input", "BeginRebind", NameKind::Action}, {"input", "ResetBinding", NameKind::Action},
    {"input", "PressedP", NameKind::Action, 1}, {"input", "ReleasedP", NameKind::Action, 1},
    {"input", "HeldP", NameKind::Action, 1},    {"input", "AxisP", NameKind::Action, 1},
    {"input", "Axis2P", NameKind::Action, 1},   {"input", "PushContext", NameKind::Context},
    {"input", "SetContext", NameKind::Context}, {"physics", "Layer", NameKind::Layer},
    {"physics", "LayerMask", NameKind::Layer},
};

const NamingFunction* findNamingFunction(std::string_view package, std::string_view name) {
  for (const NamingFunction& function : namingFunctions) {
    if (function.package == package && function.name == name) {
      return &function;
    }
  }
  return nullptr;
}

class ScriptReader {
public:
  explicit ScriptReader(std::string_view source)
      : source_(source), syntax_(parseScript(source)), meanings_(syntax_),
        isExplained_(syntax_.expressions.size()) {}

  ScriptFacts read() {
    readDeclarations();
    for (const ExpressionPair assignment : syntax_.assignments) {
      readAssignmentTo(assignment.left);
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
    readLooseStrings();
    std::sort(facts_.uses.begin(), facts_.uses.end(), [](const NameUse& first, const NameUse& second) {
      return first.span.start < second.span.start;
    });
    facts_.tooDeepAt = syntax_.tooDeepAt;
    facts_.nodes = meanings_.nodes();
    facts_.assignedMembers.assign(meanings_.assignedMembers().begin(), meanings_.assignedMembers().end());
    return std::move(facts_);
  }

private:
  std::string contentOf(const ScriptToken& literal) const {
    return decodeScriptString(source_.substr(literal.contentSpan().start, literal.contentSpan().size()));
  }

  void readDeclarations() {
    facts_.scripts = readScriptDeclarations(source_, syntax_);
    facts_.memberUses = scriptMemberUses(syntax_);
    for (const EnumSyntax& declared : syntax_.enums) {
      facts_.enums.push_back(
          {std::string(declared.name), {declared.members.begin(), declared.members.end()}});
    }
    for (const ScriptType& type : syntax_.scriptTypes) {
      facts_.typeUses.push_back({std::string(type.package), std::string(type.name.text), type.name.span()});
    }
    for (const Variable& variable : syntax_.variables) {
      if (const Expression* value = constantString(variable)) {
        facts_.constants.push_back({std::string(variable.name), contentOf(value->token)});
      }
    }
  }

  /// Null unless it is a constant whose value is a literal.
  const Expression* constantString(const Variable& variable) const {
    if (variable.role != VariableRole::Constant || variable.values.size() != 1) {
      return nullptr;
    }
    const Expression& value = syntax_.expressions[variable.values.front()];
    return value.kind == ExpressionKind::String && value.token.closed ? &value : nullptr;
  }

  void readAssignmentTo(ScriptIndex index) {
    const Expression& target = syntax_.expressions[index];
    if (target.kind != ExpressionKind::Member || meanings_.of(index).sort != Sort::Controller) {
      return;
    }
    if (const ScriptIndex node = meanings_.nodeOfController(index); node != noScriptIndex) {
      facts_.swappedNodes.push_back(node);
    } else {
      facts_.swapsUnknownAnimator = true;
    }
  }

  void readCall(const Expression& call) {
    const Expression& callee = syntax_.expressions[call.base];
    const NamingFunction* function = findNamingFunction(meanings_.packageOf(callee), callee.token.text);
    if (function != nullptr && function->argument < call.arguments.size()) {
      const ScriptIndex name = call.arguments[function->argument];
      // Some also take a key, such as `input.KeySpace`.
      if (meanings_.packageOf(syntax_.expressions[name]) != function->package) {
        addUse({.kind = function->kind}, name, noScriptIndex);
      }
      isExplained_[name] = true;
    } else if (const std::optional<Meaning> start = meanings_.startOfPath(callee)) {
      addUse({.kind = NameKind::NodePath}, call.arguments[0], start->node);
      isExplained_[call.arguments[0]] = true;
    } else if (meanings_.isAnimFunction(callee, "ParamIndex") && call.arguments.size() > 1) {
      addUse({.kind = NameKind::Param}, call.arguments[1], meanings_.nodeOfController(call.arguments[0]));
      isExplained_[call.arguments[1]] = true;
    } else if (meanings_.takesOtherNames(callee)) {
      for (const ScriptIndex argument : call.arguments) {
        isExplained_[argument] = true;
      }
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
        NameUse use{.kind = method.kind, .action = method.action, .setterKind = method.setterKind};
        use.resets = method.name == "ResetTrigger";
        addUse(std::move(use), firstArgument, receiver.node);
        // Any other receiver may be a script, whose method of that name does something else with the string.
        isExplained_[firstArgument] = receiver.sort == Sort::Animator;
      }
    }
  }

  void readComparison(ScriptIndex subject, ScriptIndex name) {
    const Meaning meaning = meanings_.of(subject);
    for (const auto& [sort, kind] : {std::pair(Sort::StateName, NameKind::State),
                                     {Sort::EventName, NameKind::Event},
                                     {Sort::NodeName, NameKind::NodeName}}) {
      if (meaning.sort == sort && meanings_.of(name).sort != sort) {
        addUse({.kind = kind}, name, meaning.node);
      }
    }
    const bool isKnown = (meaning.sort == Sort::StateName && meaning.node != noScriptIndex) ||
                         meaning.sort == Sort::EventName || meaning.sort == Sort::NodeName;
    isExplained_[name] = isExplained_[name] || isKnown;
  }

  void readLooseStrings() {
    const auto addsLetters = [&](ScriptIndex index) {
      const Expression& operand = syntax_.expressions[index];
      return operand.kind == ExpressionKind::String && !operand.token.contentSpan().empty();
    };
    for (const ExpressionPair sum : syntax_.sums) {
      if (addsLetters(sum.left) && addsLetters(sum.right)) {
        isExplained_[sum.left] = true;
        isExplained_[sum.right] = true;
      }
    }
    for (ScriptIndex index = 0; index < syntax_.expressions.size(); ++index) {
      if (const Expression& string = syntax_.expressions[index];
          string.kind == ExpressionKind::String && string.token.closed && !isExplained_[index]) {
        facts_.looseStrings.push_back({contentOf(string.token), string.token.contentSpan()});
      }
    }
  }

  bool mayBeConstant(const Expression& name) const {
    if (name.kind == ExpressionKind::Member) {
      const Expression& package = syntax_.expressions[name.base];
      return package.kind == ExpressionKind::Name && package.variable == noScriptIndex;
    }
    return name.kind == ExpressionKind::Name &&
           (name.variable == noScriptIndex || constantString(syntax_.variables[name.variable]) != nullptr);
  }

  void addUse(NameUse use, ScriptIndex nameIndex, ScriptIndex node) {
    const Expression& name = syntax_.expressions[nameIndex];
    use.span = name.token.span();
    if (name.kind == ExpressionKind::String) {
      use.form = name.token.closed ? NameForm::Literal : NameForm::HalfTyped;
      use.text = contentOf(name.token);
      use.span = name.token.contentSpan();
    } else if (mayBeConstant(name)) {
      use.form = NameForm::Identifier;
      use.text = name.token.text;
    } else {
      use.form = NameForm::Computed;
    }
    if (node != noScriptIndex) {
      use.node = node;
    }
    facts_.uses.push_back(std::move(use));
  }

  std::string_view source_;
  ScriptSyntax syntax_;
  Meanings meanings_;
  /// For each expression, whether it is known what kind of name it is, or that it is none.
  std::vector<bool> isExplained_;
  ScriptFacts facts_;
};

} // namespace

std::string_view setterFor(language::ParamKind kind) {
  const auto* method = std::ranges::find(animatorMethods, kind, &AnimatorMethod::setterKind);
  return method != std::end(animatorMethods) ? method->name : std::string_view();
}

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
