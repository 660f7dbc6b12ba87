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

  /// Takes from the budget what following it costs, whether or not the caller then does. False once that is
  /// used up.
  bool payFor(std::string_view path);
  /// Every different way in which a path ends that has been paid for.
  std::vector<PathEnd> follow(std::string_view path);

private:
  const std::vector<PathEnd>& distinctEndsOf(std::string_view climb);

  const World& world_;
  std::span<const NodeIndex> starts_;
  std::map<std::string, std::vector<PathEnd>, std::less<>> endsByClimb_;
  /// In nodes that a path is followed from.
  language::WorkBudget budget_{2'000'000};
};

} // namespace aetext::project
