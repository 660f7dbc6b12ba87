#include "features/completion/components.hpp"

#include "base/paths.hpp"
#include "features/completion/structure.hpp"
#include "features/schema_help.hpp"
#include "project/project.hpp"
#include "schema/components.hpp"

#include <aetext/parser/literals.hpp>

#include <set>

namespace aetext::features {
namespace {

/// Of the blocks of that type in `parent`, but for the one that is being typed.
std::set<std::string, std::less<>> labelsIn(syntax::Block parent, schema::BlockType type,
                                            const Cursor& cursor) {
  std::set<std::string, std::less<>> labels;
  for (const syntax::Node member : parent.body()) {
    const syntax::Block block(member);
    if (block.name() == blockSpec(type).name && block != cursor.block) {
      labels.insert(syntax::wordValue(block.label()));
    }
  }
  return labels;
}

std::vector<const schema::BlockSpec*> componentsToAdd(syntax::Block node, const Cursor& cursor) {
  const auto present = labelsIn(node, schema::BlockType::Component, cursor);
  const auto isPresent = [&](std::string_view name) { return !name.empty() && present.contains(name); };
  const std::string_view space = spaceOfNode(node);
  std::vector<const schema::BlockSpec*> found;
  for (const schema::BlockSpec& spec : schema::builtInComponents()) {
    const schema::ComponentTraits& traits = *spec.component;
    const bool fits = space.empty() || traits.space.empty() || traits.space == space;
    if (fits && !traits.internal && !isPresent(spec.variant) && !isPresent(spec.former) &&
        std::ranges::none_of(traits.excludes, isPresent)) {
      found.push_back(&spec);
    }
  }
  return found;
}

void describeType(CompletionItem* item, const schema::BlockSpec& spec, std::string_view detail) {
  if (item != nullptr) {
    item->detail = detail;
    item->help = blockHelp(spec);
  }
}

} // namespace

std::string_view spaceOfNode(syntax::Block node) {
  if (node.name() != "node") {
    return {};
  }
  return syntax::wordValue(node.attribute("space").value()) == "3d" ? "3d" : "2d";
}

void offerComponents(const CompletionSite& site) {
  for (const schema::BlockSpec* spec : componentsToAdd(site.cursor.parent, site.cursor)) {
    describeType(site.list.offerWord(spec->variant, CompletionKind::Type), *spec, "component");
  }
}

void offerScripts(const CompletionSite& site) {
  if (site.game == nullptr) {
    return;
  }
  const auto present = labelsIn(site.cursor.parent, schema::BlockType::Script, site.cursor);
  for (const project::KnownScript& script : site.game->scriptTable().all()) {
    if (script.declaration->hidden || present.contains(script.fullName)) {
      continue;
    }
    if (CompletionItem* item = site.list.offerWord(script.fullName, CompletionKind::Type)) {
      const schema::BlockSpec& base = blockSpec(schema::BlockType::Script);
      const schema::BlockSpec* spec = variantNamed(base, script.fullName, site.catalog);
      describeType(item, spec != nullptr ? *spec : base, fileNameOf(*script.path));
    }
  }
}

void offerComponentBlocks(const CompletionSite& site) {
  const Cursor& cursor = site.cursor;
  if (cursor.spec->type != schema::BlockType::Node || !cursor.spec->variant.empty() ||
      namePlaceAt(site) != NamePlace::Free) {
    return;
  }
  const syntax::Tree& tree = site.document.tree();
  for (const schema::BlockSpec* spec : componentsToAdd(cursor.block, cursor)) {
    if (const schema::BlockSpec* script = spec->child("script")) {
      describeType(
          site.list.offerSnippet(script->name, CompletionKind::Block, nestedSnippet(tree, *spec, *script)),
          *script, "block");
    } else {
      describeType(site.list.offerSnippet(spec->variant, CompletionKind::Type, blockSnippet(tree, *spec, {})),
                   *spec, "component");
    }
  }
}

void offerDataTypes(const CompletionSite& site) {
  for (const schema::BlockSpec& spec : schema::builtInRowTypes()) {
    describeType(site.list.offerWord(spec.variant, CompletionKind::Type), spec, "data type");
  }
}

} // namespace aetext::features
