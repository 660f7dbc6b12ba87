#pragma once

// The states and params that scripts name, seen from either side.

#include "features/change.hpp"
#include "project/project.hpp"

namespace aetext::features {

/// The string at `offset` that names a state, a param or an event. Null if the file is no script.
const project::NameUse* scriptLiteralAt(const SourceFile& file, Offset offset);

/// A state or a param that a script names in a string.
struct ScriptSymbol {
  language::Symbol symbol;
  Span span;
  /// The controllers that it may belong to, whether or not they declare it.
  std::vector<const project::Asset*> controllers;
  bool sure = false;
};

std::optional<ScriptSymbol> scriptSymbolAt(const project::Project& game, const SourceFile& file,
                                           Offset offset);

/// Where that controller declares the symbol. The span is empty for the engine's own controller.
std::optional<Location> declarationIn(const project::Project& game, const project::Asset& controller,
                                      const language::Symbol& symbol);

struct ScriptMention {
  Location location;
  /// Why it may mean something else, in a sentence. Empty if it surely does not.
  std::string_view doubt;
};

/// The strings in scripts that name, or may name, a symbol of the controller at `controllerPath`.
std::vector<ScriptMention> scriptMentions(const project::Project& game, const std::string& controllerPath,
                                          const language::Symbol& symbol);

/// The places where a script may name a symbol of that kind and controller without writing the name.
std::vector<Location> computedMentions(const project::Project& game, const std::string& controllerPath,
                                       language::SymbolKind kind);

} // namespace aetext::features
