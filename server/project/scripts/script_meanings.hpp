#pragma once

#include "project/scripts/script_node.hpp"
#include "project/scripts/script_syntax.hpp"

#include <map>
#include <optional>
#include <set>

namespace aetext::project {

/// What an expression stands for.
enum class Sort : std::uint8_t {
  /// `nil`, or a variable that is never assigned.
  Nothing,
  Node,
  Animator,
  Controller,
  StateName,
  EventName,
  NodeName,
  /// A component that has methods of the same names as an Animator's.
  LookAlike,
  /// Surely none of the above.
  Unrelated,
  Unknown,
};

struct Meaning {
  Sort sort = Sort::Unknown;
  /// The place in `Meanings::nodes` of the node that it is, or provably belongs to.
  ScriptIndex node = noScriptIndex;

  bool mayBeAnimator() const { return sort == Sort::Animator || sort == Sort::Unknown; }
};

/// Works out meanings without regard to the order of statements: a variable is all that it is ever given.
class Meanings {
public:
  explicit Meanings(const ScriptSyntax& syntax);

  Meaning of(ScriptIndex index);

  /// The name of the package whose member this is, such as `input`. Empty for any other expression.
  std::string_view packageOf(const Expression& member) const;
  /// Whether `callee` is that function of the package `aego/anim`.
  bool isAnimFunction(const Expression& callee, std::string_view name) const;

  /// Whether a call of `callee` surely takes no name of a state, a param or an event.
  bool takesOtherNames(const Expression& callee);

  /// The node whose Animator or controller this is, if that is known.
  ScriptIndex nodeOfController(ScriptIndex index);
  /// The node at which the path starts, if `callee` is `Child` or `Find` of a node, or `scene.Find`.
  std::optional<Meaning> startOfPath(const Expression& callee);

  const std::vector<ScriptNode>& nodes() const { return nodes_; }
  const std::set<std::string_view>& assignedMembers() const { return assignedMembers_; }

private:
  Meaning ofExpression(const Expression& expression);
  Meaning ofName(const Expression& name);
  Meaning ofVariable(const Variable& variable);
  Meaning ofMember(const Expression& member);
  Meaning ofCall(const Expression& call);
  Meaning ofPath(Meaning start, const Expression& call);
  ScriptIndex placeOf(ScriptNode node);
  ScriptIndex nodeAlong(ScriptIndex start, std::string_view path);

  const ScriptSyntax& syntax_;
  std::vector<std::optional<Meaning>> variables_;
  std::set<std::string_view> assignedMembers_;
  std::vector<ScriptNode> nodes_;
  std::map<ScriptNode, ScriptIndex> placesOfNodes_;
  unsigned depth_ = 0;
};

} // namespace aetext::project
