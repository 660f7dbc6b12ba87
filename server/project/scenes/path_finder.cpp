#include "project/scenes/path_finder.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace aetext::project {
namespace {

/// How much of a path may climb. Where the rest leads depends only on what is below the node that it starts
/// from.
std::size_t lengthOfClimb(std::string_view path) {
  const std::size_t lastUp = path.rfind("..");
  const std::size_t end = lastUp == std::string_view::npos ? 0 : path.find('/', lastUp);
  return std::min(path.find_first_not_of('/', end), path.size());
}

std::size_t costOfFollowing(std::string_view path) {
  constexpr std::size_t stepsPerUnit = 4;
  return 1 + static_cast<std::size_t>(std::ranges::count(path, '/')) / stepsPerUnit;
}

} // namespace

const std::vector<PathEnd>& PathFinder::distinctEndsOf(std::string_view climb) {
  const auto [known, isNew] = endsByClimb_.try_emplace(std::string(climb));
  if (isNew && budget_.spend(starts_.size() * costOfFollowing(climb))) {
    const std::vector<PathEnd> ends = world_.follow(starts_, climb);
    budget_.spend(ends.size());
    std::set<std::tuple<std::size_t, bool, bool>> seen;
    for (const PathEnd& end : ends) {
      const std::size_t likeness = end.node == noNode ? 0 : world_.likenessOf(end.node);
      if (seen.insert({likeness, end.surelyMissing, end.isTemplate}).second) {
        known->second.push_back(end);
      }
    }
  }
  return known->second;
}

bool PathFinder::payFor(std::string_view path) {
  const std::size_t climb = lengthOfClimb(path);
  return budget_.spend(distinctEndsOf(path.substr(0, climb)).size() * costOfFollowing(path.substr(climb)));
}

std::vector<PathEnd> PathFinder::follow(std::string_view path) {
  const auto climb = static_cast<Offset>(lengthOfClimb(path));
  const std::string_view descent = path.substr(climb);
  std::vector<PathEnd> ends = distinctEndsOf(path.substr(0, climb));
  for (PathEnd& end : ends) {
    if (end.node != noNode) {
      const PathEnd top = end;
      end = world_.follow(std::span(&top.node, 1), descent).front();
      end.failedStep = {climb + end.failedStep.start, climb + end.failedStep.end};
      end.isTemplate = top.isTemplate;
    }
  }
  return ends;
}

} // namespace aetext::project
