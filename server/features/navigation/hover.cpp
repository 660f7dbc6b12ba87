#include "features/navigation/hover.hpp"

#include "features/entities/resolve.hpp"
#include "features/markdown.hpp"
#include "features/named_params.hpp"
#include "features/navigation/schema_hover.hpp"
#include "features/schema_help.hpp"
#include "features/tree_queries.hpp"
#include "schema/components.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

/// On the type of an effect, or the name of a param that an effect or a MaterialOverride sets.
std::optional<Hover> effectHover(const project::Project* game, const syntax::Tree& tree, Offset offset) {
  const Surroundings around = surroundingsAt(tree, offset);
  if (!around.token.is(syntax::Kind::String) || around.pair == around.property) {
    return std::nullopt;
  }
  const std::string word = syntax::wordValue(around.token);
  if (const schema::BlockSpec* effect = around.pair.name() == "typeID" ? schema::findEffect(word) : nullptr) {
    return Hover{around.token.span(), boldName(word) + "\n\n" + blockHelp(*effect)};
  }
  for (const schema::PropertySpec& param : namedParamsAt(game, tree, offset)) {
    if (param.name == word && around.pair.name() == "name") {
      return Hover{around.token.span(), boldName(word) + "\n\n" + propertyHelp(param)};
    }
  }
  return std::nullopt;
}

} // namespace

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
  if (file.document() == nullptr) {
    return std::nullopt;
  }
  const std::optional<Hover> effect = effectHover(workspace.projectOf(file), file.document()->tree(), offset);
  return effect ? effect : schemaHover(*file.document(), offset, catalogFor(workspace, file));
}

} // namespace aetext::features
