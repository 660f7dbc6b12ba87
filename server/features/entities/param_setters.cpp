#include "features/entities/param_setters.hpp"

#include "base/paths.hpp"
#include "features/markdown.hpp"
#include "project/index/text_cache.hpp"

#include <fmt/format.h>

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
  project::TextCache texts(origin.workspace);
  const auto describeSetter = [&](const project::LinkedUse& linked) {
    const bool isSure = linked.tie->mayBe(controller->id) && !linked.tie->controllers.empty();
    return fmt::format("{}:{}{}", escapeMarkdown(relativeTo(*linked.path, origin.game->root())),
                       texts[*linked.path].lineOf(linked.use->span.start) + 1, isSure ? "" : ", perhaps");
  };
  return "\n\nSet by:\n" + bulletList(setters, describeSetter);
}

} // namespace aetext::features
