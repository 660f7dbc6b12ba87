#include "project/formats/material_overrides.hpp"

#include "language/formats/block_rules.hpp"
#include "language/scenes/named_params.hpp"
#include "project/project.hpp"
#include "project/scenes/components.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

namespace aetext::project {
namespace {

constexpr std::size_t mostOverriddenParams = 8;

void refuseOverriddenParam(syntax::Node list, syntax::Node item, Span span, std::string_view problem,
                           language::Findings& findings) {
  if (findings.wants(language::Code::BadMaterialParam)) {
    findings.add(language::Code::BadMaterialParam, span, fmt::format("{}, so an export fails.", problem))
        .fixes.push_back(language::removingItem(list, item));
  }
}

} // namespace

AssetId materialOfNode(syntax::Block node) {
  for (const syntax::Node member : node.body()) {
    const syntax::Block component(member);
    const std::string name = component.name() == "component" ? syntax::wordValue(component.label()) : "";
    if (drawsWithMaterial(name)) {
      return looseAssetIn(syntax::lastPairNamed(component, "material").value());
    }
  }
  return {};
}

const schema::BlockSpec* paramsOfMaterial(const Project& project, AssetId material) {
  return project.catalog()(schema::blockSpec(schema::BlockType::MaterialParams),
                           project.shaderOfMaterial(material).text());
}

void checkMaterialOverride(syntax::Block component, syntax::Block node, FileContext& context,
                           language::Findings& findings) {
  const AssetId material = materialOfNode(node);
  const Asset* shader = context.asset(material) != nullptr
                            ? context.asset(context.project().shaderOfMaterial(material))
                            : nullptr;
  const schema::BlockSpec* spec = shader != nullptr ? paramsOfMaterial(context.project(), material) : nullptr;
  if (spec == nullptr) {
    return;
  }
  const syntax::Node list = syntax::lastPairNamed(component, "values").value();
  language::checkNamedParams(list,
                             {shader->name(), spec->properties, spec->anyField == nullptr,
                              language::Code::UnknownMaterialParam, "the node does not get this value",
                              language::Code::BadMaterialParam},
                             findings);
  std::size_t count = 0;
  for (const syntax::Node item : syntax::listItems(list)) {
    const syntax::Node name = syntax::lastPairNamed(item, "name").value();
    const schema::PropertySpec* param =
        language::isWholeStruct(item) ? spec->property(syntax::wordValue(name)) : nullptr;
    if (param != nullptr && !param->isPerNode) {
      refuseOverriddenParam(
          list, item, syntax::wordSpan(name),
          fmt::format("{} does not mark `{}` with `@instance`", shader->name(), param->name), findings);
    } else if (param != nullptr && ++count > mostOverriddenParams) {
      refuseOverriddenParam(list, item, syntax::wordSpan(name), "A node can set at most 8 params", findings);
    }
  }
}

} // namespace aetext::project
