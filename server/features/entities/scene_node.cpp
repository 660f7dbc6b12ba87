#include "features/entities/scene_node.hpp"

#include "base/paths.hpp"
#include "base/strings.hpp"
#include "features/edits/text_edits.hpp"
#include "features/entities/node_naming.hpp"
#include "features/entities/node_sites.hpp"
#include "features/entities/script_mentions.hpp"
#include "features/markdown.hpp"
#include "features/tree_queries.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

class SceneNodeEntity : public Entity {
public:
  SceneNodeEntity(const Origin& origin, ChosenNodes chosen)
      : Entity(origin, origin.game->world()[chosen.nodes.front()].name), world_(origin.game->world()),
        directory_(origin.game->nodes()), chosen_(std::move(chosen)) {}

  std::string describe() const override {
    const project::WorldNode& node = world_[chosen_.nodes.front()];
    if (lacksItsPrefab()) {
      return "An instance whose prefab cannot be used";
    }
    const auto describeComponent = [](const project::Component& component) {
      return escapeMarkdown(component.name);
    };
    return boldName(name()) + (chosen_.blocks.front()->prefab ? ", an instance of " : ", a node in ") +
           escapeMarkdown(fileNameOf(*node.path)) +
           countedList(node.components, "component", describeComponent);
  }

  std::vector<Declaration> declarations() const override {
    if (chosen_.innerId) {
      return {{origin_.file.path(), *chosen_.innerId, *chosen_.innerId}};
    }
    std::vector<Declaration> found;
    found.reserve(chosen_.blocks.size());
    for (const project::SceneNode* block : chosen_.blocks) {
      found.push_back({directory_.pathOf(*block), block->span, block->span});
    }
    return found;
  }

  std::vector<Mention> mentions(Reach reach) const override {
    std::vector<Mention> found = mentionsInPaths(origin_, reach, naming().presentSteps()).mentions;
    for (const project::SceneNode* block : naming().blocks()) {
      if (block->nameSpan) {
        found.push_back({{directory_.pathOf(*block), *block->nameSpan}, MentionRole::Declaration});
      }
    }
    for (const project::NameOverride& each : naming().overrides()) {
      found.push_back({{directory_.pathOf(*each.instance), each.change->wordSpan}});
    }
    origin_.visitScenes(reach, [&](const SourceFile& scene) { addIdsAndKeys(scene, found); });
    return found;
  }

  std::vector<Mention> mentionsToRename(std::string_view newName) const override {
    const NewSteps steps = naming().stepsAfter(std::string(newName));
    std::vector<Mention> found = mentionsInPaths(origin_, Reach::Workspace, steps).mentions;
    std::map<std::string, std::shared_ptr<const SourceFile>> files;
    const auto write = [&](const std::string& path, Span inBlock, std::string_view attribute) {
      std::shared_ptr<const SourceFile>& file = files[path];
      file = file ? file : origin_.open(path);
      found.push_back(settingOf(file.get(), {path, inBlock}, attribute, newName));
    };
    for (const project::SceneNode* block : naming().blocks()) {
      write(directory_.pathOf(*block), block->span, "name");
    }
    for (const project::NameOverride& each : naming().overrides()) {
      write(directory_.pathOf(*each.instance), each.change->wordSpan, "value");
    }
    origin_.visitScenes(Reach::Workspace, [&](const SourceFile& scene) { addIdleOverrides(scene, found); });
    return found;
  }

  std::string whyNotRenamed() const override {
    return lacksItsPrefab() ? "An instance has its name from its prefab, and this one's cannot be used." : "";
  }

  std::string objectionTo(std::string_view newName) const override {
    if (newName.find('/') != std::string_view::npos || newName == "." || newName == "..") {
      return R"(No path could lead to a node whose name holds a "/", or is "." or "..".)";
    }
    if (const project::WorldNode* sibling = naming().siblingCalled(newName)) {
      return fmt::format("The name {} is already taken by a sibling in {}.", inQuotes(newName),
                         fileNameOf(*sibling->path));
    }
    return {};
  }

  std::vector<std::string> renameNotices() const override {
    using project::FileRole;
    std::vector<std::string> notices =
        noticesOnHiddenMentions(origin_, {FileRole::Scene, FileRole::Controller, FileRole::Clip});
    for (const auto kind : {project::NameKind::NodePath, project::NameKind::NodeName}) {
      for (std::string& notice : noticesOnScripts(origin_, kind, "node")) {
        if (std::ranges::count(notices, notice) == 0) {
          notices.push_back(std::move(notice));
        }
      }
    }
    const PathMentions paths = mentionsInPaths(origin_, Reach::Workspace, naming().presentSteps());
    for (const std::string& path : paths.obscure) {
      notices.push_back(
          fmt::format("{} has a path with an escaped \"/\", so check it by hand.", fileNameOf(path)));
    }
    if (world_.gaveUpAt() != project::noNode) {
      notices.emplace_back(
          "There are too many prefab instances to expand them all, so some may keep the old name.");
    }
    if (chosen_.blocks.size() > 1) {
      notices.push_back(
          fmt::format("The path leads to {} nodes, and all of them are renamed.", chosen_.blocks.size()));
    } else if (chosen_.blocks.front()->prefab && !naming().blocks().empty()) {
      notices.push_back(fmt::format("The name comes from {}, so all its instances get the new one.",
                                    fileNameOf(directory_.pathOf(*naming().blocks().front()))));
    }
    return notices;
  }

private:
  const NodeNaming& naming() const {
    return naming_ ? *naming_ : naming_.emplace(*origin_.game, chosen_.nodes, name());
  }

  bool lacksItsPrefab() const {
    return std::ranges::any_of(chosen_.nodes, [&](project::NodeIndex node) {
      const project::SceneNode* writer = world_[node].written;
      return writer == nullptr || writer->prefab.has_value();
    });
  }

  /// Gives the name to an attribute of the block around `place`, which may be absent, or no string.
  static Mention settingOf(const SourceFile* file, const Location& place, std::string_view attribute,
                           std::string_view newName) {
    const syntax::Block block =
        file != nullptr ? surroundingsAt(file->document()->tree(), place.span.start).block : syntax::Block();
    const syntax::Node value = block.attribute(attribute).value();
    if (!block || value.is(syntax::Kind::String)) {
      return {{place.path, block ? syntax::wordSpan(value) : place.span}};
    }
    TextEdit edit = setAttribute(block, attribute, syntax::quote(newName));
    return {.place = {place.path, edit.span}, .replacement = std::move(edit.text)};
  }

  /// An override that is switched off would bring the old name back once it is switched on.
  void addIdleOverrides(const SourceFile& scene, std::vector<Mention>& found) const {
    const NodeLookup lookup(origin_.game, scene);
    visitNodeSites(scene.document()->tree(), {0, scene.text().size()}, [&](const NodeSite& site) {
      const syntax::Node value = overriddenNameIn(site.block);
      if (!site.block.attribute("orphan") || !value.is(syntax::Kind::String) ||
          syntax::wordValue(value) != name()) {
        return;
      }
      const project::NodeIndex node = lookup.nodeAt(lookup.addressOf(site));
      if (node != project::noNode && std::ranges::count(naming().blocks(), world_[node].written) > 0) {
        found.push_back({{scene.path(), syntax::wordSpan(value)}});
      }
    });
  }

  void addIdsAndKeys(const SourceFile& scene, std::vector<Mention>& found) const {
    const NodeLookup lookup(origin_.game, scene);
    if (lookup.directory() == nullptr) {
      return;
    }
    const std::set<const project::SceneNode*> blocks(chosen_.blocks.begin(), chosen_.blocks.end());
    const auto isChosen = [&](const project::SceneNode* block) { return blocks.contains(block); };
    visitNodeSites(scene.document()->tree(), {0, scene.text().size()}, [&](const NodeSite& site) {
      const project::SceneNode* block = directory_.blockAt(lookup.addressOf(site));
      if (block == nullptr) {
        return;
      }
      // An instance stands for its prefab's root, but its label declares an id of its own.
      const bool isLabel = site.kind == NodeSiteKind::Label;
      if (isLabel ? isChosen(block) : std::ranges::any_of(directory_.rootChainOf(*block), isChosen)) {
        const bool declares = isLabel || site.kind == NodeSiteKind::InnerId;
        found.push_back({{scene.path(), syntax::wordSpan(site.token)},
                         declares ? MentionRole::Declaration : MentionRole::Use});
      }
    });
  }

  const project::World& world_;
  const project::NodeDirectory& directory_;
  ChosenNodes chosen_;
  mutable std::optional<NodeNaming> naming_;
};

} // namespace

std::unique_ptr<const Entity> sceneNodeEntity(const Origin& origin, ChosenNodes chosen) {
  return std::make_unique<SceneNodeEntity>(origin, std::move(chosen));
}

} // namespace aetext::features
