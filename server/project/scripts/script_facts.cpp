#include "project/scripts/script_facts.hpp"

#include "project/scripts/script_meanings.hpp"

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
