#include "base/paths.hpp"
#include "base/uri.hpp"
#include "base/virtual_paths.hpp"
#include "lsp/handlers.hpp"
#include "lsp/protocol/capabilities.hpp"
#include "lsp/session.hpp"

namespace aetext::lsp {
namespace {

/// The page as installed, as unpacked from an archive, or as in the source tree around `build/`.
std::string installedDiagnosticsPage(const Session& session) {
  const project::Disk& disk = session.workspace.disk();
  const std::string program = session.host.programPath();
  if (program.empty()) {
    return {};
  }
  const std::string realProgram = disk.realPath(program);
  const std::string_view folder = parentOf(realProgram);
  for (const char* page :
       {"../share/doc/aetext/diagnostics.md", "docs/diagnostics.md", "../docs/diagnostics.md"}) {
    const std::string path = joinPath(folder, page);
    if (disk.kindOf(path) == project::EntryKind::File) {
      return uriOfPath(disk.realPath(path));
    }
  }
  return {};
}

std::vector<std::string> folderUrisOf(Json params) {
  std::vector<std::string> uris;
  if (params["workspaceFolders"].isArray()) {
    for (const Json folder : params["workspaceFolders"].items()) {
      uris.emplace_back(folder["uri"].stringOr(""));
    }
  }
  if (uris.empty()) {
    uris.emplace_back(params["rootUri"].stringOr(""));
  }
  return uris;
}

void onInitialize(Session& session, Json params, JsonWriter& result) {
  if (!params.isObject()) {
    throw RequestError(ErrorCode::InvalidParams, "`params` must be an object.");
  }
  if (params["processId"].isNumber()) {
    session.host.watchProcess(params["processId"].integer());
  }
  session.client = Client::from(params);
  const Json options = params["initializationOptions"];
  session.settings = Settings::from(options["settings"]);
  session.diagnosticsPage = options["diagnosticsPage"].stringOr("");
  if (session.diagnosticsPage.empty() && session.client.codeLinks) {
    session.diagnosticsPage = installedDiagnosticsPage(session);
  }
  for (const Json uri :
       session.client.hasVirtualFolders ? options["virtualFolders"].items() : std::vector<Json>()) {
    if (std::optional<std::string> path = virtualPathOfUri(uri.string())) {
      session.fetcher.addFolder(std::move(*path));
    }
  }
  for (const std::string& uri : folderUrisOf(params)) {
    if (std::optional<std::string> path = session.documents.pathOf(uri)) {
      session.documents.learnFolder(uri);
      session.initialFolders.push_back(std::move(*path));
    }
  }
  session.host.log(LogLevel::Info, "aetext " AETEXT_VERSION " serves " +
                                       std::string(params["clientInfo"]["name"].stringOr("a client")));

  writeCapabilities(result.beginObject().key("capabilities"), session.client);
  result.beginObject("serverInfo").field("name", "aetext").field("version", AETEXT_VERSION).endObject();
  result.endObject();
}

/// The connection keeps track of the phase, and there is nothing to save.
void onShutdown(Session& /*session*/, Json /*params*/, JsonWriter& /*result*/) {}

} // namespace

void addLifecycleRoutes(Routes& routes) {
  routes.requests["initialize"] = {onInitialize};
  routes.requests["shutdown"] = {onShutdown};
}

} // namespace aetext::lsp
