// Decides which candidates belong at the cursor. The other files of this folder supply them.

#include "features/completion/completion.hpp"

#include "features/completion/components.hpp"
#include "features/completion/effects.hpp"
#include "features/completion/ids.hpp"
#include "features/completion/names.hpp"
#include "features/completion/nodes.hpp"
#include "features/completion/overrides.hpp"
#include "features/completion/settings.hpp"
#include "features/completion/structure.hpp"
#include "features/completion/test_names.hpp"
#include "features/completion/tracks.hpp"
#include "features/completion/values.hpp"
#include "features/schema_help.hpp"

namespace aetext::features {
namespace {

void offerLabels(const CompletionSite& site) {
  using schema::LabelRole;
  switch (site.cursor.spec->label) {
  case LabelRole::SourceState:
    offerSources(site);
    break;
  case LabelRole::ParamUse:
    offerParams(site);
    break;
  case LabelRole::DeclaresState:
    offerUndeclared(site, language::SymbolKind::State);
    break;
  case LabelRole::DeclaresParam:
    offerUndeclared(site, language::SymbolKind::Param);
    break;
  case LabelRole::NodePath:
    offerNodePaths(site);
    // The label may be left out.
    offerProperties(site, schema::Place::Attribute);
    break;
  case LabelRole::DeclaresNode:
    offerFreshId(site);
    break;
  case LabelRole::ComponentName:
    offerComponents(site);
    break;
  case LabelRole::ScriptName:
    offerScripts(site);
    break;
  default:
    break;
  }
}

/// For a value that stands for something else, or one item of a list of such.
void offerReferents(const CompletionSite& site, const schema::PropertySpec& property) {
  using schema::ValueType;
  switch (property.type) {
  case ValueType::StateName:
    return offerStates(site);
  case ValueType::EventName:
    return offerEvents(site);
  case ValueType::PropertyPath:
    return offerProps(site);
  case ValueType::OverridePath:
    return offerOverrideProps(site);
  case ValueType::OwnerName:
    return offerOwners(site);
  case ValueType::DataTypeName:
    return offerDataTypes(site);
  case ValueType::AssetId:
  case ValueType::NodeId:
    return offerFreshId(site);
  case ValueType::ActionName:
  case ValueType::ContextName:
  case ValueType::LayerName:
    return offerSettingsNames(site, property);
  case ValueType::LayerIndex:
  case ValueType::LayerMask:
    return offerLayerNumbers(site, property);
  case ValueType::Binding:
  case ValueType::KeyName:
    return offerControls(site, property);
  case ValueType::ShaderKeyword:
    return offerShaderKeywords(site);
  default:
    return offerLiterals(site, property);
  }
}

void offerValues(const CompletionSite& site, const schema::PropertySpec& property) {
  const Cursor& cursor = site.cursor;
  if (cursor.spec->type == schema::BlockType::Meta && property.name == "importer") {
    offerImporters(site);
  } else if (cursor.spec->type == schema::BlockType::Project && property.name == "icon") {
    offerIconPaths(site);
  } else if (offerEffectsAndParams(site, property)) {
    return;
  } else if (isAtItemOf(cursor, property) || (!property.isList && !cursor.container)) {
    offerReferents(site, property);
  } else {
    offerLiterals(site, property);
  }
}

void offerMembers(const CompletionSite& site) {
  offerBlocks(site);
  offerProperties(site, schema::Place::Field);
  offerComponentBlocks(site);
  if (site.cursor.spec->fieldNames == schema::Referent::Layer) {
    offerCollisionRules(site);
  }
}

void offerCandidates(const CompletionSite& site) {
  const Cursor& cursor = site.cursor;
  if (const auto kind = assetKindAt(cursor); kind && site.game != nullptr) {
    offerAssets(site, *kind);
  } else if (wantsNodeId(cursor)) {
    offerNodeIds(site);
  } else if (wantsNodeKey(cursor)) {
    offerNodeKeys(site);
  } else if (cursor.slot == Slot::Root) {
    offerRoots(site);
  } else if (cursor.spec == nullptr) {
    return;
  } else if (cursor.slot == Slot::Head) {
    offerProperties(site, schema::Place::Attribute);
  } else if (cursor.slot == Slot::Body) {
    offerMembers(site);
  } else if (cursor.slot == Slot::Label) {
    offerLabels(site);
  } else if (cursor.slot == Slot::Member && cursor.property != nullptr) {
    offerStructMembers(site);
  } else if (cursor.slot == Slot::Value && cursor.property != nullptr) {
    offerValues(site, rowToFill(site, *cursor.property).row);
  }
}

} // namespace

std::vector<CompletionItem> complete(const Workspace& workspace, const SourceFile& file, Offset offset,
                                     CompletionCause cause) {
  const project::Project* game = workspace.projectOf(file);
  if (file.document() == nullptr) {
    return game != nullptr ? completeInScript(*game, file, offset) : std::vector<CompletionItem>();
  }
  const schema::Catalog catalog = catalogFor(workspace, file);
  Cursor cursor = cursorAt(*file.document(), offset, catalog);
  const bool isBetweenMembers =
      cursor.slot == Slot::Body || cursor.slot == Slot::Root || cursor.slot == Slot::Member;
  if (cause == CompletionCause::Space && isBetweenMembers) {
    return {};
  }
  if (assetKindAt(cursor) || wantsNodeId(cursor) || wantsNodeKey(cursor)) {
    cursor.word.prefix = nameTypedForId(file.text(), cursor);
  } else if (cursor.slot == Slot::Value && cursor.property != nullptr &&
             cursor.property->type == schema::ValueType::Binding) {
    narrowToControl(file.text(), cursor.word);
  }
  CompletionList list(file.text().bytes(), cursor.word);
  const CompletionSite site{workspace, game, file, *file.document(), catalog, cursor, list};
  if (!offerFromTestedController(site)) {
    offerCandidates(site);
  }
  return list.take();
}

} // namespace aetext::features
