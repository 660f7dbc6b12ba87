#include "project/scenes/figure.hpp"

#include "project/project.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/scene_values.hpp"

namespace aetext::project {
namespace {

struct FigureField {
  std::string_view component;
  std::string_view name;
  language::KeyValue FigureNode::*value;
};

constexpr std::string_view spriteRendererName = "engine.SpriteRenderer";
constexpr std::string_view hitboxName = "gameplay.Hitbox2D";

constexpr FigureField figureFields[] = {
    {transformName, "position", &FigureNode::position},
    {transformName, "rotation", &FigureNode::rotation},
    {transformName, "scale", &FigureNode::scale},
    {spriteRendererName, "sprite", &FigureNode::sprite},
    {spriteRendererName, "layer", &FigureNode::layer},
    {spriteRendererName, "order", &FigureNode::order},
    {spriteRendererName, "tint", &FigureNode::tint},
    {spriteRendererName, "origin", &FigureNode::origin},
    {spriteRendererName, "size", &FigureNode::size},
    {spriteRendererName, "flipX", &FigureNode::flipX},
    {spriteRendererName, "flipY", &FigureNode::flipY},
    {spriteRendererName, "blend", &FigureNode::blend},
    {hitboxName, "area", &FigureNode::area},
    {hitboxName, "active", &FigureNode::active},
};

language::PropertyPath propertyOfField(const FigureField& field) {
  return {std::string(field.component), std::string(field.name), std::nullopt};
}

void readFigureValues(const Project& project, NodeIndex index, FigureNode& node) {
  for (const FigureField& field : figureFields) {
    if (const auto scene =
            sceneValueOf(project, index, propertyOfField(field), language::TrackKind::Unknown)) {
      node.*field.value = scene->value;
    }
  }
}

bool isShownInFigure(const WorldNode& node) {
  bool enabled = node.written == nullptr || node.written->enabled;
  for (const InstanceChange* change : node.overrides) {
    enabled = change->subject == "node.enabled" ? change->valueText != "false" : enabled;
  }
  return enabled && !node.is3d;
}

} // namespace

language::KeyValue* FigureNode::valueOf(const language::PropertyPath& property) {
  for (const FigureField& field : figureFields) {
    if (field.name == property.field && property.overlaps(propertyOfField(field))) {
      return &(this->*field.value);
    }
  }
  return nullptr;
}

Figure loadFigure(const Project& project, NodeIndex root) {
  const World& world = project.world();
  if (root == noNode || world[root].uncertain || world[root].is3d) {
    return {};
  }
  Figure figure(1);
  std::vector<NodeIndex> nodes = {root};
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    readFigureValues(project, nodes[place], figure[place]);
    const std::string prefix = place == 0 ? "" : figure[place].path + '/';
    for (const WorldChild& child : world[nodes[place]].children) {
      if (nodes.size() < mostFigureNodes && isShownInFigure(world[child.node])) {
        nodes.push_back(child.node);
        figure.push_back({prefix + child.name, place});
      }
    }
  }
  return figure;
}

} // namespace aetext::project
