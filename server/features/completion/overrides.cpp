#include "features/completion/overrides.hpp"

#include "features/completion/nodes.hpp"
#include "features/schema_help.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/scene_values.hpp"
#include "schema/value_check.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

class FitJudge : public schema::Judge {
public:
  const schema::PropertySpec* report(const schema::Fault& fault) override {
    fits = fits && fault.kind == schema::FaultKind::OutOfRange;
    return nullptr;
  }

  bool fits = true;
};

bool fitsOverride(const CompletionSite& site, syntax::Node value, const schema::PropertySpec& row) {
  FitJudge judge;
  checkValue(value, row, *site.cursor.spec, site.cursor.block, judge);
  return judge.fits;
}

/// The row, starting from what the node holds without this entry. `target` may be null.
RowToFill withPresentValue(const CompletionSite& site, const project::WorldNode* target,
                           std::string_view prop, const schema::PropertySpec& row) {
  const std::size_t dot = prop.rfind('.');
  const language::PropertyPath path{std::string(prop.substr(0, dot)), std::string(prop.substr(dot + 1))};
  const std::string_view typed = site.cursor.block.attribute("value").value().text();
  const auto text = std::make_shared<const std::string>(
      target != nullptr ? sceneTextOf(*site.game, site.game->world().indexOf(*target), path, typed) : "");
  const syntax::Tree tree("entry value=" + *text + " {}");
  RowToFill filled{row};
  if (!tree.hasErrors() && text->find('\n') == std::string::npos &&
      fitsOverride(site, tree.root().attribute("value").value(), row)) {
    filled.example = text;
    filled.row.example = *text;
  }
  return filled;
}

const schema::BlockSpec& transformSpecOf(const project::WorldNode* node) {
  return blockSpec(node != nullptr && node->is3d ? schema::BlockType::Transform3d
                                                 : schema::BlockType::Transform);
}

std::vector<std::string_view> ownersOn(const project::WorldNode* node) {
  std::vector<std::string_view> owners;
  if (node != nullptr) {
    for (const project::Component& component : node->components) {
      owners.emplace_back(component.name);
    }
    return owners;
  }
  for (const schema::BlockSpec& spec : schema::builtInComponents()) {
    if (!spec.component->internal) {
      owners.push_back(spec.variant);
    }
  }
  return owners;
}

CompletionItem* offerWithNewValue(const CompletionSite& site, const std::string& prop,
                                  schema::PropertySpec row) {
  row.name = "value";
  Snippet snippet = propertySnippet(row, {});
  const std::string lead = syntax::quote(prop) + ' ';
  snippet.plain.insert(0, lead);
  snippet.withStops.insert(0, escapeSnippet(lead));
  return site.list.offerSnippet(prop, CompletionKind::Property, std::move(snippet));
}

CompletionItem* offerBesideValue(const CompletionSite& site, const std::string& prop,
                                 const schema::PropertySpec& row, syntax::Node value) {
  CompletionItem* item = site.list.offerWord(prop, CompletionKind::Property);
  if (item != nullptr && value && !value.span().touches(item->edit.span) && !fitsOverride(site, value, row)) {
    item->otherEdits.push_back({value.span(), fittingValues(row, {}).front()});
  }
  return item;
}

void offerOverrideProp(const CompletionSite& site, const project::WorldNode* target, const std::string& prop,
                       const schema::PropertySpec& field) {
  const auto [row, example] = withPresentValue(site, target, prop, field);
  const syntax::Pair value = site.cursor.block.attribute("value");
  if (CompletionItem* item =
          value ? offerBesideValue(site, prop, row, value.value()) : offerWithNewValue(site, prop, row)) {
    item->detail = row.choices.empty() ? typePhrase(row) : "a choice";
    item->help = propertyHelp(row);
  }
}

void offerFieldsOf(const CompletionSite& site, const project::WorldNode* target, std::string_view owner,
                   const schema::BlockSpec& spec) {
  for (const schema::PropertySpec& row : spec.properties) {
    if (row.place == schema::Place::Field && !row.readOnly) {
      offerOverrideProp(site, target, std::string(owner) + '.' + std::string(row.name), row);
    }
  }
}

} // namespace

void offerOverrideProps(const CompletionSite& site) {
  const project::WorldNode* target = targetOfEntry(site);
  offerFieldsOf(site, target, project::transformName, transformSpecOf(target));
  for (const std::string_view name : schema::overridableNodeAttributes) {
    offerOverrideProp(site, target, "node." + std::string(name),
                      *blockSpec(schema::BlockType::Node).property(name));
  }
  for (const std::string_view owner : ownersOn(target)) {
    if (const schema::BlockSpec* spec = schema::ownerNamed(owner, site.catalog)) {
      offerFieldsOf(site, target, owner, *spec);
    }
    if (owner.starts_with(project::scriptPrefix)) {
      offerOverrideProp(site, target, std::string(owner) + ".#enabled",
                        *blockSpec(schema::BlockType::Script).property("enabled"));
    }
  }
}

void offerOwners(const CompletionSite& site) {
  for (const std::string_view owner : ownersOn(targetOfEntry(site))) {
    const schema::BlockSpec* spec = schema::ownerNamed(owner, site.catalog);
    CompletionItem* item = site.list.offerWord(owner, CompletionKind::Type);
    if (item != nullptr && spec != nullptr) {
      item->help = blockHelp(*spec);
    }
  }
}

RowToFill rowToFill(const CompletionSite& site, const schema::PropertySpec& property) {
  const Cursor& cursor = site.cursor;
  if (cursor.spec->type != schema::BlockType::Override) {
    return {property};
  }
  const schema::PropertySpec* row = schema::overriddenProperty(cursor.block, site.catalog);
  if (row == nullptr || (row != &property && property.type != schema::ValueType::OverrideValue)) {
    return {property};
  }
  // The schema goes by the shape of the value, which is not written yet.
  const bool isTransform = row == blockSpec(schema::BlockType::Transform).property(row->name);
  const project::WorldNode* target = targetOfEntry(site);
  return withPresentValue(site, target, syntax::wordValue(cursor.block.attribute("prop").value()),
                          isTransform ? *transformSpecOf(target).property(row->name) : *row);
}

} // namespace aetext::features
