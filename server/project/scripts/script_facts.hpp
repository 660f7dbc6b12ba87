#pragma once

// Where a script names params, states and events.

#include "language/clip.hpp"
#include "language/controller.hpp"

namespace aetext::project {

enum class NameKind : std::uint8_t { State, Param, Event };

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
  /// Set if the receiver is provably the Animator of that script's own node.
  std::optional<std::size_t> ownerScript;
  /// What a setter writes.
  language::ParamKind setterKind = language::ParamKind::Unknown;
};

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

struct ScriptField {
  std::string name;
  language::TrackKind kind = language::TrackKind::Unknown;
};

struct ScriptDeclaration {
  std::string name;
  std::vector<std::string> formerNames;
  /// Those that a track can drive.
  std::vector<ScriptField> fields;
  /// It gives the Animator of its own node another controller, so the scene does not tell which that has.
  bool swapsController = false;
};

struct ScriptFacts {
  std::vector<ScriptDeclaration> scripts;
  /// In the order of the text.
  std::vector<NameUse> uses;
  std::vector<StringConstant> constants;
  std::vector<LooseString> looseStrings;
  /// It gives another controller to an Animator that may be any node's.
  bool swapsUnknownAnimator = false;

  /// The use whose literal holds `offset`, or null.
  const NameUse* literalAt(Offset offset) const;
};

ScriptFacts readScript(std::string_view source);

} // namespace aetext::project
