#include "lsp/indexer.hpp"

#include "lsp/session.hpp"
#include "project/project.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace aetext::lsp {
namespace {

/// A rescan of fewer files is over before anyone could read about it.
constexpr std::size_t filesWorthProgress = 1000;

bool isLongScan(const project::Workspace& workspace) {
  const std::vector<const project::Project*> projects = workspace.projects();
  return workspace.progress().filesFound >= filesWorthProgress ||
         std::any_of(projects.begin(), projects.end(),
                     [](const project::Project* each) { return !each->index().complete(); });
}

std::string progressToken(std::int64_t count) {
  return "aetext/indexing/" + std::to_string(count);
}

} // namespace

void Indexer::update() {
  showProgress();
  startJobs();
  noteFilesOutsideProjects();
  if (!session_.workspace.indexing() && std::exchange(learntMore_, false)) {
    session_.refreshHintsAndLenses();
  }
}

void Indexer::readFilesOutsideProjects() {
  if (outside_ == Outside::Unwanted) {
    outside_ = Outside::Reading;
    session_.workspace.readFilesOutsideProjects(true);
    noteFilesOutsideProjects();
  }
}

void Indexer::noteFilesOutsideProjects() {
  if (outside_ == Outside::Reading && !session_.workspace.indexingOutsideProjects()) {
    outside_ = Outside::Read;
  }
}

void Indexer::startJobs() {
  while (runningJobs_ < session_.host.mostJobs()) {
    std::optional<project::IndexJob> job = session_.workspace.takeJob();
    if (!job) {
      return;
    }
    ++runningJobs_;
    // If the job should throw, this empty result still ends it.
    const auto result = std::make_shared<project::IndexResult>(project::IndexResult{.owner = job->owner});
    auto work = [result, task = std::move(*job)](const project::Disk& disk) {
      *result = project::runJob(disk, task);
    };
    session_.fetcher.runInBackground(std::move(work), [this, result] {
      --runningJobs_;
      const std::uint64_t before = session_.workspace.revision();
      session_.workspace.merge(std::move(*result));
      if (session_.workspace.revision() != before) {
        learntMore_ = true;
        session_.publisher.indexChanged();
      }
    });
  }
}

void Indexer::showProgress() {
  const project::Workspace& workspace = session_.workspace;
  const std::size_t filesRead = workspace.progress().filesRead;
  if (progress_ == Progress::Shown && !workspace.indexing()) {
    sendProgress("end", {});
    progress_ = Progress::Hidden;
  } else if (progress_ == Progress::Shown && filesRead >= shownFiles_ + filesWorthProgress) {
    shownFiles_ = filesRead;
    sendProgress("report", std::to_string(filesRead) + " files");
  } else if (progress_ == Progress::Hidden && session_.client.showsProgress && workspace.indexing() &&
             isLongScan(workspace)) {
    askToShowProgress();
  }
}

void Indexer::askToShowProgress() {
  progress_ = Progress::Requested;
  shownFiles_ = 0;
  ++progressCount_;
  const auto writeToken = [&](JsonWriter& params) {
    params.beginObject().field("token", progressToken(progressCount_)).endObject();
  };
  // A client that refuses is not asked again.
  session_.connection.request("window/workDoneProgress/create", writeToken, [this](Json result) {
    if (result.exists()) {
      progress_ = Progress::Shown;
      sendProgress("begin", {});
      showProgress();
    }
  });
}

void Indexer::sendProgress(std::string_view kind, const std::string& message) {
  session_.connection.notify("$/progress", [&](JsonWriter& params) {
    params.beginObject().field("token", progressToken(progressCount_));
    params.beginObject("value").field("kind", kind);
    if (kind == "begin") {
      params.field("title", "Indexing");
    }
    if (!message.empty()) {
      params.field("message", message);
    }
    params.endObject().endObject();
  });
}

} // namespace aetext::lsp
