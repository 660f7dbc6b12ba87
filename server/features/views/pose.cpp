#include "features/views/pose.hpp"

#include "language/clips/sampler.hpp"
#include "project/assets/pictures.hpp"
#include "project/project.hpp"
#include "schema/components.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace aetext::features {
namespace {

using project::Figure;
using project::FigureNode;

const language::Track* leadingSpriteTrack(const language::Clip& clip) {
  const language::Track* first = nullptr;
  for (const language::Track& track : clip.tracks) {
    if (!showsSprites(track) || track.keys.empty()) {
      continue;
    }
    if (language::normalNodePath(track.target).empty()) {
      return &track;
    }
    first = first != nullptr ? first : &track;
  }
  return first;
}

Extent extentOf(const language::KeyValue& value) {
  return {value.lanes[0], value.lanes[1]};
}

Placement placeWithin(const Placement& parent, const Placement& child) {
  const auto [a, b, c, d, e, f] = parent;
  return {a * child[0] + c * child[1], b * child[0] + d * child[1],     a * child[2] + c * child[3],
          b * child[2] + d * child[3], a * child[4] + c * child[5] + e, b * child[4] + d * child[5] + f};
}

Placement localPlacement(const FigureNode& node) {
  const float cosine = std::cos(node.rotation.lanes[0]);
  const float sine = std::sin(node.rotation.lanes[0]);
  const auto [wide, high] = extentOf(node.scale);
  const auto [x, y] = extentOf(node.position);
  return {cosine * wide, sine * wide, -sine * high, cosine * high, x, y};
}

bool isAdditiveBlend(const language::KeyValue& blend) {
  return schema::findComponent("engine.SpriteRenderer")->property("blend")->findChoice("additive") ==
         blend.integer;
}

/// Takes what clips write, one property after the other, and then gives the pose.
class Poser {
public:
  Poser(const project::Disk& disk, const project::Project* game, project::NodeIndex player)
      : disk_(disk), game_(game), rest_(game != nullptr ? game->figureOf(player) : Figure()),
        hasScene_(!rest_.empty()) {
    if (!hasScene_) {
      rest_.emplace_back();
    }
    nodes_ = rest_;
  }

  /// Without a scene, the tracks tell which nodes there are, and where a track ends stands for the scene.
  void assume(const std::string& path, const language::PropertyPath& property,
              const language::Sampler& keys) {
    if (hasScene_ || rest_.size() >= project::mostFigureNodes) {
      return;
    }
    const std::size_t place = addNode(path);
    if (property.field == "size" && !property.lane && rest_[place].size == language::KeyValue()) {
      rest_[place].size = keys.keys().back().value;
      nodes_[place].size = rest_[place].size;
    }
  }

  void write(const std::string& path, const language::PropertyPath& property,
             const language::KeyValue& value) {
    const std::size_t place = placeOf(path);
    language::KeyValue* target = place < nodes_.size() ? nodes_[place].valueOf(property) : nullptr;
    if (target == nullptr) {
      return;
    }
    if (property.lane) {
      target->lanes[*property.lane] = value.lanes[0];
    } else {
      *target = value;
    }
    if (target == &nodes_[place].sprite) {
      leading_ = std::min(leading_.value_or(place), place);
    }
  }

  std::optional<Pose> pose() const {
    Pose pose;
    pose.pixelsPerUnit = pixelsPerUnit();
    const std::vector<Placement> placements = placeNodes();
    for (const std::size_t place : drawingOrder()) {
      const FigureNode& node = nodes_[place];
      if (!node.sprite.asset.isNone()) {
        pose.sprites.push_back(posedSprite(node, placements[place]));
      }
      if (node.area.lanes[2] > 0 && node.area.lanes[3] > 0) {
        pose.hitboxes.push_back({node.path, placements[place], node.area.lanes, node.active.integer != 0});
      }
    }
    describeLeadingSprite(pose);
    return pose.sprites.empty() && pose.hitboxes.empty() && !leading_ ? std::nullopt : std::optional(pose);
  }

private:
  std::size_t placeOf(std::string_view path) const {
    return static_cast<std::size_t>(std::ranges::find(nodes_, path, &FigureNode::path) - nodes_.begin());
  }

  /// Also those above it, as long as there is room.
  std::size_t addNode(const std::string& path) {
    std::size_t place = 0;
    for (std::size_t end = 0; end < path.size() && nodes_.size() < project::mostFigureNodes;) {
      end = std::min(path.find('/', end + 1), path.size());
      const std::size_t parent = std::exchange(place, placeOf(path.substr(0, end)));
      if (place == nodes_.size()) {
        nodes_.push_back({path.substr(0, end), parent});
        rest_.push_back(nodes_.back());
      }
    }
    return place;
  }

  float pixelsPerUnit() const {
    return static_cast<float>(game_ != nullptr ? game_->settings().pixelsPerUnit
                                               : project::usualPixelsPerUnit);
  }

  /// From where the scene puts the root.
  std::vector<Placement> placeNodes() const {
    const auto [x, y] = extentOf(rest_[0].position);
    std::vector<Placement> placements;
    placements.reserve(nodes_.size());
    for (const FigureNode& node : nodes_) {
      const Placement parent = placements.empty() ? Placement{1, 0, 0, 1, -x, -y} : placements[node.parent];
      placements.push_back(placeWithin(parent, localPlacement(node)));
    }
    return placements;
  }

  std::vector<std::size_t> drawingOrder() const {
    std::vector<std::size_t> places(nodes_.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](std::size_t place) {
      return std::pair(nodes_[place].layer.integer, nodes_[place].order.integer);
    });
    return places;
  }

  Extent sizeOf(const FigureNode& node) const {
    const project::Asset* sprite = game_ != nullptr ? game_->assets().find(node.sprite.asset) : nullptr;
    if (extentOf(node.size) != Extent{} || sprite == nullptr || !project::hasPicture(*sprite)) {
      return extentOf(node.size);
    }
    // The picture that a client gets may be shrunk, so it does not tell the size.
    const auto [width, height] = sprite->cell
                                     ? std::pair((*sprite->cell)[2], (*sprite->cell)[3])
                                     : project::sizeOfImage(disk_, sprite->path).value_or(std::pair(0, 0));
    return {static_cast<float>(width) / pixelsPerUnit(), static_cast<float>(height) / pixelsPerUnit()};
  }

  PosedSprite posedSprite(const FigureNode& node, const Placement& placement) const {
    const auto sign = [](const language::KeyValue& flip) { return flip.integer != 0 ? -1.0F : 1.0F; };
    return {node.path,
            placeWithin(placement, {sign(node.flipX), 0, 0, sign(node.flipY), 0, 0}),
            node.sprite.asset,
            sizeOf(node),
            extentOf(node.origin),
            node.tint.lanes,
            isAdditiveBlend(node.blend)};
  }

  void describeLeadingSprite(Pose& pose) const {
    const std::size_t place = leading_.value_or(pose.sprites.empty() ? 0 : placeOf(pose.sprites[0].node));
    const FigureNode& node = nodes_[place];
    pose.sprite = node.sprite.asset;
    pose.flipX = node.flipX.integer != 0;
    pose.tint = node.tint.lanes;
    const Extent size = sizeOf(node);
    if (const Extent usual = sizeOf(rest_[place]); usual[0] > 0 && usual[1] > 0 && size != Extent{}) {
      pose.stretch = {size[0] / usual[0], size[1] / usual[1]};
    }
  }

  const project::Disk& disk_;
  const project::Project* game_;
  /// As the scene has them, and as they are now.
  Figure rest_;
  Figure nodes_;
  bool hasScene_;
  std::optional<std::size_t> leading_;
};

project::NodeIndex firstPlayerAmong(std::span<const project::NodeIndex> players) {
  return players.empty() ? project::noNode : players.front();
}

} // namespace

std::optional<Pose> poseOf(const Workspace& workspace, const SourceFile& file,
                           const language::Simulation& simulation) {
  const project::Project* game = workspace.projectOf(file);
  Poser poser(workspace.disk(), game,
              game != nullptr ? firstPlayerAmong(game->world().playersOf(game->idOfFile(file.path())))
                              : project::noNode);
  const std::vector<language::Property>& properties = simulation.rig().properties;
  for (const language::State& state : simulation.controller().states) {
    if (const language::RigClip* clip = simulation.rig().clipOf(state)) {
      for (const language::RigTrack& track : clip->tracks) {
        poser.assume(properties[track.property].node, properties[track.property].path, track.sampler);
      }
    }
  }
  for (std::size_t index = 0; index < properties.size(); ++index) {
    if (const std::optional<language::KeyValue>& value = simulation.values()[index]) {
      poser.write(properties[index].node, properties[index].path, *value);
    }
  }
  return poser.pose();
}

std::optional<Pose> poseAt(const Workspace& workspace, const SourceFile& file, float time) {
  const project::Project* game = workspace.projectOf(file);
  Poser poser(workspace.disk(), game,
              game != nullptr ? firstPlayerAmong(game->playersOfClip(file.path())) : project::noNode);
  for (const language::Track& track : file.document()->clip()->tracks) {
    if (const language::Sampler sampler(track); !sampler.keys().empty()) {
      const std::string node = language::normalNodePath(track.target);
      const auto property = language::PropertyPath::parse(track.prop);
      poser.assume(node, property, sampler);
      poser.write(node, property, sampler.at(time));
    }
  }
  return poser.pose();
}

std::optional<language::AssetId> leadingSpriteAt(const language::Clip& clip, float time) {
  const language::Track* sprites = leadingSpriteTrack(clip);
  return sprites != nullptr ? std::optional(language::Sampler(*sprites).at(time).asset) : std::nullopt;
}

} // namespace aetext::features
