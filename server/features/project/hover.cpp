#include "features/project/hover.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/markdown.hpp"
#include "features/phrases.hpp"
#include "features/project/script_symbols.hpp"
#include "features/project/targets.hpp"
#include "project/pictures.hpp"
#include "project/scenes/components.hpp"

#include <aetext/parser/literals.hpp>

namespace aetext::features {
namespace {

constexpr std::size_t maxHoverLines = 12;

/// A heading with a count, and the first few `items` as a list.
template <typename Item, typename Describe>
std::string countedList(const std::vector<Item>& items, std::string_view noun, const Describe& describeItem) {
  std::string markdown = "\n\n" + countOf(items.size(), noun);
  for (std::size_t index = 0; index < std::min(items.size(), maxHoverLines); ++index) {
    markdown += "\n- " + describeItem(items[index]);
  }
  return items.size() > maxHoverLines ? markdown + "\n- …" : markdown;
}

std::string clipSummary(const language::Clip& clip) {
  const auto describeTrack = [](const language::Track& track) {
    const std::string node = track.target.empty() ? "" : escapeMarkdown(track.target) + ": ";
    const bool isFrames = track.origin == language::TrackOrigin::FrameSprites;
    return node + escapeMarkdown(track.prop) + ", " + countOf(track.keys.size(), isFrames ? "frame" : "key");
  };
  const auto describeEvent = [](const language::Event& event) {
    return escapeMarkdown(event.name) + (event.time ? " at " + syntax::formatNumber(*event.time) + " s" : "");
  };
  const std::string length = clip.length ? syntax::formatNumber(*clip.length) + " s" : "No length";
  return "\n\n" + length + ", `" + std::string(language::wordFor(clip.loop)) + "`" +
         countedList(clip.tracks, "track", describeTrack) + countedList(clip.events, "event", describeEvent);
}

std::string controllerSummary(const project::ControllerFacts& controller) {
  const auto describeName = [](const auto& declaration) { return escapeMarkdown(declaration.name); };
  return countedList(controller.states, "state", describeName) +
         countedList(controller.params, "param", describeName);
}

std::string spritePicture(const Workspace& workspace, const project::Asset& sprite) {
  // VS Code shows no larger picture.
  constexpr std::size_t maxUriSize = 60'000;
  project::SpriteCutter cutter(workspace.disk());
  for (int side = 128; side > 0; side /= 2) {
    const auto picture = cutter.cut(sprite, side, side);
    if (!picture) {
      break;
    }
    if (const std::string uri = project::dataUriOf(*picture); uri.size() <= maxUriSize) {
      return "\n\n![sprite](" + uri + ")\n\n" + std::to_string(picture->width) + " × " +
             std::to_string(picture->height) + " pixels";
    }
  }
  return {};
}

std::string assetHelp(const Workspace& workspace, const project::Project& game, const SourceFile& from,
                      const project::Asset& asset) {
  const std::string place = asset.path.empty()
                                ? "built into the engine"
                                : "in " + escapeMarkdown(relativeTo(parentOf(asset.path), game.root()));
  std::string markdown =
      boldName(asset.name()) + ", " + std::string(project::describe(asset.kind)) + " " + place;
  if (const auto clip = workspace.findClip(from, asset.id)) {
    markdown += clipSummary(*clip->document()->clip());
  } else if (const project::ControllerFacts* controller = game.findController(asset.id)) {
    markdown += controllerSummary(*controller);
  }
  return markdown + spritePicture(workspace, asset);
}

std::string eventHelp(const project::EventDeclaration& event) {
  return boldName(event.name) + ", an event " +
         (event.span.empty() ? "built into the engine" : "declared in project.aego") +
         "\n\nPayload: " + escapeMarkdown(event.payload);
}

std::string nodeHelp(const project::WorldNode& node) {
  const auto describeComponent = [](const project::Component& component) {
    return escapeMarkdown(component.name);
  };
  return boldName(node.name) + ", a node in " + escapeMarkdown(fileNameOf(*node.path)) +
         countedList(node.components, "component", describeComponent);
}

std::optional<Hover> hoverInScript(const Workspace& workspace, const project::Project& game,
                                   const ScriptSymbol& named) {
  for (const project::Asset* asset : named.controllers) {
    const auto controller = declarationIn(game, *asset, named.symbol) ? workspace.file(asset->path) : nullptr;
    if (controller) {
      const std::string origin =
          (named.sure ? "\n\nIn " : "\n\nPerhaps this one, in ") + escapeMarkdown(asset->name());
      return Hover{named.span, symbolHelp(*controller->document(), named.symbol) + origin};
    }
  }
  return std::nullopt;
}

std::optional<Hover> hoverInProject(const Workspace& workspace, const project::Project& game,
                                    const SourceFile& file, Offset offset) {
  if (const auto id = assetIdAt(file, offset)) {
    if (const project::Asset* asset = game.assets().find(id->target)) {
      return Hover{id->span, assetHelp(workspace, game, file, *asset)};
    }
  } else if (const auto name = eventNameAt(file, offset)) {
    if (const project::EventDeclaration* event = game.findEvent(name->target)) {
      return Hover{name->span, eventHelp(*event)};
    }
  } else if (const auto path = nodePathAt(file, offset)) {
    if (const auto nodes = nodesAtPath(game, file, path->target); !nodes.empty()) {
      return Hover{path->span, nodeHelp(game.world()[nodes.front()])};
    }
  } else if (const auto named = scriptSymbolAt(game, file, offset)) {
    return hoverInScript(workspace, game, *named);
  }
  return std::nullopt;
}

std::optional<Hover> hoverOnNodeId(const SourceFile& file, const Named<std::string>& id) {
  for (const project::NodeDeclaration& node : project::nodeDeclarations(file.document()->tree())) {
    if (node.id == id.target && node.span != id.span) {
      const std::string line = std::to_string(file.text().lineOf(node.span.start) + 1);
      return Hover{id.span, (node.name.empty() ? "Part of a prefab instance" : boldName(node.name)) +
                                ", the node on line " + line};
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<Hover> hover(const Workspace& workspace, const SourceFile& file, Offset offset) {
  if (const auto id = nodeIdAt(file, offset)) {
    return hoverOnNodeId(file, *id);
  }
  const project::Project* game = workspace.projectOf(file);
  if (auto found = game != nullptr ? hoverInProject(workspace, *game, file, offset) : std::nullopt) {
    return found;
  }
  return file.document() != nullptr ? hover(*file.document(), offset) : std::nullopt;
}

} // namespace aetext::features
