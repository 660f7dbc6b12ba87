#include "features/entities/script_mentions.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "project/index/text_cache.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {

std::string fileAndLine(std::string_view path, const Text& text, Offset offset) {
  return fmt::format("{}:{}", fileNameOf(path), text.lineOf(offset) + 1);
}

std::string firstFewOf(const std::vector<std::string>& places) {
  constexpr std::size_t maxListed = 12;
  return listOfFirst(maxListed, places, std::identity());
}

const project::NameUse* scriptLiteralAt(const SourceFile& file, Offset offset) {
  const bool isScript = file.role() == project::FileRole::Script;
  return isScript ? file.facts().as<project::ScriptFacts>()->literalAt(offset) : nullptr;
}

std::vector<Mention> mentionsInScripts(const Origin& origin, Reach reach, project::NameKind kind,
                                       std::string_view name, const UseJudge& judge) {
  if (origin.game == nullptr || (reach == Reach::File && origin.file.role() != project::FileRole::Script)) {
    return {};
  }
  std::vector<Mention> mentions;
  const project::ScriptLinks& scripts = origin.game->scripts();
  for (const project::LinkedUse& linked : scripts.uses()) {
    if (linked.use->kind != kind || linked.name != name || linked.use->form != project::NameForm::Literal) {
      continue;
    }
    if (const auto doubt = judge ? judge(linked) : std::string_view()) {
      mentions.push_back({{*linked.path, linked.use->span}, MentionRole::Use, *doubt});
    }
  }
  for (const project::FileIndex::Entry* file : origin.game->scriptTable().files()) {
    for (const project::LooseString& string : file->second.facts().as<project::ScriptFacts>()->looseStrings) {
      if (string.text == name) {
        mentions.push_back({{file->first, string.span},
                            MentionRole::Use,
                            "This string equals the old name, but may stand for something else."});
      }
    }
  }
  for (const project::FileIndex::Entry* file : origin.game->index().scannedFiles(project::FileRole::Scene)) {
    const auto* scene = file->second.facts().as<project::SceneFacts>();
    if (scene == nullptr) {
      continue;
    }
    for (const project::ScriptValue* value : scene->scriptValues()) {
      if (value->isString && value->word == name) {
        mentions.push_back(
            {{file->first, value->span},
             MentionRole::Use,
             "A script is given this string, which equals the old name, and may use it as one."});
      }
    }
  }
  return mentions;
}

std::vector<std::string> noticesOnScripts(const Origin& origin, project::NameKind kind, std::string_view noun,
                                          const std::function<bool(const project::Tie&)>& mayMeanIt) {
  if (origin.game == nullptr) {
    return {};
  }
  std::vector<std::string> computed;
  project::TextCache texts(origin.workspace);
  for (const project::ComputedUse& each : origin.game->scripts().computedUses()) {
    if (each.use->kind == kind && (!mayMeanIt || mayMeanIt(*each.tie))) {
      computed.push_back(fileAndLine(*each.path, texts[*each.path], each.use->span.start));
    }
  }
  computed.erase(std::unique(computed.begin(), computed.end()), computed.end());

  const std::string& root = origin.game->root();
  std::vector<std::string> unread;
  for (const std::string& folder : origin.workspace.unreadableFoldersUnder(joinPath(root, "scripts"))) {
    unread.emplace_back(relativeTo(folder, root));
  }
  for (const project::FileIndex::Entry* file : origin.game->index().scannedFiles(project::FileRole::Script)) {
    if (file->second.facts().unreadable) {
      unread.emplace_back(relativeTo(file->first, root));
    }
  }

  std::vector<std::string> notices;
  if (!computed.empty()) {
    notices.push_back(fmt::format("Scripts work out {}'s name while they run, so check these by hand: {}.",
                                  withArticle(noun), firstFewOf(computed)));
  }
  if (!unread.empty()) {
    notices.push_back(
        fmt::format("These cannot be read, so they may still hold the old name: {}.", firstFewOf(unread)));
  }
  return notices;
}

std::vector<std::string> noticesOnHiddenMentions(const Origin& origin,
                                                 std::initializer_list<project::FileRole> roles) {
  if (origin.game == nullptr) {
    return {};
  }
  std::vector<std::string> broken;
  for (const project::FileRole role : roles) {
    for (const project::FileIndex::Entry* file : origin.game->index().scannedFiles(role)) {
      if (file->second.facts().damaged || file->second.facts().unreadable) {
        broken.emplace_back(relativeTo(file->first, origin.game->root()));
      }
    }
  }
  std::vector<std::string> notices;
  if (!broken.empty()) {
    notices.push_back(
        fmt::format("These have a syntax error or cannot be read, so they may still hold the old name: {}.",
                    firstFewOf(broken)));
  }
  if (origin.game->settings().native) {
    notices.emplace_back("Go code in native/ is not read, so it may still hold the old name.");
  }
  return notices;
}

} // namespace aetext::features
