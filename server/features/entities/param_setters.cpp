#include "features/entities/param_setters.hpp"

#include "base/paths.hpp"
#include "features/markdown.hpp"
#include "project/index/text_cache.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {

std::string describeSetters(const Origin& origin, const std::string& path, std::string_view param) {
  const bool isIndexed = origin.game != nullptr && origin.game->index().complete();
  const project::Asset* controller = isIndexed ? origin.game->assets().ofFile(path) : nullptr;
  if (controller == nullptr) {
    return {};
  }
  std::vector<project::LinkedUse> setters =
      origin.game->scriptWords().usesOf(controller->id, project::NameKind::Param, param);
  std::erase_if(setters, [](const project::LinkedUse& linked) {
    return linked.use->action != project::NameAction::Set || linked.use->resets;
  });
  if (setters.empty()) {
    return "\n\nNo script sets it by name.";
  }
  std::string markdown = "\n\nSet by:\n";
  project::TextCache texts(origin.workspace);
  for (const project::LinkedUse& linked :
       std::span(setters).first(std::min(setters.size(), maxListedInHover))) {
    const Text& text = texts[*linked.path];
    const std::uint32_t line = text.lineOf(std::min(linked.use->span.start, text.size()));
    const bool isSure = linked.tie->mayBe(controller->id) && !linked.tie->controllers.empty();
    markdown += fmt::format("\n- {}:{}{}", escapeMarkdown(relativeTo(*linked.path, origin.game->root())),
                            line + 1, isSure ? "" : ", perhaps");
  }
  if (setters.size() > maxListedInHover) {
    markdown += fmt::format("\n- and {} more", setters.size() - maxListedInHover);
  }
  return markdown;
}

} // namespace aetext::features
