#include "features/named_params.hpp"

#include "language/scenes/named_params.hpp"
#include "project/formats/material_overrides.hpp"
#include "schema/components.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <iterator>

namespace aetext::features {

std::vector<schema::PropertySpec> namedParamsAt(const project::Project* game, const syntax::Tree& tree,
                                                Offset offset) {
  const std::vector<syntax::Node> path = tree.pathAt(offset);
  std::vector<schema::PropertySpec> params;
  for (std::size_t depth = 2; depth < path.size(); ++depth) {
    const std::string_view field = syntax::Pair(path[depth]).name();
    const syntax::Node holder = path[depth - 1];
    if (field == "parameters") {
      const auto* effect =
          schema::findEffect(syntax::wordValue(syntax::lastPairNamed(holder, "typeID").value()));
      if (effect != nullptr) {
        params.assign(effect->properties.begin(), effect->properties.end());
      }
    } else if (field == "values" && game != nullptr &&
               syntax::wordValue(syntax::Block(holder).label()) == language::materialOverrideComponent) {
      const auto* shader =
          project::paramsOfMaterial(*game, project::materialOfNode(syntax::Block(path[depth - 2])));
      if (shader != nullptr) {
        std::ranges::copy_if(shader->properties, std::back_inserter(params),
                             &schema::PropertySpec::isPerNode);
      }
    }
  }
  return params;
}

} // namespace aetext::features
