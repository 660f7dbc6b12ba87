#include "project/scripts/script_meanings.hpp"

#include <algorithm>
#include <span>

namespace aetext::project {
namespace {

constexpr std::string_view lookAlikeComponents[] = {"AnimationPlayer", "MaterialOverride", "PostProcess"};
/// The engine's packages that never hand a string back, or on to an Animator.
constexpr std::string_view unrelatedPackages[] = {"audio", "input", "log"};

bool isAmong(std::span<const std::string_view> words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

Sort sortOfComponent(std::string_view name) {
  if (name == "Animator") {
    return Sort::Animator;
  }
  return isAmong(lookAlikeComponents, name) ? Sort::LookAlike : Sort::Unrelated;
}

/// The `T` of `ComponentRef<T>` or `ComponentRef<package.T>`. Empty for any other type.
std::string_view componentOfType(std::string_view type) {
  if (!type.starts_with("ComponentRef<") || !type.ends_with('>')) {
    return {};
  }
  type.remove_suffix(1);
  return type.substr(type.find_last_of("<.") + 1);
}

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

bool Meanings::takesOtherNames(const Expression& callee) {
  if (callee.kind != ExpressionKind::Member) {
    return false;
  }
  const Expression& base = syntax_.expressions[callee.base];
  if (base.kind == ExpressionKind::Name && base.variable == noScriptIndex &&
      isAmong(unrelatedPackages, base.token.text)) {
    return true;
  }
  const Sort receiver = of(callee.base).sort;
  return receiver == Sort::LookAlike || (receiver == Sort::Node && callee.token.is("Child"));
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
  if (const Sort component = sortOfComponent(componentOfType(type)); component != Sort::Unrelated) {
    return {component, meaning.own};
  }
  if (type == "NodeRef") {
    return {Sort::Node, meaning.own};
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
  if (callee.token.is("Get") && !call.typeArgument.empty()) {
    const Meaning node = of(callee.base);
    return {sortOfComponent(call.typeArgument), node.sort == Sort::Node && node.own};
  }
  const bool givesNode = callee.token.is("Child") || callee.token.is("Parent");
  if ((givesNode || callee.token.is("Name")) && of(callee.base).sort == Sort::Node) {
    return {givesNode ? Sort::Node : Sort::NodeName};
  }
  if (callee.token.is("StateName")) {
    const Meaning receiver = of(callee.base);
    return receiver.mayBeAnimator() ? Meaning{Sort::StateName, receiver.own} : Meaning{Sort::Unrelated};
  }
  return {call.typeArgument.empty() ? Sort::Unknown : Sort::Unrelated};
}

} // namespace aetext::project
