// The reference pages come from the tables. With AETEXT_UPDATE_DOCS set, this test writes them.

#include "base/strings.hpp"
#include "language/codes.hpp"
#include "schema/components.hpp"
#include "schema/formats.hpp"
#include "support/catch.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

using namespace aetext::language;

namespace {

constexpr std::string_view generatedMark = "<!-- What follows is generated from the tables in server. -->\n";

std::string diagnosticsPage() {
  std::ostringstream page;
  page << "\n| Code | Severity | Meaning |\n|---|---|---|\n";
  for (const CodeInfo& info : codeTable()) {
    page << "| [`" << info.name << "`](#" << lowerCased(info.name) << ") | " << wordFor(info.severity)
         << " | " << info.title << " |\n";
  }
  for (const CodeInfo& info : codeTable()) {
    page << "\n## " << info.name << "\n\n**" << info.title << "** (" << wordFor(info.severity)
         << (info.needsProject ? ", from the files around it" : "") << "). " << info.explanation
         << "\n\n```\n"
         << info.example << "\n```\n";
  }
  return page.str();
}

void writeRange(std::ostream& page, const schema::PropertySpec& property) {
  const auto& range = property.range;
  if (range.min && range.min == range.max) {
    page << ", only " << syntax::formatNumber(*range.min);
    return;
  }
  if (range.min) {
    page << " from " << syntax::formatNumber(*range.min);
  }
  if (range.max) {
    page << (range.excludesMax ? ", below " : " up to ") << syntax::formatNumber(*range.max);
  }
}

void writeProperty(std::ostream& page, const schema::PropertySpec& property, const std::string& prefix = "") {
  const std::string name = prefix + std::string(property.name);
  page << "| " << (name.empty() ? "any name" : "`" + name + "`")
       << (property.place == schema::Place::Field ? " (field)" : "") << " | ";
  const bool namesKind = property.asset != schema::AssetKind::Unknown && !property.isList;
  page << (namesKind ? std::string(describe(property.asset)) : describe(property));
  writeRange(page, property);
  page << " | ";
  if (property.required) {
    page << "required";
  } else if (property.readOnly) {
    page << "read only";
  } else if (!property.fallback.empty()) {
    page << "`" << property.fallback << "`";
  }
  page << " | " << property.help;
  for (const schema::Choice& choice : property.choices) {
    page << "<br>`" << choice.word << "`: " << choice.help;
  }
  page << " |\n";
  if (property.type == schema::ValueType::Struct) {
    for (const schema::PropertySpec& member : property.members()) {
      writeProperty(page, member, name + ".");
    }
  }
}

void writeProperties(std::ostream& page, std::span<const schema::PropertySpec> properties,
                     const schema::PropertySpec* anyField = nullptr) {
  if (properties.empty() && anyField == nullptr) {
    return;
  }
  page << "\n| Name | Value | Default | Meaning |\n|---|---|---|---|\n";
  for (const schema::PropertySpec& property : properties) {
    writeProperty(page, property);
  }
  if (anyField != nullptr) {
    writeProperty(page, *anyField);
  }
}

void writeNames(std::ostream& page, std::string_view lead, const std::vector<std::string_view>& names,
                std::string_view conjunction = "and") {
  std::vector<std::string> quoted;
  quoted.reserve(names.size());
  for (const std::string_view name : names) {
    quoted.push_back(name.empty() ? "blocks of any name" : "`" + std::string(name) + "`");
  }
  if (!quoted.empty()) {
    page << " " << lead << " " << listOf(quoted, conjunction) << ".";
  }
}

void writeBlock(std::ostream& page, const schema::BlockSpec& block, const std::string& title) {
  page << (block.isRoot ? "\n## " : "\n### ") << title << "\n\n" << block.help;
  std::vector<std::string_view> children;
  for (const schema::BlockType child : block.children) {
    children.push_back(schema::blockSpec(child).name);
  }
  writeNames(page, "It holds", children);
  if (!block.former.empty()) {
    writeNames(page, "It also loads as", {block.former});
  }
  if (block.label != schema::LabelRole::Unused) {
    page << "\n\n**Label.** " << block.labelHelp;
  }
  page << "\n";
  writeProperties(page, block.properties, block.anyField);
}

std::string blocksPage(std::initializer_list<schema::BlockType> roots) {
  std::vector<const schema::BlockSpec*> blocks;
  for (const schema::BlockType root : roots) {
    const std::vector<const schema::BlockSpec*> under = blocksUnder(root);
    blocks.insert(blocks.end(), under.begin(), under.end());
  }
  std::ranges::sort(blocks, {}, &schema::BlockSpec::type);
  blocks.erase(std::unique(blocks.begin(), blocks.end()), blocks.end());
  // A block that is borrowed from an earlier format goes last, so that the page opens with its root.
  std::ranges::rotate(blocks, std::ranges::find_if(blocks, &schema::BlockSpec::isRoot));

  std::ostringstream page;
  for (const schema::BlockSpec* block : blocks) {
    const std::string name(block->name.empty() ? "A block of any name" : block->name);
    writeBlock(page, *block, name);
    // Components and data types have a page of their own.
    if (block->variants.builtIn == nullptr || block->type == schema::BlockType::Component ||
        block->variants.property == "type") {
      continue;
    }
    for (const schema::BlockSpec& variant : block->variants.builtIn()) {
      const bool hasValue = block->variants.by != schema::ChosenBy::Presence;
      writeBlock(page, variant,
                 name + ", with " + std::string(block->variants.property) +
                     (hasValue ? " " + std::string(variant.variant) : ""));
    }
  }
  return page.str();
}

std::string componentsPage() {
  std::ostringstream page;
  page << "\nThe table matches the engine at commit `" << schema::engineRevision()
       << "`.\n\n## Curves\n\nA curve is a struct of these members.\n";
  writeProperties(page, schema::curveMembers());
  page << "\n## Components\n";
  for (const schema::BlockSpec& component : schema::builtInComponents()) {
    const schema::ComponentTraits& traits = *component.component;
    if (traits.internal) {
      continue;
    }
    page << "\n### " << component.variant << "\n\n" << component.help;
    if (!traits.space.empty()) {
      page << " For " << traits.space << " nodes.";
    }
    writeNames(page, "It needs", traits.needs);
    writeNames(page, "It needs", traits.needsOneOf, "or");
    writeNames(page, "It cannot stand beside", traits.excludes, "or");
    if (!component.former.empty()) {
      writeNames(page, "It also loads as", {component.former});
    }
    page << "\n";
    writeProperties(page, component.properties.subspan(
                              schema::blockSpec(schema::BlockType::Component).properties.size()));
  }
  page << "\n## Effects\n\nEach is a `typeID` of render2d.PostProcess, with the names that its `parameters` "
          "take.\n";
  for (const schema::BlockSpec& effect : schema::builtInEffects()) {
    page << "\n### " << effect.variant << "\n\n" << effect.help << "\n";
    writeProperties(page, effect.properties);
  }
  page << "\n## Data types\n";
  for (const schema::BlockSpec& type : schema::builtInRowTypes()) {
    page << "\n### " << type.variant << "\n\n" << type.help << "\n";
    writeProperties(page, type.properties);
  }
  return page.str();
}

void checkPage(const std::string& name, const std::string& generated) {
  const std::string path = AETEXT_SOURCE_DIR "/docs/" + name;
  std::ostringstream contents;
  contents << std::ifstream(path).rdbuf();
  const std::string page = contents.str();
  INFO(name << " is out of date. Run this test with AETEXT_UPDATE_DOCS=1.");
  REQUIRE(page.find(generatedMark) != std::string::npos);
  const std::string wanted = page.substr(0, page.find(generatedMark) + generatedMark.size()) + generated;
  if (std::getenv("AETEXT_UPDATE_DOCS") != nullptr) {
    std::ofstream(path, std::ios::binary) << wanted;
  } else {
    CHECK((page == wanted));
  }
}

} // namespace

TEST_CASE("The reference pages are current") {
  checkPage("diagnostics.md", diagnosticsPage());
  checkPage("format.md", blocksPage({schema::BlockType::Controller, schema::BlockType::Anim}));
  checkPage("formats/scenes.md", blocksPage({schema::BlockType::Scene, schema::BlockType::Prefab}));
  checkPage("formats/project.md", blocksPage({schema::BlockType::Project}));
  checkPage("formats/assets.md", blocksPage({schema::BlockType::Meta, schema::BlockType::Material,
                                             schema::BlockType::Data, schema::BlockType::Table}));
  checkPage("formats/tests.md", blocksPage({schema::BlockType::Tests}));
  checkPage("formats/components.md", componentsPage());
}
