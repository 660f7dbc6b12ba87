#include "features/navigation/workspace_symbols.hpp"

#include "base/names.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/name_match.hpp"
#include "project/index/facts.hpp"

#include <algorithm>
#include <array>

namespace aetext::features {
namespace {

class SymbolSearch {
public:
  explicit SymbolSearch(std::string_view query) : query_(lowerCased(query)) {}

  void searchFile(const std::string& path, const project::FileFacts& facts) {
    if (facts.role == project::FileRole::Controller || facts.role == project::FileRole::Clip) {
      consider(fileNameOf(path), OutlineKind::Root, path, facts.keywordSpan);
    }
    if (const auto* controller = facts.as<project::ControllerFacts>()) {
      for (const project::StateFacts& state : controller->states) {
        consider(state.name, OutlineKind::State, path, state.span);
      }
      for (const project::ParamFacts& param : controller->params) {
        const bool isTrigger = param.kind == language::ParamKind::Trigger;
        consider(param.name, isTrigger ? OutlineKind::Trigger : OutlineKind::Param, path, param.span);
      }
    } else if (const auto* settings = facts.as<project::SettingsFacts>()) {
      for (const project::EventDeclaration& event : settings->events) {
        consider(event.name, OutlineKind::Event, path, event.span);
      }
    }
  }

  std::vector<WorkspaceSymbol> take() {
    std::vector<WorkspaceSymbol> best;
    for (std::vector<WorkspaceSymbol>& symbols : byRank_) {
      symbols.resize(std::min(symbols.size(), maxWorkspaceSymbols - best.size()));
      std::move(symbols.begin(), symbols.end(), std::back_inserter(best));
    }
    return best;
  }

private:
  void consider(std::string_view name, OutlineKind kind, const std::string& path, Span span) {
    const auto rank = static_cast<std::size_t>(matchName(lowerCased(name), query_));
    if (rank < matchRanks && !isBlank(name) && byRank_[rank].size() < maxWorkspaceSymbols) {
      byRank_[rank].push_back({std::string(name), kind, std::string(fileNameOf(path)), {path, span}});
    }
  }

  std::string query_;
  std::array<std::vector<WorkspaceSymbol>, matchRanks> byRank_;
};

} // namespace

std::vector<WorkspaceSymbol> workspaceSymbols(const Workspace& workspace, std::string_view query) {
  SymbolSearch search(query);
  for (const std::string& path : workspace.filesUnder()) {
    if (const project::FileFacts* facts = workspace.facts(path)) {
      search.searchFile(path, *facts);
    }
  }
  return search.take();
}

} // namespace aetext::features
