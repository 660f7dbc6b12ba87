#pragma once

// As much of a script's syntax as it takes to tell who receives a call. Any text gives a result.

#include "project/scripts/script_heads.hpp"

#include <limits>

namespace aetext::project {

/// A place in one of the arrays of `ScriptSyntax`.
using ScriptIndex = std::uint32_t;
inline constexpr ScriptIndex noScriptIndex = std::numeric_limits<ScriptIndex>::max();

enum class ExpressionKind : std::uint8_t {
  /// A number, a sum, an element of a slice, or anything else that we do not look into.
  Opaque,
  String,
  Name,
  /// `base.token`
  Member,
  /// `base<typeArgument>(arguments)`
  Call,
};

struct Expression {
  ExpressionKind kind = ExpressionKind::Opaque;
  /// The string, the name or the member; otherwise the first token.
  ScriptToken token;
  /// The `script` that it is written in.
  ScriptIndex script = noScriptIndex;
  ScriptIndex base = noScriptIndex;
  /// What a name refers to, unless that is `node`, a package or something in another file.
  ScriptIndex variable = noScriptIndex;
  std::string_view typeArgument;
  std::vector<ScriptIndex> arguments;
};

enum class VariableRole : std::uint8_t { Local, Parameter, Field, ExportedField, Constant };

struct Variable {
  std::string_view name;
  VariableRole role = VariableRole::Local;
  ScriptIndex script = noScriptIndex;
  /// Without white space; empty if it is inferred.
  std::string type;
  /// All that is ever assigned to it by its own name.
  std::vector<ScriptIndex> values;
};

struct FieldSyntax {
  DeclarationHead head;
  ScriptIndex variable = noScriptIndex;
  /// Of its default.
  Span value;
};

struct ExpressionPair {
  ScriptIndex left = noScriptIndex;
  ScriptIndex right = noScriptIndex;
};

/// It holds views of the source.
struct ScriptSyntax {
  std::vector<DeclarationHead> scripts;
  std::vector<FieldSyntax> fields;
  std::vector<EnumSyntax> enums;
  std::vector<ScriptType> scriptTypes;
  std::vector<Variable> variables;
  std::vector<Expression> expressions;
  /// The sides of each `==` and `!=`, and each `switch` with each of its cases.
  std::vector<ExpressionPair> comparisons;
  std::vector<ExpressionPair> assignments;
  /// The operands on either side of each `+`.
  std::vector<ExpressionPair> sums;
  /// The first token that was passed over for being nested too deeply.
  std::optional<Span> tooDeepAt;
};

ScriptSyntax parseScript(std::string_view source);

} // namespace aetext::project
