#include "features/entities/rule_mentions.hpp"

#include "base/glob.hpp"
#include "base/paths.hpp"
#include "project/config/config_edits.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace aetext::features {
namespace {

bool ruleCovers(const project::RuleSubject& rule, std::string_view configPath, std::string_view path) {
  return rule.file.empty() || matchesGlob(relativeTo(path, parentOf(configPath)), rule.file);
}

/// Whether the rule may also silence something about a namesake in another controller.
bool isRuleShared(const Origin& origin, const project::RuleSubject& rule, const std::string& configPath,
                  const std::string& controller, const language::Symbol& symbol) {
  if (joinPath(parentOf(configPath), rule.file) == controller) {
    return false;
  }
  if (origin.game == nullptr || !isWithin(configPath, origin.game->root())) {
    // Not all that it covers is indexed.
    return true;
  }
  const auto& files = origin.game->index().files();
  return std::any_of(files.begin(), files.end(), [&](const project::FileIndex::Entry& file) {
    const auto* other = file.second.facts().as<project::ControllerFacts>();
    return other != nullptr && file.first != controller && other->declares(symbol) &&
           isWithin(file.first, parentOf(configPath)) && ruleCovers(rule, configPath, file.first);
  });
}

} // namespace

std::vector<Mention> mentionsInRules(const Origin& origin, const std::string& controller,
                                     const language::Symbol& symbol, const std::vector<Mention>& others) {
  std::set<std::string> paths;
  for (const Mention& other : others) {
    // A doubtful use raises nothing that a rule could silence.
    if (other.doubt.empty()) {
      paths.insert(other.place.path);
    }
  }
  std::map<std::string, std::vector<std::string_view>> pathsByConfig;
  for (const std::string& path : paths) {
    if (const auto config = origin.workspace.configFor(path)) {
      pathsByConfig[config->path].push_back(path);
    }
  }
  std::vector<Mention> mentions;
  for (const auto& governed : pathsByConfig) {
    const std::string& configPath = governed.first;
    const std::shared_ptr<const Text> text = origin.workspace.text(configPath);
    for (const project::RuleSubject& rule : project::rulesNaming(text ? text->bytes() : "", symbol)) {
      const auto isCovered = [&](std::string_view path) { return ruleCovers(rule, configPath, path); };
      if (std::any_of(governed.second.begin(), governed.second.end(), isCovered)) {
        const bool isShared = isRuleShared(origin, rule, configPath, controller, symbol);
        mentions.push_back({{configPath, rule.name},
                            MentionRole::Use,
                            isShared ? "This rule may also be meant for another controller." : ""});
      }
    }
  }
  return mentions;
}

} // namespace aetext::features
