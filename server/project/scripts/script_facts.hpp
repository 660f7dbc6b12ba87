#pragma once

// What a script file declares, and where it names what other files do.

#include "language/controllers/controller.hpp"
#include "project/scripts/name_kind.hpp"
#include "project/scripts/script_declarations.hpp"
#include "project/scripts/script_members.hpp"
#include "project/scripts/script_node.hpp"

namespace aetext::project {

enum class NameAction : std::uint8_t {
  /// `Play` and `CrossFade`.
  Enter,
  Set,
  Get,
  /// A test or a look-up, which survives an unknown name.
  Compare,
};

enum class NameForm : std::uint8_t {
  Literal,
  /// A literal without its closing quote.
  HalfTyped,
  /// What may be a constant.
  Identifier,
  /// A variable, or any other expression.
  Computed,
};

struct NameUse {
  NameKind kind = NameKind::Param;
  NameAction action = NameAction::Compare;
  NameForm form = NameForm::Literal;
  /// The decoded literal, or the identifier.
  std::string text;
  /// Of a literal: between its quotes.
  Span span;
  /// The place in `ScriptFacts::nodes` of the node whose Animator is meant, whose name is read, or at which a
  /// path starts. Empty if the text does not tell.
  std::optional<std::size_t> node;
  /// What a setter writes.
  language::ParamKind setterKind = language::ParamKind::Unknown;
  /// `ResetTrigger`, which takes a press back.
  bool resets = false;
};

/// The Animator's method that sets a param of that kind, which must be known.
std::string_view setterFor(language::ParamKind kind);

struct StringConstant {
  std::string identifier;
  std::string value;
};

/// A string literal whose purpose is not known, so that it may end up as the name of anything.
struct LooseString {
  std::string text;
  /// Between its quotes.
  Span span;
};

struct ScriptFacts {
  std::vector<ScriptDeclaration> scripts;
  std::vector<ScriptEnum> enums;
  std::vector<ScriptTypeUse> typeUses;
  std::vector<ScriptMemberUse> memberUses;
  std::vector<ScriptNode> nodes;
  /// In the order of the text.
  std::vector<NameUse> uses;
  std::vector<StringConstant> constants;
  std::vector<LooseString> looseStrings;
  /// The names of the members that it assigns to, which may be fields of any script.
  std::vector<std::string> assignedMembers;
  /// The places in `nodes` of those whose Animator it gives another controller.
  std::vector<std::size_t> swappedNodes;
  /// It gives another controller to an Animator that may be any node's.
  bool swapsUnknownAnimator = false;
  /// As in `ScriptSyntax`.
  std::optional<Span> tooDeepAt;

  /// The use whose literal holds `offset`, or null.
  const NameUse* literalAt(Offset offset) const;
};

ScriptFacts readScript(std::string_view source);

} // namespace aetext::project
