#include "project/scripts/script_meanings.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace aetext::project {
namespace {

constexpr std::string_view lookAlikeComponents[] = {"AnimationPlayer", "MaterialOverride", "PostProcess"};
/// The engine's packages that never hand a string back, or on to an Animator.
constexpr std::string_view unrelatedPackages[] = {"audio", "log"};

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
    return {first.sort, first.node == second.node ? first.node : noScriptIndex};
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

std::string_view Meanings::packageOf(const Expression& member) const {
  if (member.kind != ExpressionKind::Member) {
    return {};
  }
  const Expression& base = syntax_.expressions[member.base];
  return base.kind == ExpressionKind::Name && base.variable == noScriptIndex ? base.token.text : "";
}

bool Meanings::isAnimFunction(const Expression& callee, std::string_view name) const {
  return callee.token.is(name) && packageOf(callee) == "anim";
}

bool Meanings::takesOtherNames(const Expression& callee) {
  return callee.kind == ExpressionKind::Member &&
         (isAmong(unrelatedPackages, packageOf(callee)) || of(callee.base).sort == Sort::LookAlike);
}

ScriptIndex Meanings::nodeOfController(ScriptIndex index) {
  const Meaning meaning = of(index);
  return meaning.sort == Sort::Controller || meaning.sort == Sort::Animator ? meaning.node : noScriptIndex;
}

std::optional<Meaning> Meanings::startOfPath(const Expression& callee) {
  if (callee.kind != ExpressionKind::Member || (!callee.token.is("Child") && !callee.token.is("Find"))) {
    return std::nullopt;
  }
  if (packageOf(callee) == "scene") {
    return Meaning{Sort::Node,
                   callee.script == noScriptIndex ? noScriptIndex : placeOf({callee.script, {}, "/"})};
  }
  const Meaning receiver = of(callee.base);
  return receiver.sort == Sort::Node ? std::optional(receiver) : std::nullopt;
}

ScriptIndex Meanings::placeOf(ScriptNode node) {
  const auto [entry, isNew] = placesOfNodes_.try_emplace(node, static_cast<ScriptIndex>(nodes_.size()));
  if (isNew) {
    nodes_.push_back(std::move(node));
  }
  return entry->second;
}

ScriptIndex Meanings::nodeAlong(ScriptIndex start, std::string_view path) {
  // Each variable of a long chain would otherwise hold the way to all those before it.
  constexpr std::size_t longestPath = 1024;
  if (start == noScriptIndex || nodes_[start].path.size() > longestPath) {
    return noScriptIndex;
  }
  ScriptNode node = nodes_[start];
  if (path.starts_with('/')) {
    node.path.clear();
  } else if (!node.path.empty() && !node.path.ends_with('/')) {
    node.path += '/';
  }
  node.path += path;
  return placeOf(std::move(node));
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
    return {Sort::Node, name.script == noScriptIndex ? noScriptIndex : placeOf({name.script})};
  }
  return {name.token.is("nil") ? Sort::Nothing : Sort::Unrelated};
}

Meaning Meanings::ofVariable(const Variable& variable) {
  Meaning meaning{Sort::Nothing};
  for (const ScriptIndex value : variable.values) {
    meaning = joined(meaning, of(value));
  }
  const std::string& type = variable.type;
  const Sort component = sortOfComponent(componentOfType(type));
  const bool holdsNode = component != Sort::Unrelated || type == "NodeRef";
  const bool isExported = variable.role == VariableRole::ExportedField;
  const bool isField = isExported || variable.role == VariableRole::Field;
  if (variable.role == VariableRole::Parameter || (isField && assignedMembers_.contains(variable.name))) {
    meaning.node = noScriptIndex;
  } else if (isExported) {
    const bool isSetByScenesAlone =
        holdsNode && meaning.sort == Sort::Nothing && variable.script != noScriptIndex;
    meaning.node =
        isSetByScenesAlone ? placeOf({variable.script, std::string(variable.name)}) : noScriptIndex;
  }
  if (holdsNode) {
    return {type == "NodeRef" ? Sort::Node : component, meaning.node};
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
  return owner.mayBeAnimator() ? Meaning{isState ? Sort::StateName : Sort::Controller, owner.node}
                               : Meaning();
}

Meaning Meanings::ofCall(const Expression& call) {
  const Expression& callee = syntax_.expressions[call.base];
  if (isAnimFunction(callee, "EventName")) {
    return {Sort::EventName};
  }
  if (isAnimFunction(callee, "StateName")) {
    return {Sort::StateName,
            call.arguments.empty() ? noScriptIndex : nodeOfController(call.arguments.front())};
  }
  if (callee.kind != ExpressionKind::Member) {
    return {};
  }
  if (callee.token.is("Get") && !call.typeArgument.empty()) {
    const Meaning node = of(callee.base);
    return {sortOfComponent(call.typeArgument), node.sort == Sort::Node ? node.node : noScriptIndex};
  }
  if (const std::optional<Meaning> start = startOfPath(callee)) {
    return ofPath(*start, call);
  }
  if (const bool climbs = callee.token.is("Parent"); climbs || callee.token.is("Name")) {
    if (const Meaning node = of(callee.base); node.sort == Sort::Node) {
      return climbs ? Meaning{Sort::Node, nodeAlong(node.node, "..")} : Meaning{Sort::NodeName, node.node};
    }
  }
  if (callee.token.is("StateName")) {
    const Meaning receiver = of(callee.base);
    return receiver.mayBeAnimator() ? Meaning{Sort::StateName, receiver.node} : Meaning{Sort::Unrelated};
  }
  return {call.typeArgument.empty() ? Sort::Unknown : Sort::Unrelated};
}

Meaning Meanings::ofPath(Meaning start, const Expression& call) {
  const Expression* path = call.arguments.empty() ? nullptr : &syntax_.expressions[call.arguments.front()];
  if (path == nullptr || path->kind != ExpressionKind::String || !path->token.closed) {
    return {Sort::Node};
  }
  const std::string_view written = path->token.text.substr(1, path->token.contentSpan().size());
  return {Sort::Node, nodeAlong(start.node, decodeScriptString(written))};
}

} // namespace aetext::project
