#include "lsp/client.hpp"

#include <algorithm>

namespace aetext::lsp {
namespace {

ColumnUnit chooseColumnUnit(Json offered) {
  // The client lists its favourite first.
  for (const Json name : offered.isArray() ? offered.items() : std::vector<Json>()) {
    for (const ColumnUnit unit : {ColumnUnit::Utf8, ColumnUnit::Utf16, ColumnUnit::Utf32}) {
      if (name.stringOr("") == encodingName(unit)) {
        return unit;
      }
    }
  }
  return ColumnUnit::Utf16;
}

void readDiagnosticAbilities(Json textDocument, Client& client) {
  const Json pulled = textDocument["diagnostic"];
  const Json pushed = textDocument["publishDiagnostics"];
  client.pullsDiagnostics = pulled.isObject();
  client.relatedPlaces = pushed["relatedInformation"].isTrue() || pulled["relatedInformation"].isTrue();
  client.fadedText = pushed["tagSupport"] || pulled["tagSupport"];
  client.codeLinks = pushed["codeDescriptionSupport"].isTrue() || pulled["codeDescriptionSupport"].isTrue();
}

void readFeatureAbilities(Json textDocument, Client& client) {
  const Json completionItem = textDocument["completion"]["completionItem"];
  client.snippets = completionItem["snippetSupport"].isTrue();
  client.markdownInCompletion = completionItem["documentationFormat"].lists("markdown");
  client.newerCompletionKinds = textDocument["completion"]["completionItemKind"]["valueSet"].isArray();
  client.markdownInHover = textDocument["hover"]["contentFormat"].lists("markdown");

  const Json signature = textDocument["signatureHelp"]["signatureInformation"];
  client.markdownInSignature = signature["documentationFormat"].lists("markdown");
  client.signatureOffsets = signature["parameterInformation"]["labelOffsetSupport"].isTrue();

  client.newerSymbolKinds = textDocument["documentSymbol"]["symbolKind"]["valueSet"].isArray();
  client.nestedSymbols = textDocument["documentSymbol"]["hierarchicalDocumentSymbolSupport"].isTrue();
  client.declarationLinks = textDocument["declaration"]["linkSupport"].isTrue();
  client.definitionLinks = textDocument["definition"]["linkSupport"].isTrue();
  client.typeDefinitionLinks = textDocument["typeDefinition"]["linkSupport"].isTrue();
  client.implementationLinks = textDocument["implementation"]["linkSupport"].isTrue();
  client.preparesRename = textDocument["rename"]["prepareSupport"].isTrue();
  client.actionLiterals = textDocument["codeAction"]["codeActionLiteralSupport"].isObject();
  if (const Json limit = textDocument["foldingRange"]["rangeLimit"]; limit.isNumber()) {
    client.foldLimit = static_cast<std::size_t>(std::clamp(limit.number(), 0.0, 1e9));
  }
}

void readWorkspaceAbilities(Json workspace, Client& client) {
  const Json edit = workspace["workspaceEdit"];
  client.appliesEdits = workspace["applyEdit"].isTrue();
  client.createsFiles = edit["resourceOperations"].lists("create");
  client.renamesFiles = edit["resourceOperations"].lists("rename");
  client.deletesFiles = edit["resourceOperations"].lists("delete");
  // File operations can only be sent as document changes, so a client that lists one takes those.
  client.documentChanges = edit["documentChanges"].isTrue() || client.createsFiles;
  client.confirmsEdits = client.documentChanges && edit["changeAnnotationSupport"].isObject();

  client.givesConfiguration = workspace["configuration"].isTrue();
  client.registersConfiguration = workspace["didChangeConfiguration"]["dynamicRegistration"].isTrue();
  client.registersWatchers = workspace["didChangeWatchedFiles"]["dynamicRegistration"].isTrue();
  client.watchesAnyFolder =
      client.registersWatchers && workspace["didChangeWatchedFiles"]["relativePatternSupport"].isTrue();
  // The specification says `diagnostics`, and some clients `diagnostic`.
  client.refreshesDiagnostics = workspace["diagnostics"]["refreshSupport"].isTrue() ||
                                workspace["diagnostic"]["refreshSupport"].isTrue();
  client.refreshesInlayHints = workspace["inlayHint"]["refreshSupport"].isTrue();
  client.refreshesLenses = workspace["codeLens"]["refreshSupport"].isTrue();
}

} // namespace

Client Client::from(Json initializeParams) {
  const Json capabilities = initializeParams["capabilities"];
  Client client;
  client.columnUnit = chooseColumnUnit(capabilities["general"]["positionEncodings"]);
  readDiagnosticAbilities(capabilities["textDocument"], client);
  readFeatureAbilities(capabilities["textDocument"], client);
  readWorkspaceAbilities(capabilities["workspace"], client);
  client.showsProgress = capabilities["window"]["workDoneProgress"].isTrue();

  const Json options = initializeParams["initializationOptions"];
  client.hasGrammar = options["hasGrammar"].isTrue();
  client.showsLocations = options["clientCommands"].lists("aetext.showLocations");
  client.triggersSuggest = options["clientCommands"].lists("editor.action.triggerSuggest");
  client.hasPickers = client.actionLiterals && options["clientCommands"].lists("aetext.refactor");
  client.hasVirtualFolders = options["virtualFolders"].isArray();
  return client;
}

std::string_view encodingName(ColumnUnit unit) {
  if (unit == ColumnUnit::Utf8) {
    return "utf-8";
  }
  return unit == ColumnUnit::Utf16 ? "utf-16" : "utf-32";
}

} // namespace aetext::lsp
