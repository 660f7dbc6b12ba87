#include "features/navigation/hover.hpp"

#include "features/entities/resolve.hpp"
#include "features/navigation/schema_hover.hpp"
#include "features/schema_help.hpp"

namespace aetext::features {

std::string pictureParagraphs(const project::Picture& picture) {
  return "\n\n![sprite](" + picture.uri + ")\n\n" + std::to_string(picture.width) + " × " +
         std::to_string(picture.height) + " pixels";
}

std::optional<Hover> hover(const Workspace& workspace, const SourceFile& file, Offset offset) {
  if (const std::optional<Resolved> resolved = resolve(workspace, file, offset)) {
    if (std::string markdown = resolved->entity->describe(); !markdown.empty()) {
      return Hover{resolved->span, std::move(markdown), resolved->entity->sprite()};
    }
  }
  return file.document() != nullptr ? schemaHover(*file.document(), offset, catalogFor(workspace, file))
                                    : std::nullopt;
}

} // namespace aetext::features
