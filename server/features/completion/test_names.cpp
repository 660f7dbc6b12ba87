#include "features/completion/test_names.hpp"

#include "base/paths.hpp"
#include "features/completion/names.hpp"
#include "features/completion/structure.hpp"
#include "features/completion/tracks.hpp"
#include "features/completion/values.hpp"
#include "project/project.hpp"
#include "project/tests/suite_loader.hpp"

namespace aetext::features {
namespace {

void offerControllerPaths(const CompletionSite& site) {
  for (const project::Asset& asset : site.game->assets().all()) {
    if (asset.kind != schema::AssetKind::Controller || asset.path.empty()) {
      continue;
    }
    if (CompletionItem* item =
            site.list.offerWord(wayFrom(parentOf(site.file.path()), asset.path), CompletionKind::Asset)) {
      item->help = "The controller, by its path from this file's folder.";
    }
  }
}

/// `site` has the controller for its file.
void offerTestedNames(const CompletionSite& site, schema::Referent referent) {
  const Cursor& cursor = site.cursor;
  if (referent == schema::Referent::State) {
    const bool takesAny = cursor.slot == Slot::Value && cursor.pair.name() == "from" && !cursor.container;
    (takesAny ? offerSources : offerStates)(site);
  } else if (referent == schema::Referent::Param) {
    offerParams(site, cursor.spec->type == schema::BlockType::PressStep
                          ? std::optional(language::ParamKind::Trigger)
                          : std::nullopt);
  } else if (referent == schema::Referent::NodePath) {
    offerNodePaths(site);
  } else if (referent == schema::Referent::Property) {
    offerProps(site);
  } else if (cursor.slot == Slot::Value) {
    offerLiterals(site, *cursor.property);
  }
}

} // namespace

bool offerFromTestedController(const CompletionSite& site) {
  const Cursor& cursor = site.cursor;
  const bool atValue = cursor.slot == Slot::Value && cursor.property != nullptr;
  if (!project::holdsTests(site.file) || cursor.spec == nullptr || (!atValue && cursor.slot != Slot::Label)) {
    return false;
  }
  const schema::Referent referent = atValue ? cursor.property->referent() : referentOf(cursor.spec->label);
  if (referent == schema::Referent::Asset) {
    const bool takesPath = site.game != nullptr && !cursor.word.lead.starts_with("asset(");
    if (takesPath) {
      offerControllerPaths(site);
    }
    return takesPath && cursor.word.quotes != Quotes::None;
  }
  if (referent == schema::Referent::Event) {
    offerEvents(site);
  } else if (const auto file = project::testedController(site.workspace, site.file)) {
    const project::Project* game = site.workspace.projectOf(*file);
    offerTestedNames({site.workspace, game, *file, *file->document(), site.catalog, cursor, site.list},
                     referent);
  } else if (atValue && referent == schema::Referent::None) {
    return false;
  }
  // Its label may be left out.
  if (!atValue && cursor.spec->type == schema::BlockType::ExpectStep) {
    offerProperties(site, schema::Place::Attribute);
  }
  return true;
}

} // namespace aetext::features
