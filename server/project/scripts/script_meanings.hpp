#pragma once

#include "project/scripts/script_syntax.hpp"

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
  /// It provably belongs to the script's own node.
  bool own = false;

  bool mayBeAnimator() const { return sort == Sort::Animator || sort == Sort::Unknown; }
};

/// Works out meanings without regard to the order of statements: a variable is all that it is ever given.
class Meanings {
public:
  explicit Meanings(const ScriptSyntax& syntax);

  Meaning of(ScriptIndex index);

  /// Whether `callee` is that function of the package `aego/anim`.
  bool isAnimFunction(const Expression& callee, std::string_view name) const;

  /// Whether a call of `callee` surely takes no name of a state, a param or an event.
  bool takesOtherNames(const Expression& callee);

  bool isOwnController(ScriptIndex index);

private:
  Meaning ofExpression(const Expression& expression);
  Meaning ofName(const Expression& name);
  Meaning ofVariable(const Variable& variable);
  Meaning ofMember(const Expression& member);
  Meaning ofCall(const Expression& call);

  const ScriptSyntax& syntax_;
  std::vector<std::optional<Meaning>> variables_;
  std::set<std::string_view> assignedMembers_;
  unsigned depth_ = 0;
};

} // namespace aetext::project
