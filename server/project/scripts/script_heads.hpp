#pragma once

// The parts of a script's declarations that hold no expressions.

#include "project/scripts/script_cursor.hpp"

#include <optional>
#include <string>

namespace aetext::project {

/// The attributes and the name of a script or a field.
struct DeclarationHead {
  ScriptToken name;
  /// Of the first attribute, or else of the keyword.
  Offset start = 0;
  Offset keyword = 0;
  std::vector<std::string> formerNames;
  bool exported = false;
  bool hidden = false;
};

struct EnumSyntax {
  std::string_view name;
  std::vector<std::string_view> members;
};

/// A script that is named between angle brackets.
struct ScriptType {
  std::string_view package;
  ScriptToken name;
};

/// Takes the attribute at an `@`, and adds it to those that wait for their declaration.
void takeAttribute(ScriptCursor& cursor, std::optional<DeclarationHead>& waiting);
/// Takes a keyword and its name, and with them the attributes that wait.
DeclarationHead takeDeclarationHead(ScriptCursor& cursor, std::optional<DeclarationHead>& waiting);
/// Takes what follows the keyword `enum`.
EnumSyntax takeEnum(ScriptCursor& cursor);
/// Takes a type, if one follows on this line, and gives it without white space.
std::string takeType(ScriptCursor& cursor);

std::vector<ScriptType> scriptTypesIn(const std::vector<ScriptToken>& tokens);

} // namespace aetext::project
