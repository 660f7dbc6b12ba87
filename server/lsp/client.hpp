#pragma once

#include "base/json.hpp"

#include <aetext/parser/text.hpp>

namespace aetext::lsp {

/// What the client said at `initialize` that it can do.
struct Client {
  static Client from(Json initializeParams);

  ColumnUnit columnUnit = ColumnUnit::Utf16;

  bool pullsDiagnostics = false;
  bool relatedPlaces = false;
  bool fadedText = false;
  bool codeLinks = false;

  bool snippets = false;
  bool markdownInCompletion = false;
  bool markdownInHover = false;
  bool markdownInSignature = false;
  bool signatureOffsets = false;
  /// Kinds of symbol and completion past those of the protocol's first version.
  bool newerSymbolKinds = false;
  bool newerCompletionKinds = false;
  bool nestedSymbols = false;
  bool declarationLinks = false;
  bool definitionLinks = false;
  bool typeDefinitionLinks = false;
  bool implementationLinks = false;
  bool preparesRename = false;
  std::optional<std::size_t> foldLimit;

  bool actionLiterals = false;
  bool appliesEdits = false;
  bool documentChanges = false;
  bool createsFiles = false;
  bool renamesFiles = false;
  bool deletesFiles = false;
  bool confirmsEdits = false;

  bool givesConfiguration = false;
  bool registersConfiguration = false;
  bool registersWatchers = false;
  /// Also one that is not part of the workspace.
  bool watchesAnyFolder = false;
  bool showsProgress = false;
  bool refreshesDiagnostics = false;
  bool refreshesInlayHints = false;
  bool refreshesLenses = false;

  // From our own initialization options.
  bool hasGrammar = false;
  bool showsLocations = false;
  bool triggersSuggest = false;
  bool hasPickers = false;
  bool hasVirtualFolders = false;
};

/// The protocol's name for the encoding.
std::string_view encodingName(ColumnUnit unit);

} // namespace aetext::lsp
