#pragma once

#include "language/controllers/logic/work_budget.hpp"
#include "project/scenes/world.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace aetext::project {

/// Follows many paths from the same nodes, and from those that are alike only once.
class PathFinder {
public:
  PathFinder(const World& world, std::span<const NodeIndex> starts) : world_(world), starts_(starts) {}

  /// Every different way in which the path ends. Nothing once the budget is used up.
  std::vector<PathEnd> follow(std::string_view path);
  /// In nodes that a path is followed from. Callers pay for their own work on the ends from it too.
  language::WorkBudget& budget() { return budget_; }

private:
  const std::vector<PathEnd>& distinctEndsOf(std::string_view climb);

  const World& world_;
  std::span<const NodeIndex> starts_;
  std::map<std::string, std::vector<PathEnd>, std::less<>> endsByClimb_;
  language::WorkBudget budget_{2'000'000};
};

/// The warning for the track at `span`, at which a finder's budget ran out.
language::Diagnostic tracksUnchecked(language::Code check, Span span);

} // namespace aetext::project
