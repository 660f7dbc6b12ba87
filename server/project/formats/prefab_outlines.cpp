#include "project/formats/prefab_outlines.hpp"

#include "project/project.hpp"
#include "project/scenes/components.hpp"
#include "project/scenes/prefab_library.hpp"

#include <algorithm>

namespace aetext::project {
namespace {

void mixText(Digest& digest, std::string_view text) {
  digest = mixedDigest(digest, digestOf(text));
}

void mixComponents(Digest& digest, const std::vector<Component>& components) {
  for (const Component& component : components) {
    mixText(digest, component.name);
    mixText(digest, component.bodyType);
  }
}

} // namespace

void KeyedNode::apply(const OutlineChange& change) {
  const auto drop = [&](const std::string& name) {
    std::erase_if(components, [&](const Component& each) {
      return presentComponentName(each.name) == presentComponentName(name);
    });
  };
  if (change.kind == ChangeKind::RemoveComponent) {
    drop(change.subject);
  }
  for (const Component& added : change.components) {
    drop(added.name);
    components.push_back(added);
  }
  for (Component& component : components) {
    if (change.kind == ChangeKind::Override && change.subject == component.name + ".type") {
      component.setField("type", change.value, {});
    }
  }
}

void PrefabOutlines::refresh() {
  const std::uint64_t round = 1 + project_.worldRevision();
  if (round != round_) {
    round_ = round;
    fits_.clear();
    digests_.clear();
    nodeIds_.clear();
  }
}

const PrefabOutlines::Outline* PrefabOutlines::outlineOf(AssetId prefab) {
  const Asset* asset = project_.assets().find(prefab);
  return asset != nullptr && asset->kind == schema::AssetKind::Prefab ? outlineOf(asset->path) : nullptr;
}

const PrefabOutlines::Outline* PrefabOutlines::outlineOf(const std::string& path) {
  const IndexedFile* file = project_.index().find(path);
  const SceneFacts* scene = file != nullptr ? file->facts().as<SceneFacts>() : nullptr;
  if (scene == nullptr) {
    return nullptr;
  }
  Outline& outline = outlines_[path];
  if (outline.round != round_ && outline.stamp != file->stamp()) {
    outline = {.stamp = file->stamp(), .damaged = file->facts().damaged};
    // Instances use only the first node of a prefab.
    const bool isScene = schema::fileKindOf(path) == schema::FileKind::Scene;
    for (const SceneNode& node : scene->nodes) {
      if (isScene || &node == &scene->nodes.front()) {
        add(node, "", "", outline);
      }
    }
    outline.rootKey = scene->nodes.empty() ? "" : scene->nodes.front().id;
  }
  outline.round = round_;
  return &outline;
}

void PrefabOutlines::add(const SceneNode& node, const std::string& prefix, const std::string& parent,
                         Outline& outline) {
  const std::string key = prefix + node.id;
  mixText(outline.digest, parent + key + (node.is3d ? "3" : "2") + node.prefab.value_or(AssetId()).text());
  mixComponents(outline.digest, node.components);
  Written written{{node.components, node.is3d, true, parent}, node.prefab};
  outline.ids.insert(AssetId::parse(node.id).value_or(AssetId()));
  for (const InnerId& inner : node.innerIds) {
    outline.ids.insert(AssetId::parse(inner.id).value_or(AssetId()));
  }
  for (const InstanceChange& change : node.changes) {
    if (change.kind != ChangeKind::Override || change.subject.ends_with(".type")) {
      mixText(outline.digest,
              change.key + change.subject + change.valueText + std::to_string(static_cast<int>(change.kind)));
      mixComponents(outline.digest, change.components);
      written.changes[change.key].push_back(
          {change.kind, change.subject, change.valueText, change.components});
    }
    for (const SceneNode& added : change.nodes) {
      add(added, key + '/', key + '/' + change.key, outline);
    }
  }
  outline.byKey.emplace(key, std::move(written));
  if (node.prefab) {
    outline.instances.insert(*node.prefab);
    return;
  }
  for (const SceneNode& child : node.children) {
    add(child, prefix, key, outline);
  }
}

PrefabState PrefabOutlines::stateOf(AssetId prefab, const std::string& holder) {
  if (std::set<AssetId> seen;
      schema::assetKindOf(holder) == schema::AssetKind::Prefab && holds(prefab, holder, seen)) {
    return PrefabState::LeadsBack;
  }
  const Outline* outline = outlineOf(prefab);
  if (outline == nullptr) {
    return PrefabState::Unknown;
  }
  if (outline->damaged || outline->byKey.empty()) {
    return outline->damaged ? PrefabState::Damaged : PrefabState::Empty;
  }
  return fitsIn(prefab, maxInstanceDepth) ? PrefabState::Usable : PrefabState::TooDeep;
}

/// It never reads the file at `path`, which is the one being typed in.
bool PrefabOutlines::holds(AssetId prefab, const std::string& path, std::set<AssetId>& seen) {
  std::vector<AssetId> waiting{prefab};
  while (!waiting.empty()) {
    const AssetId next = waiting.back();
    waiting.pop_back();
    const Asset* asset = seen.insert(next).second ? project_.assets().find(next) : nullptr;
    if (asset != nullptr && asset->path == path) {
      return true;
    }
    if (const Outline* outline = asset != nullptr ? outlineOf(next) : nullptr) {
      waiting.insert(waiting.end(), outline->instances.begin(), outline->instances.end());
    }
  }
  return false;
}

bool PrefabOutlines::fitsIn(AssetId prefab, unsigned levels) {
  const Outline* outline = outlineOf(prefab);
  if (outline == nullptr || outline->instances.empty() || levels == 0) {
    return outline == nullptr || outline->instances.empty();
  }
  const auto [known, isNew] = fits_.try_emplace({prefab, levels});
  if (isNew) {
    known->second =
        std::ranges::all_of(outline->instances, [&](AssetId inner) { return fitsIn(inner, levels - 1); });
  }
  return known->second;
}

Digest PrefabOutlines::digestOfPrefab(AssetId prefab) {
  const auto [known, isNew] = digests_.try_emplace(prefab);
  if (const Outline* outline = isNew ? outlineOf(prefab) : nullptr) {
    known->second = mixedDigest(outline->digest, outline->damaged ? 1 : 0);
    for (const AssetId inner : outline->instances) {
      known->second = mixedDigest(known->second, digestOfPrefab(inner));
    }
  }
  return known->second;
}

const std::string& PrefabOutlines::rootKeyOf(AssetId prefab) {
  return outlineOf(prefab)->rootKey;
}

std::optional<KeyedNode> PrefabOutlines::find(AssetId prefab, std::string_view key) {
  const Outline& outline = *outlineOf(prefab);
  // The longest start of the key that this file writes. The rest leads into that instance's prefab.
  for (std::size_t length = key.size(); length != 0 && length != std::string_view::npos;
       length = key.rfind('/', length - 1)) {
    const auto found = outline.byKey.find(key.substr(0, length));
    if (found == outline.byKey.end()) {
      continue;
    }
    const Written& written = found->second;
    const bool isWritten = length == key.size();
    std::optional<KeyedNode> node = isWritten ? std::optional(written.node) : std::nullopt;
    if (written.prefab) {
      node = findInside(written, isWritten ? std::nullopt : std::optional(key.substr(length + 1)));
    }
    if (node) {
      node->parent = usualKey(outline, isWritten ? written.node.parent : found->first + '/' + node->parent);
    }
    return node;
  }
  return std::nullopt;
}

/// The root of a nested instance goes by that instance's key, and not by its own key below it.
std::string PrefabOutlines::usualKey(const Outline& outline, const std::string& key) {
  const std::size_t slash = key.rfind('/');
  const auto instance =
      slash != std::string::npos ? outline.byKey.find(key.substr(0, slash)) : outline.byKey.end();
  const Outline* inner = instance != outline.byKey.end() && instance->second.prefab
                             ? outlineOf(*instance->second.prefab)
                             : nullptr;
  return inner != nullptr && inner->rootKey == key.substr(slash + 1) ? instance->first : key;
}

/// Without a key, the instance's root.
std::optional<KeyedNode> PrefabOutlines::findInside(const Written& instance,
                                                    std::optional<std::string_view> key) {
  const Outline* inner = outlineOf(*instance.prefab);
  if (inner == nullptr || inner->damaged || inner->rootKey.empty()) {
    return KeyedNode{.isSure = false};
  }
  const std::string_view innerKey = key.value_or(inner->rootKey);
  std::optional<KeyedNode> node = key != inner->rootKey ? find(*instance.prefab, innerKey) : std::nullopt;
  const auto changes = instance.changes.find(innerKey);
  if (!node || changes == instance.changes.end()) {
    return node;
  }
  for (const OutlineChange& change : changes->second) {
    if (change.kind == ChangeKind::Remove && key) {
      return std::nullopt;
    }
    node->apply(change);
  }
  return node;
}

bool PrefabOutlines::mayHaveNode(AssetId prefab, AssetId id) {
  if (outlineOf(prefab)->ids.contains(id)) {
    return true;
  }
  const auto [known, isNew] = nodeIds_.try_emplace(prefab, std::in_place);
  constexpr std::size_t mostKeys = 100'000;
  if (std::size_t steps = mostKeys; isNew && !collectIds(prefab, "", *known->second, steps)) {
    known->second.reset();
  }
  return !known->second || known->second->contains(id);
}

/// The ids that the engine derives from the keys of nested nodes. False if it cannot list them all.
bool PrefabOutlines::collectIds(AssetId prefab, const std::string& prefix, std::unordered_set<AssetId>& ids,
                                std::size_t& steps) {
  const Outline* outline = outlineOf(prefab);
  if (outline == nullptr || outline->byKey.size() > steps) {
    return false;
  }
  steps -= outline->byKey.size();
  for (const auto& [key, written] : outline->byKey) {
    const std::string whole = prefix + key;
    if (whole.find('/') != std::string::npos) {
      ids.insert(derivedId("aego.prefab/" + whole));
    }
    if (written.prefab && !collectIds(*written.prefab, whole + '/', ids, steps)) {
      return false;
    }
  }
  return true;
}

bool PrefabOutlines::isNodeOfHost(const std::string& path, AssetId id) {
  return std::ranges::any_of(project_.index().files(), [&](const FileIndex::Entry& file) {
    const Outline* host =
        file.first != path && file.second.role() == FileRole::Scene ? outlineOf(file.first) : nullptr;
    std::set<AssetId> seen;
    return host != nullptr && host->ids.contains(id) &&
           std::ranges::any_of(host->instances, [&](AssetId prefab) { return holds(prefab, path, seen); });
  });
}

} // namespace aetext::project
