#include "project/scripts/script_meanings.hpp"

namespace aetext::project {
namespace {

/// What a variable stands for that is given both.
Meaning joined(Meaning first, Meaning second) {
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

} // namespace

Meanings::Meanings(const ScriptSyntax& syntax) : syntax_(syntax), variables_(syntax.variables.size()) {
  for (const ExpressionPair assignment : syntax.assignments) {
    if (const Expression& target = syntax.expressions[assignment.left];
        target.kind == ExpressionKind::Member) {
      assignedMembers_.insert(target.token.text);
    }
  }
}

Meaning Meanings::of(ScriptIndex index) {
  constexpr unsigned maxSteps = 100;
  if (depth_ == maxSteps) {
    return {};
  }
  ++depth_;
  const Meaning meaning = ofExpression(syntax_.expressions[index]);
  --depth_;
  return meaning;
}

bool Meanings::isAnimFunction(const Expression& callee, std::string_view name) const {
  if (callee.kind != ExpressionKind::Member || !callee.token.is(name)) {
    return false;
  }
  const Expression& package = syntax_.expressions[callee.base];
  return package.kind == ExpressionKind::Name && package.token.is("anim") &&
         package.variable == noScriptIndex;
}

bool Meanings::isOwnController(ScriptIndex index) {
  const Meaning meaning = of(index);
  return meaning.own && (meaning.sort == Sort::Controller || meaning.sort == Sort::Animator);
}

Meaning Meanings::ofExpression(const Expression& expression) {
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

Meaning Meanings::ofName(const Expression& name) {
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

Meaning Meanings::ofVariable(const Variable& variable) {
  Meaning meaning{Sort::Nothing};
  for (const ScriptIndex value : variable.values) {
    meaning = joined(meaning, of(value));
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

Meaning Meanings::ofMember(const Expression& member) {
  const bool isState = member.token.is("State");
  if (!isState && !member.token.is("Controller")) {
    return {};
  }
  const Meaning owner = of(member.base);
  return owner.mayBeAnimator() ? Meaning{isState ? Sort::StateName : Sort::Controller, owner.own} : Meaning();
}

Meaning Meanings::ofCall(const Expression& call) {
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

} // namespace aetext::project
