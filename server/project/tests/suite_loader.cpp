#include "project/tests/suite_loader.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "language/tests/suite_reader.hpp"
#include "language/tests/test_checks.hpp"
#include "project/checks/check_playing.hpp"
#include "project/project.hpp"
#include "project/scenes/binding.hpp"
#include "project/scenes/scene_values.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <iterator>

namespace aetext::project {
namespace {

/// Empty if the value itself is at fault, which the file's own check reports.
std::string whyNoController(const Workspace& workspace, const SourceFile& tests, syntax::Node value) {
  if (const std::optional<AssetId> id = language::assetValue(value)) {
    if (workspace.projectOf(tests) == nullptr) {
      return "This file is in no project, so an id names nothing. Give the controller's path.";
    }
    const Asset* asset = workspace.findAsset(tests, *id);
    return asset == nullptr ? "No controller in this project has this id."
                            : asset->name() + " is no .aectrl file that can be read.";
  }
  if (!value.is(syntax::Kind::String) || !isLegible(value) || syntax::wordValue(value).empty()) {
    return {};
  }
  return tests.path().empty() ? "Save this file first: the path starts at its folder."
                              : "There is no controller at this path, which starts at this file's folder.";
}

/// Gives the property the kind and the value that it has under the first node that plays the controller.
void lookUpInScene(const Project& game, const std::string& controllerPath, language::Property& property) {
  const std::span<const NodeIndex> players = game.world().playersOf(game.idOfFile(controllerPath));
  const std::vector<PathEnd> ends =
      players.empty() ? std::vector<PathEnd>() : game.world().follow(players.first(1), property.node);
  if (ends.empty() || ends.front().node == noNode) {
    return;
  }
  const NodeIndex node = ends.front().node;
  for (const ComponentField& field : animatableFields(game, game.world()[node], property.path.component)) {
    if (field.name == property.path.field &&
        (!property.path.lane || *property.path.lane < laneCount(field.kind))) {
      property.kind = property.path.lane ? language::TrackKind::Float32 : field.kind;
      property.scene = sceneValueOf(game, node, property.path, property.kind);
    }
  }
}

language::Property propertyUnderTest(const Project* game, const LoadedSuite& loaded, const std::string& node,
                                     const std::string& prop) {
  if (const language::Index driven = loaded.rig->findProperty(node, prop); driven != language::noIndex) {
    return loaded.rig->properties[driven];
  }
  language::Property property{language::normalNodePath(node), prop, language::PropertyPath::parse(prop)};
  for (const language::Property& whole : loaded.rig->properties) {
    if (whole.node == property.node && whole.path.overlaps(property.path) && property.path.lane &&
        *property.path.lane < laneCount(whole.kind)) {
      property.kind = language::TrackKind::Float32;
    }
  }
  if (game != nullptr) {
    lookUpInScene(*game, loaded.controller->path(), property);
  }
  return property;
}

language::TestContext gatherTestContext(const Workspace& workspace, LoadedSuite& loaded) {
  const SourceFile& file = *loaded.controller;
  const Project* game = workspace.projectOf(file);
  language::TestContext context{file.document()->controller()};
  loaded.rig =
      game != nullptr ? game->rigOf(file.path(), *context.controller) : std::make_shared<language::Rig>();
  context.findProperty = [game, &loaded](const std::string& node, const std::string& prop) {
    return propertyUnderTest(game, loaded, node, prop);
  };
  if (game != nullptr) {
    context.played = loaded.played =
        statesSurelyPlayed(*game, game->idOfFile(file.path()), *context.controller);
    const FileFacts* settings = workspace.facts(game->settingsPath());
    if (settings != nullptr && settings->isWhole()) {
      context.isEvent = [game](std::string_view name) { return game->findEvent(name) != nullptr; };
    }
  }
  return context;
}

} // namespace

bool holdsTests(const SourceFile& file) {
  return file.document() != nullptr && file.document()->kind() == schema::FileKind::Tests;
}

syntax::Node controllerValueOf(const SourceFile& tests) {
  const syntax::Block root = tests.document()->tree().root();
  return language::isKnownTestFormat(root) ? root.attribute("controller").value() : syntax::Node();
}

std::string testedPathOf(const Workspace& workspace, const SourceFile& tests) {
  const syntax::Node value = controllerValueOf(tests);
  if (const std::optional<AssetId> id = language::assetValue(value)) {
    const Asset* asset = workspace.findAsset(tests, *id);
    return asset != nullptr ? asset->path : "";
  }
  const std::string path = value.is(syntax::Kind::String) ? syntax::wordValue(value) : "";
  if (path.empty() || tests.path().empty() || path.find('\0') != std::string::npos) {
    return {};
  }
  const bool isAbsolute = path.starts_with('/') || path.find(":/") == 1;
  return workspace.disk().realPath(isAbsolute ? path : joinPath(parentOf(tests.path()), path));
}

std::shared_ptr<const SourceFile> testedController(const Workspace& workspace, const SourceFile& tests) {
  const std::string path = testedPathOf(workspace, tests);
  return schema::fileKindOf(path) == schema::FileKind::Controller ? workspace.file(path) : nullptr;
}

LoadedSuite loadSuite(const Workspace& workspace, const SourceFile& tests) {
  LoadedSuite loaded;
  language::Findings findings;
  language::TestContext context;
  const syntax::Node value = controllerValueOf(tests);
  loaded.controller = testedController(workspace, tests);
  if (!loaded.controller) {
    if (std::string why = whyNoController(workspace, tests, value); !why.empty()) {
      findings.add(language::Code::BadTest, value.span(), std::move(why));
    }
  } else if (loaded.controller->document()->tree().hasErrors()) {
    findings.add(language::Code::Unchecked, value.span(),
                 language::uncheckedMessage(language::Code::BadTest, "the controller has a syntax error"));
  } else {
    context = gatherTestContext(workspace, loaded);
    if (context.controller->states.empty()) {
      findings.add(language::Code::BadTest, value.span(), "The controller has no states.");
    }
  }
  loaded.suite = language::readSuite(tests.document()->tree(), context, findings);
  loaded.diagnostics = findings.take();
  return loaded;
}

void checkAgainstController(const Workspace& workspace, const SourceFile& tests,
                            std::vector<language::Diagnostic>& diagnostics) {
  const Project* game = workspace.projectOf(tests);
  if (!tests.path().empty() && (game == nullptr || game->index().complete())) {
    std::ranges::move(loadSuite(workspace, tests).diagnostics, std::back_inserter(diagnostics));
  }
}

} // namespace aetext::project
