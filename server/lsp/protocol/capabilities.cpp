#include "lsp/protocol/capabilities.hpp"

#include "features/completion/completion.hpp"
#include "features/completion/signature_help.hpp"
#include "features/display/semantic_tokens.hpp"
#include "features/edits/on_type_formatting.hpp"

namespace aetext::lsp {
namespace {

constexpr std::array plainProviders = {
    "hoverProvider",
    "declarationProvider",
    "definitionProvider",
    "typeDefinitionProvider",
    "implementationProvider",
    "referencesProvider",
    "documentHighlightProvider",
    "documentSymbolProvider",
    "workspaceSymbolProvider",
    "foldingRangeProvider",
    "selectionRangeProvider",
    "colorProvider",
    "linkedEditingRangeProvider",
    "callHierarchyProvider",
    "inlayHintProvider",
    "documentFormattingProvider",
    "documentRangeFormattingProvider",
};

JsonWriter& writeCharacters(JsonWriter& out, std::string_view characters) {
  out.beginArray();
  for (std::size_t index = 0; index < characters.size(); ++index) {
    out.value(characters.substr(index, 1));
  }
  return out.endArray();
}

void writeTypingCapabilities(JsonWriter& out) {
  constexpr int incremental = 2;
  out.beginObject("textDocumentSync").field("openClose", true).field("change", incremental);
  out.beginObject("save").field("includeText", false).endObject().endObject();
  writeCharacters(out.beginObject("completionProvider").key("triggerCharacters"),
                  features::completionTriggers)
      .endObject();
  writeCharacters(out.beginObject("signatureHelpProvider").key("triggerCharacters"),
                  features::signatureTriggers)
      .endObject();
  out.beginObject("documentOnTypeFormattingProvider");
  out.field("firstTriggerCharacter", features::onTypeTriggers.substr(0, 1));
  writeCharacters(out.key("moreTriggerCharacter"), features::onTypeTriggers.substr(1)).endObject();
}

void writeEditingCapabilities(JsonWriter& out, const Client& client) {
  out.key("renameProvider").raw(client.preparesRename ? R"({"prepareProvider":true})" : "true");
  out.key("codeActionProvider")
      .raw(client.actionLiterals ? R"({"codeActionKinds":["quickfix","refactor","source.fixAll"]})" : "true");
  if (needsActionCommands(client)) {
    out.beginObject("executeCommandProvider").array("commands", std::array{applyEditCommand}).endObject();
  }
}

void writeDecorationCapabilities(JsonWriter& out) {
  out.beginObject("codeLensProvider").field("resolveProvider", true).endObject();
  out.beginObject("documentLinkProvider").field("resolveProvider", false).endObject();
  out.beginObject("semanticTokensProvider").field("full", true).field("range", true).beginObject("legend");
  out.array("tokenTypes", features::tokenTypeNames).array("tokenModifiers", std::array{"declaration"});
  out.endObject().endObject();
}

void writeWorkspaceCapabilities(JsonWriter& out, const Client& client) {
  out.beginObject("workspace");
  out.beginObject("workspaceFolders").field("supported", true).field("changeNotifications", true).endObject();
  out.beginObject("fileOperations");
  for (const char* operation : {"didCreate", "willRename", "didRename", "willDelete", "didDelete"}) {
    out.key(operation).raw(client.hasVirtualFolders
                               ? R"({"filters":[{"pattern":{"glob":"**/*"}}]})"
                               : R"({"filters":[{"scheme":"file","pattern":{"glob":"**/*"}}]})");
  }
  out.endObject().endObject();
}

} // namespace

void writeCapabilities(JsonWriter& out, const Client& client) {
  out.beginObject().field("positionEncoding", encodingName(client.columnUnit));
  for (const char* provider : plainProviders) {
    out.field(provider, true);
  }
  writeTypingCapabilities(out);
  writeEditingCapabilities(out, client);
  writeDecorationCapabilities(out);
  writeWorkspaceCapabilities(out, client);
  if (client.pullsDiagnostics) {
    out.beginObject("diagnosticProvider").field("identifier", "aetext").field("interFileDependencies", true);
    out.field("workspaceDiagnostics", true).endObject();
  }
  out.endObject();
}

} // namespace aetext::lsp
