#include "lsp/handlers.hpp"
#include "lsp/session.hpp"
#include "project/project.hpp"

#include <algorithm>

namespace aetext::lsp {
namespace {

/// A rescan of fewer files is over before anyone could read about it.
constexpr std::size_t filesWorthProgress = 1000;

enum class ProgressPhase : std::uint8_t { Hidden, Requested, Shown };

struct ShownProgress {
  ProgressPhase phase = ProgressPhase::Hidden;
  std::int64_t progressCount = 0;
  std::size_t shownFiles = 0;

  std::string token() const { return "aetext/indexing/" + std::to_string(progressCount); }
};

void sendProgress(Session& session, std::string_view kind, const std::string& message) {
  session.connection.notify("$/progress", [&](JsonWriter& params) {
    params.beginObject()
        .field("token", session.state<ShownProgress>().token())
        .beginObject("value")
        .field("kind", kind);
    if (kind == "begin") {
      params.field("title", "Indexing");
    }
    if (!message.empty()) {
      params.field("message", message);
    }
    params.endObject().endObject();
  });
}

bool isLongScan(const project::Workspace& workspace) {
  const std::vector<const project::Project*> projects = workspace.projects();
  return workspace.progress().filesFound >= filesWorthProgress ||
         std::any_of(projects.begin(), projects.end(),
                     [](const project::Project* each) { return !each->index().complete(); });
}

void showProgress(Session& session) {
  auto& state = session.state<ShownProgress>();
  const project::IndexProgress progress = session.workspace.progress();
  if (state.phase == ProgressPhase::Shown && !session.workspace.indexing()) {
    sendProgress(session, "end", {});
    state.phase = ProgressPhase::Hidden;
  } else if (state.phase == ProgressPhase::Shown &&
             progress.filesRead >= state.shownFiles + filesWorthProgress) {
    state.shownFiles = progress.filesRead;
    sendProgress(session, "report", std::to_string(progress.filesRead) + " files");
  } else if (state.phase == ProgressPhase::Hidden && session.client.showsProgress &&
             session.workspace.indexing() && isLongScan(session.workspace)) {
    state.phase = ProgressPhase::Requested;
    state.shownFiles = 0;
    ++state.progressCount;
    const auto writeToken = [&](JsonWriter& params) {
      params.beginObject().field("token", state.token()).endObject();
    };
    // A client that refuses is not asked again.
    session.connection.request("window/workDoneProgress/create", writeToken, [&session, &state](Json result) {
      if (result.exists()) {
        state.phase = ProgressPhase::Shown;
        sendProgress(session, "begin", {});
        showProgress(session);
      }
    });
  }
}

} // namespace

void addIndexProgressRoutes(Routes& routes) {
  routes.whenSettled.push_back(showProgress);
}

} // namespace aetext::lsp
