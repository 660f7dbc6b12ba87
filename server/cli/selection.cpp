#include "cli/selection.hpp"

#include "base/paths.hpp"
#include "cli/output/progress_line.hpp"
#include "project/index/facts.hpp"

#include <map>
#include <unordered_set>

namespace aetext::cli {
namespace {

std::string shownBelow(const Selection::File& root, const std::string& realPath) {
  if (realPath == root.realPath) {
    return root.shownPath;
  }
  std::string below(relativeTo(realPath, root.realPath));
  if (root.shownPath == ".") {
    return below;
  }
  return root.shownPath + (root.shownPath.ends_with('/') || root.shownPath.ends_with('\\') ? "" : "/") +
         below;
}

/// The path by which a link leads to the file, or else its own.
std::string throughLink(const std::string& realPath,
                        const std::map<std::string, std::string, std::less<>>& linksByTarget) {
  for (std::string_view target = realPath; !target.empty(); target = parentOf(target)) {
    if (const auto link = linksByTarget.find(target); link != linksByTarget.end()) {
      return link->second + realPath.substr(target.size());
    }
  }
  return realPath;
}

} // namespace

Selection::Selection(const Host& host, const std::vector<std::string>& paths)
    : host_(host), workspace_(host.disk) {
  for (const std::string& path : paths) {
    include(path);
  }
  index();
  collect();
}

void Selection::include(const std::string& path) {
  const project::Disk& disk = workspace_.disk();
  const std::string realPath = disk.realPath(path);
  const project::EntryKind kind = path.empty() ? project::EntryKind::Missing : disk.kindOf(realPath);
  if (kind == project::EntryKind::Missing || (kind == project::EntryKind::Folder && !disk.list(realPath))) {
    troubles_.push_back(host_.disk.whyUnreadable(path));
    return;
  }
  workspace_.include(path);
  roots_.push_back({realPath, path});
}

void Selection::index() {
  const bool onTerminal = host_.terminal.isInteractive(Stream::Error);
  ProgressLine line(ProgressLine::Clock::now());
  host_.indexAll(workspace_, [&](project::IndexProgress progress) {
    if (onTerminal) {
      host_.terminal.printError(line.update(progress, ProgressLine::Clock::now()));
    }
  });
  host_.terminal.printError(line.wipe());
}

void Selection::collect() {
  std::unordered_set<std::string> seen;
  for (const File& root : roots_) {
    for (const std::string& folder : workspace_.unreadableFoldersUnder(root.realPath)) {
      troubles_.push_back(host_.disk.whyUnreadable(shownBelow(root, folder)));
    }
    std::map<std::string, std::string, std::less<>> linksByTarget;
    for (project::Link& link : workspace_.linksUnder(root.realPath)) {
      linksByTarget.emplace(std::move(link.target), std::move(link.path));
    }
    for (std::string& realPath : workspace_.filesUnder(root.realPath)) {
      if (seen.insert(realPath).second) {
        const std::string path =
            isWithin(realPath, root.realPath) ? realPath : throughLink(realPath, linksByTarget);
        admit({std::move(realPath),
               isWithin(path, root.realPath) ? shownBelow(root, path) : shownPathOf(path)});
      }
    }
  }
}

void Selection::admit(File file) {
  // The index lacks only files that were named outright, or that a link leads to.
  const project::FileFacts* facts = workspace_.facts(file.realPath);
  const auto unindexed = facts == nullptr ? workspace_.file(file.realPath) : nullptr;
  if (facts != nullptr ? facts->unreadable : !unindexed) {
    troubles_.push_back(host_.disk.whyUnreadable(file.shownPath));
  } else if (unindexed && unindexed->isForeign()) {
    troubles_.push_back(file.shownPath + " is no aetext file, to judge by its name and its first word");
  } else {
    files_.push_back(std::move(file));
  }
}

std::string Selection::shownPathOf(const std::string& realPath) const {
  for (const File& root : roots_) {
    if (isWithin(realPath, root.realPath)) {
      return shownBelow(root, realPath);
    }
  }
  return std::string(relativeTo(realPath, workspace_.disk().realPath(".")));
}

} // namespace aetext::cli
