#include "lsp/handlers.hpp"

namespace aetext::lsp {

const Routes& serverRoutes() {
  static const Routes all = [] {
    Routes routes;
    addLifecycleRoutes(routes);
    addConfigurationRoutes(routes);
    addSyncRoutes(routes);
    addCompletionRoutes(routes);
    addAssistanceRoutes(routes);
    addNavigationRoutes(routes);
    addCallHierarchyRoutes(routes);
    addRenameRoutes(routes);
    addStructureRoutes(routes);
    addDecorationRoutes(routes);
    addColorRoutes(routes);
    addSemanticTokenRoutes(routes);
    addActionRoutes(routes);
    addRefactoringRoutes(routes);
    addMergeRoutes(routes);
    addFormattingRoutes(routes);
    addFileEventRoutes(routes);
    addVirtualFileRoutes(routes);
    // After the sync routes, whose handlers must see a document open or close first.
    addDiagnosticRoutes(routes);
    addAssetFileRoutes(routes);
    addNewAssetRoutes(routes);
    addGraphRoutes(routes);
    addPlayRoutes(routes);
    addTimelineRoutes(routes);
    addStarterRoutes(routes);
    addTestRoutes(routes);
    return routes;
  }();
  return all;
}

} // namespace aetext::lsp
