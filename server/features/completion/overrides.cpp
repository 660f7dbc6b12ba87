#include "features/completion/overrides.hpp"

#include "features/completion/nodes.hpp"
#include "features/schema_help.hpp"
#include "project/scenes/components.hpp"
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
  if (item != nullptr && value && !value.span().touches(item->edit.span)) {
    FitJudge judge;
    checkValue(value, row, *site.cursor.spec, site.cursor.block, judge);
    if (!judge.fits) {
      item->otherEdits.push_back({value.span(), fittingValues(row, {}).front()});
    }
  }
  return item;
}

void offerOverrideProp(const CompletionSite& site, const std::string& prop, const schema::PropertySpec& row) {
  const syntax::Pair value = site.cursor.block.attribute("value");
  if (CompletionItem* item =
          value ? offerBesideValue(site, prop, row, value.value()) : offerWithNewValue(site, prop, row)) {
    item->detail = row.choices.empty() ? typePhrase(row) : "a choice";
    item->help = propertyHelp(row);
  }
}

void offerFieldsOf(const CompletionSite& site, std::string_view owner, const schema::BlockSpec& spec) {
  for (const schema::PropertySpec& row : spec.properties) {
    if (row.place == schema::Place::Field && !row.readOnly) {
      offerOverrideProp(site, std::string(owner) + '.' + std::string(row.name), row);
    }
  }
}

} // namespace

void offerOverrideProps(const CompletionSite& site) {
  const project::WorldNode* target = targetOfEntry(site);
  offerFieldsOf(site, project::transformName, transformSpecOf(target));
  for (const std::string_view name : schema::overridableNodeAttributes) {
    offerOverrideProp(site, "node." + std::string(name), *blockSpec(schema::BlockType::Node).property(name));
  }
  for (const std::string_view owner : ownersOn(target)) {
    if (const schema::BlockSpec* spec = schema::ownerNamed(owner, site.catalog)) {
      offerFieldsOf(site, owner, *spec);
    }
    if (owner.starts_with(project::scriptPrefix)) {
      offerOverrideProp(site, std::string(owner) + ".#enabled",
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

const schema::PropertySpec& rowToFill(const CompletionSite& site, const schema::PropertySpec& property) {
  const Cursor& cursor = site.cursor;
  if (cursor.spec->type != schema::BlockType::Override) {
    return property;
  }
  const schema::PropertySpec* row = schema::overriddenProperty(cursor.block, site.catalog);
  if (row == nullptr || (row != &property && property.type != schema::ValueType::OverrideValue)) {
    return property;
  }
  // The schema goes by the shape of the value, which is not written yet.
  const bool isTransform = row == blockSpec(schema::BlockType::Transform).property(row->name);
  return isTransform ? *transformSpecOf(targetOfEntry(site)).property(row->name) : *row;
}

} // namespace aetext::features
