#include "features/entities/node_paths.hpp"

#include "base/strings.hpp"
#include "features/entities/test_mentions.hpp"
#include "project/index/text_cache.hpp"

#include <algorithm>

namespace aetext::features {
namespace {

/// What one step leads to, from all the nodes that its path starts at.
struct StepOutcome {
  /// What those that are renamed will be called.
  std::set<std::string_view> newNames;
  bool someKeepIt = false;
};

/// Why an edit must be confirmed, for each kind of place.
struct StepDoubts {
  std::string_view shared;
  std::string_view unknown;
};

constexpr StepDoubts doubtsInClip = {"This clip also plays on nodes that keep the old name.",
                                     "No scene or prefab shows which node this track drives."};
constexpr StepDoubts doubtsInScript = {"This script also reaches nodes that keep the old name.",
                                       "No scene or prefab shows for sure which node this script means."};
constexpr StepDoubts doubtsInTests = {"This path also leads to nodes that keep the old name.",
                                      "No scene or prefab shows which node this test means."};
constexpr StepDoubts doubtsInString = {{},
                                       "This string holds the old name, but may stand for something else."};

class PathSearch {
public:
  PathSearch(const Origin& origin, const NewSteps& newSteps)
      : game_(*origin.game), world_(game_.world()), newSteps_(newSteps), texts_(origin.workspace) {}

  void searchFile(const KnownFile& file) {
    if (const auto* clip = file.facts.as<project::ClipFacts>()) {
      searchPaths(file.path, clip->paths, game_.playersOfClip(file.path), doubtsInClip);
    } else if (const auto* script = file.facts.as<project::ScriptFacts>()) {
      searchScript(file.path, *script);
    } else if (const auto* scene = file.facts.as<project::SceneFacts>()) {
      for (const project::ScriptValue* value : scene->scriptValues()) {
        if (value->isString) {
          searchString({file.path, value->span}, value->word);
        }
      }
    }
  }

  PathMentions take() { return std::move(found_); }

  /// The `paths` of one file, which all start at `players`.
  void searchPaths(const std::string& path, std::span<const project::NamedSpan> paths,
                   std::span<const project::NodeIndex> players, const StepDoubts& doubts) {
    std::map<std::pair<std::string_view, std::string_view>, StepOutcome> known;
    for (const project::NamedSpan& track : paths) {
      for (const PathStep& step : stepsThatMayChange({path, track.span}, track.name)) {
        const auto [outcome, isNew] = known.try_emplace({step.lead, step.name});
        if (isNew) {
          outcome->second = follow(players, step);
        }
        add(path, step, outcome->second, true, doubts);
      }
    }
  }

private:
  void searchScript(const std::string& path, const project::ScriptFacts& script) {
    for (const project::NameUse& use : script.uses) {
      const bool isPath = use.kind == project::NameKind::NodePath;
      if (use.form != project::NameForm::Literal || (!isPath && use.kind != project::NameKind::NodeName)) {
        continue;
      }
      for (const PathStep& step : stepsThatMayChange({path, use.span}, use.text)) {
        const project::ReachedNodes& reached = game_.scripts().nodesOf(path, use);
        add(path, step, isPath ? follow(reached.nodes, step) : compare(reached.nodes, step.name),
            reached.isComplete, doubtsInScript);
      }
    }
    for (const project::LooseString& string : script.looseStrings) {
      searchString({path, string.span}, string.text);
    }
  }

  void searchString(const Location& place, std::string_view text) {
    for (const PathStep& step : stepsThatMayChange(place, text)) {
      add(place.path, step, {}, false, doubtsInString);
    }
  }

  std::vector<PathStep> stepsThatMayChange(const Location& place, std::string_view path) {
    const auto stays = [&](const PathStep& step) { return !newSteps_.contains(step.name); };
    std::vector<PathStep> steps = stepsOfPath(path, path, place.span);
    // Only escapes make it necessary to read the file.
    if (path.size() != place.span.size() && !std::ranges::all_of(steps, stays)) {
      const Text& text = texts_[place.path];
      steps = stepsOfPath(path, place.span.end <= text.size() ? text.slice(place.span) : "", place.span);
      if (steps.empty()) {
        found_.obscure.insert(place.path);
      }
    }
    std::erase_if(steps, stays);
    return steps;
  }

  void note(StepOutcome& outcome, project::NodeIndex parent, std::string_view name) const {
    const auto& byParent = newSteps_.at(name);
    if (const auto renamed = byParent.find(parent); renamed != byParent.end()) {
      outcome.newNames.insert(renamed->second);
    } else {
      outcome.someKeepIt = true;
    }
  }

  StepOutcome follow(std::span<const project::NodeIndex> starts, const PathStep& step) const {
    StepOutcome outcome;
    for (const project::NodeIndex parent : nodesAtPath(world_, starts, step.lead)) {
      if (world_.childOf(parent, step.name) != project::noNode) {
        note(outcome, parent, step.name);
      }
    }
    return outcome;
  }

  /// For a test of the name of those nodes.
  StepOutcome compare(std::span<const project::NodeIndex> nodes, std::string_view name) const {
    StepOutcome outcome;
    for (const project::NodeIndex node : nodes) {
      for (const project::NodeIndex parent : world_.parentsOf(node)) {
        if (world_.childOf(parent, name) == node) {
          note(outcome, parent, name);
        }
      }
    }
    return outcome;
  }

  void add(const std::string& path, const PathStep& step, const StepOutcome& outcome, bool knowsAllStarts,
           const StepDoubts& doubts) {
    const bool leadsThere = !outcome.newNames.empty();
    // A step that leads nowhere may mean a node that the game adds while it runs.
    if (!leadsThere && outcome.someKeepIt && knowsAllStarts) {
      return;
    }
    std::string_view doubt;
    if (!leadsThere || !knowsAllStarts) {
      doubt = doubts.unknown;
    } else if (outcome.someKeepIt) {
      doubt = doubts.shared;
    } else if (outcome.newNames.size() > 1) {
      doubt = "This leads to several nodes, which are numbered differently after the rename.";
    }
    const std::string_view newName =
        leadsThere ? *outcome.newNames.begin() : newSteps_.at(step.name).begin()->second;
    found_.mentions.push_back({{path, step.span}, MentionRole::Use, doubt, escapedName(newName)});
  }

  const project::Project& game_;
  const project::World& world_;
  const NewSteps& newSteps_;
  project::TextCache texts_;
  PathMentions found_;
};

} // namespace

std::vector<PathStep> stepsOfPath(std::string_view path, std::string_view written, Span span) {
  if (std::ranges::count(path, '/') != std::ranges::count(written, '/') ||
      written.find("\\/") != std::string_view::npos) {
    return {};
  }
  std::vector<PathStep> steps;
  std::size_t writtenStart = 0;
  for (std::size_t start = 0; start <= path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    const std::size_t writtenEnd = std::min(written.find('/', writtenStart), written.size());
    const Span place{static_cast<Offset>(writtenStart), static_cast<Offset>(writtenEnd)};
    steps.push_back({path.substr(start, end - start), path.substr(0, start), place.shifted(span.start)});
    start = end + 1;
    writtenStart = writtenEnd + 1;
  }
  return steps;
}

std::vector<project::NodeIndex>
nodesAtPath(const project::World& world, std::span<const project::NodeIndex> starts, std::string_view path) {
  std::vector<project::NodeIndex> nodes;
  std::set<project::NodeIndex> seen = {project::noNode};
  for (const project::PathEnd& end : world.follow(starts, path)) {
    if (seen.insert(end.node).second) {
      nodes.push_back(end.node);
    }
  }
  return nodes;
}

PathMentions mentionsInPaths(const Origin& origin, Reach reach, const NewSteps& newSteps) {
  PathSearch search(origin, newSteps);
  for (const KnownFile& file : origin.filesWithin(reach)) {
    search.searchFile(file);
  }
  for (const auto& tests : testFilesWithin(origin, reach)) {
    search.searchPaths(tests->path(), namesInTests(*tests, schema::Referent::NodePath),
                       nodeUnderTest(origin, *tests), doubtsInTests);
  }
  return search.take();
}

} // namespace aetext::features
