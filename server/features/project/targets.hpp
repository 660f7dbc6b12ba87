#pragma once

// What a place in a file names elsewhere in its project.

#include "features/project/places.hpp"
#include "project/project.hpp"

namespace aetext::features {

template <typename Target>
struct Named {
  Target target;
  /// Where it is named, without quotes.
  Span span;
};

/// In an `asset("…")`, or where a `.meta` declares it.
std::optional<Named<project::AssetId>> assetIdAt(const SourceFile& file, Offset offset);
/// In a `node("…")`, or where a node is given it. In lower case.
std::optional<Named<std::string>> nodeIdAt(const SourceFile& file, Offset offset);
/// In a clip, a script or `project.aego`.
std::optional<Named<std::string>> eventNameAt(const SourceFile& file, Offset offset);
/// The label of a `track` or a `frames` block.
std::optional<Named<std::string>> nodePathAt(const SourceFile& file, Offset offset);

/// What `path` leads to from the nodes that play the clip in `file`.
std::vector<project::NodeIndex> nodesAtPath(const project::Project& game, const SourceFile& file,
                                            std::string_view path);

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
