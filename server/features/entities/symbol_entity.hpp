#pragma once

// The states and params of controllers.

#include "features/entities/entity.hpp"

namespace aetext::features {

/// In a controller, a `.aetest` or a script's string.
std::optional<Resolved> resolveSymbol(const Origin& origin, Offset offset);

/// On the source `any` of a transition.
std::optional<Resolved> resolveAnyState(const Origin& origin, Offset offset);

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

} // namespace aetext::features
