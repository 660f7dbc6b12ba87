#include "language/clips/track_paths.hpp"

#include "base/strings.hpp"
#include "schema/components.hpp"

namespace aetext::language {
namespace {

std::string joinSteps(bool isAbsolute, const std::vector<std::string_view>& steps) {
  std::string path = isAbsolute ? "/" : "";
  for (const std::string_view& step : steps) {
    path.append(&step == steps.data() ? "" : "/").append(step);
  }
  return path;
}

} // namespace

PropertyPath PropertyPath::parse(std::string_view prop) {
  constexpr std::string_view laneLetters = "xyzwrgba";
  constexpr std::size_t none = std::string_view::npos;
  PropertyPath path;
  std::size_t dot = prop.rfind('.');
  const bool endsInOneLetter = dot != none && dot + 2 == prop.size();
  if (endsInOneLetter && prop.find('.') < dot && laneLetters.find(prop.back()) != none) {
    path.lane = static_cast<unsigned>(laneLetters.find(prop.back()) % 4);
    prop.remove_suffix(2);
    dot = prop.rfind('.');
  }
  path.component = prop.substr(0, dot == none ? 0 : dot);
  path.field = prop.substr(dot + 1);
  // The fields of scripts, shaders and effects go by their exact names.
  const bool exact = path.component.starts_with(schema::scriptPrefix) ||
                     path.component.ends_with("MaterialOverride") || path.component.ends_with("PostProcess");
  if (!exact && !path.field.empty()) {
    path.field.front() = lowerCased(path.field.front());
  }
  return path;
}

std::string PropertyPath::shortComponent() const {
  const std::string_view prefix = component.starts_with(schema::scriptPrefix) ? schema::scriptPrefix : "";
  const std::string_view name = std::string_view(component).substr(prefix.size());
  return std::string(prefix).append(name.substr(name.rfind('.') + 1));
}

bool PropertyPath::overlaps(const PropertyPath& other) const {
  const bool sameComponent = component == other.component || component == other.shortComponent() ||
                             shortComponent() == other.component;
  return sameComponent && field == other.field && (!lane || !other.lane || lane == other.lane);
}

std::vector<std::string_view> stepsOfNodePath(std::string_view path) {
  std::vector<std::string_view> steps = piecesOf(path, "/");
  std::erase_if(steps, [](std::string_view step) { return step.empty() || step == "."; });
  return steps;
}

std::string normalNodePath(std::string_view path) {
  const bool isOneName = path != "." && path.find('/') == std::string_view::npos;
  return isOneName ? std::string(path) : joinSteps(path.starts_with('/'), stepsOfNodePath(path));
}

std::string shortestNodePath(std::string_view path, std::vector<std::string_view> before) {
  for (const std::string_view step : stepsOfNodePath(path)) {
    if (step == ".." && !before.empty() && before.back() != "..") {
      before.pop_back();
    } else {
      before.push_back(step);
    }
  }
  return joinSteps(path.starts_with('/'), before);
}

} // namespace aetext::language
