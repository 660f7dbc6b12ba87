#pragma once

#include "lsp/routes.hpp"

namespace aetext::lsp {

/// Those of the whole server.
const Routes& serverRoutes();

// Each file in handlers/ has one of these, and `serverRoutes` calls it.
void addLifecycleRoutes(Routes& routes);
void addConfigurationRoutes(Routes& routes);
void addSyncRoutes(Routes& routes);
void addDiagnosticRoutes(Routes& routes);
void addCompletionRoutes(Routes& routes);
void addAssistanceRoutes(Routes& routes);
void addNavigationRoutes(Routes& routes);
void addCallHierarchyRoutes(Routes& routes);
void addRenameRoutes(Routes& routes);
void addStructureRoutes(Routes& routes);
void addDecorationRoutes(Routes& routes);
void addColorRoutes(Routes& routes);
void addSemanticTokenRoutes(Routes& routes);
void addActionRoutes(Routes& routes);
void addRefactoringRoutes(Routes& routes);
void addMergeRoutes(Routes& routes);
void addFormattingRoutes(Routes& routes);
void addFileEventRoutes(Routes& routes);
void addVirtualFileRoutes(Routes& routes);
void addAssetFileRoutes(Routes& routes);
void addNewAssetRoutes(Routes& routes);
void addGraphRoutes(Routes& routes);
void addPlayRoutes(Routes& routes);
void addTimelineRoutes(Routes& routes);
void addStarterRoutes(Routes& routes);
void addTestRoutes(Routes& routes);

/// Of an event from a file watcher: whether the file has neither come nor gone.
bool changesOnlyContent(Json event);

} // namespace aetext::lsp
