// Decides which candidates belong at the cursor. The other files of this folder supply them.

#include "features/completion/completion.hpp"

#include "features/completion/ids.hpp"
#include "features/completion/names.hpp"
#include "features/completion/structure.hpp"
#include "features/completion/tracks.hpp"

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
  default:
    break;
  }
}

void offerValues(const CompletionSite& site, const schema::PropertySpec& property) {
  using schema::ValueType;
  if (site.cursor.inList) {
    offerListItems(site, property);
  } else if (property.type == ValueType::StateName) {
    offerStates(site);
  } else if (property.type == ValueType::Choice) {
    offerChoices(site, property);
  } else if (property.type == ValueType::PropertyPath) {
    offerProps(site);
  } else if (property.type == ValueType::EventName) {
    offerEvents(site);
  } else {
    offerStartingValues(site, property);
  }
}

void offerCandidates(const CompletionSite& site) {
  const Cursor& cursor = site.cursor;
  if (const auto kind = assetKindAt(cursor); kind && site.game != nullptr) {
    offerAssets(site, *kind);
  } else if (wantsNodeId(cursor)) {
    offerNodeIds(site);
  } else if (cursor.slot == Slot::Root) {
    offerBlocks(site, std::nullopt);
  } else if (cursor.spec == nullptr) {
    return;
  } else if (cursor.slot == Slot::Head) {
    offerProperties(site, schema::Place::Attribute);
  } else if (cursor.slot == Slot::Body) {
    offerBlocks(site, cursor.spec->type);
    offerProperties(site, schema::Place::Field);
  } else if (cursor.slot == Slot::Label) {
    offerLabels(site);
  } else if (cursor.slot == Slot::Value && cursor.property != nullptr) {
    offerValues(site, *cursor.property);
  }
}

} // namespace

std::vector<CompletionItem> complete(const Workspace& workspace, const SourceFile& file, Offset offset,
                                     CompletionCause cause) {
  const project::Project* game = workspace.projectOf(file);
  if (file.document() == nullptr) {
    return game != nullptr ? completeInScript(*game, file, offset) : std::vector<CompletionItem>();
  }
  Cursor cursor = cursorAt(*file.document(), offset);
  if (cause == CompletionCause::Space && (cursor.slot == Slot::Body || cursor.slot == Slot::Root)) {
    return {};
  }
  if (assetKindAt(cursor) || wantsNodeId(cursor)) {
    cursor.word.prefix = nameTypedForId(file.text(), cursor);
  }
  CompletionList list(file.text().bytes(), cursor.word);
  offerCandidates({game, file, *file.document(), cursor, list});
  return list.take();
}

} // namespace aetext::features
