#include "project/project.hpp"

#include "base/paths.hpp"
#include "project/assets/built_in_shaders.hpp"
#include "project/assets/built_ins.hpp"
#include "project/index/game_folders.hpp"
#include "project/scenes/rig_loader.hpp"
#include <algorithm>
#include <array>
#include <tuple>

namespace aetext::project {
namespace {

template <std::size_t Count>
constexpr auto withRoles(const std::array<FileRole, Count>& roles, auto... more) {
  return std::apply([&](auto... each) { return std::array{each..., more...}; }, roles);
}

// The files that each answer is drawn from. One that points into another has all the sources of that.
constexpr std::array assetSources = {FileRole::Meta, FileRole::Art};
constexpr std::array worldSources = {FileRole::Meta, FileRole::Scene};
constexpr std::array scriptSources = {FileRole::Script, FileRole::Settings};
constexpr auto nodeSources = withRoles(worldSources, FileRole::Art);
constexpr auto scriptedNodeSources = withRoles(nodeSources, FileRole::Script, FileRole::Settings);
/// Of what a track finds on its node.
constexpr auto bindingSources = withRoles(scriptedNodeSources, FileRole::Material, FileRole::Shader);

} // namespace

std::uint64_t Project::revisionOf(std::span<const FileRole> sources, bool withMoves) const {
  std::uint64_t revision = 0;
  for (const FileRole role : sources) {
    revision += withMoves ? index_.revisionWithMoves(role) : index_.revision(role);
  }
  return revision;
}

template <typename Value, typename Make>
Value& Project::cached(Cached<Value>& cache, std::span<const FileRole> sources, Make make) const {
  const std::uint64_t revision = revisionOf(sources, !cache.outlivesMoves);
  if (!cache.value || cache.revision != revision) {
    cache.value = make();
    cache.revision = revision;
  }
  return *cache.value;
}

const ControllerFacts* Project::findController(AssetId id) const {
  const ControllerFacts* builtIn = builtInController(id);
  return builtIn != nullptr ? builtIn : detailsOf<ControllerFacts>(id);
}

const ClipFacts* Project::findClip(AssetId id) const {
  const Asset* asset = assets().find(id);
  const ClipFacts* textless = asset != nullptr ? textlessClip(*asset) : nullptr;
  return textless != nullptr ? textless : detailsOf<ClipFacts>(id);
}

const ShaderFacts* Project::findShader(AssetId id) const {
  return isBuiltIn(id) ? builtInShader(id) : detailsOf<ShaderFacts>(id);
}

AssetId Project::shaderOfMaterial(AssetId id) const {
  const Asset* material = assets().find(id);
  if (material == nullptr || material->kind != schema::AssetKind::Material) {
    return {};
  }
  const IndexedFile* file = index_.find(material->path);
  if (file == nullptr) {
    return isBuiltIn(id) ? shaderOfBuiltInMaterial(id) : AssetId();
  }
  const std::vector<AssetUse>& uses = file->facts().assetUses;
  const auto shader = std::ranges::find(uses, schema::AssetKind::Shader, &AssetUse::wanted);
  return shader != uses.end() ? shader->id : AssetId();
}

std::string Project::settingsPath() const {
  return joinPath(root(), projectFileName);
}

const SettingsFacts& Project::settings() const {
  static const SettingsFacts defaults = readSettings({});
  const auto* facts = detailsOf<SettingsFacts>(settingsPath());
  return facts != nullptr ? *facts : defaults;
}

std::vector<NamedSpan> Project::namesOf(NameKind kind) const {
  std::vector<NamedSpan> names;
  const auto addAll = [&](const auto& declarations) {
    for (const auto& declaration : declarations) {
      if (!declaration.name.empty()) {
        names.push_back({declaration.name, declaration.span});
      }
    }
  };
  if (kind == NameKind::Event) {
    addAll(settings().events);
    addAll(builtInEvents());
  } else if (kind == NameKind::Action) {
    addAll(settings().actions);
  } else if (kind == NameKind::Context) {
    addAll(settings().contexts);
  } else if (kind == NameKind::Layer) {
    addAll(settings().layers);
  }
  return names;
}

std::vector<const EventDeclaration*> Project::events() const {
  std::vector<const EventDeclaration*> events;
  for (const auto* list : {&settings().events, &builtInEvents()}) {
    for (const EventDeclaration& event : *list) {
      events.push_back(&event);
    }
  }
  return events;
}

const EventDeclaration* Project::findEvent(std::string_view name) const {
  const auto& byName = cached(eventsByName_, std::array{FileRole::Settings}, [&] {
    auto table = std::make_unique<std::map<std::string_view, const EventDeclaration*>>();
    for (const EventDeclaration* event : events()) {
      table->emplace(event->name, event);
    }
    return table;
  });
  const auto found = byName.find(name);
  return found == byName.end() ? nullptr : found->second;
}

schema::Catalog Project::catalog() const {
  return [this](const schema::BlockSpec& base, std::string_view word) {
    return cached(catalog_, withRoles(scriptSources, FileRole::Meta, FileRole::Shader),
                  [&] { return std::make_unique<ProjectCatalog>(*this); })
        .find(base, word);
  };
}

const AssetTable& Project::assets() const {
  return cached(assets_, assetSources, [&] { return std::make_unique<AssetTable>(index_); });
}

const World& Project::world() const {
  return cached(world_, worldSources, [&] { return std::make_unique<World>(index_, assets()); });
}

bool Project::isLarge() const {
  // About a millisecond of work.
  constexpr std::size_t mostSmallWorld = 2'000;
  return world_.value && world_.value->size() > mostSmallWorld;
}

std::uint64_t Project::worldRevision() const {
  return revisionOf(worldSources, false);
}

bool Project::hasCurrentWorld() const {
  return world_.value && world_.revision == worldRevision();
}

const NodeDirectory& Project::nodes() const {
  return cached(nodes_, nodeSources, [&] { return std::make_unique<NodeDirectory>(*this); });
}

const ScriptTable& Project::scriptTable() const {
  return cached(scriptTable_, scriptSources,
                [&] { return std::make_unique<ScriptTable>(index_, settings().module); });
}

const ScriptLinks& Project::scripts() const {
  return cached(scripts_, scriptedNodeSources,
                [&] { return std::make_unique<ScriptLinks>(scriptTable(), world(), nodes()); });
}

const ScriptWords& Project::scriptWords() const {
  return cached(scriptWords_, scriptedNodeSources,
                [&] { return std::make_unique<ScriptWords>(index_, scriptTable(), scripts()); });
}

const Project::ControllersByClip& Project::controllersByClip() const {
  return cached(controllersByClip_, withRoles(worldSources, FileRole::Controller), [&] {
    auto table = std::make_unique<ControllersByClip>();
    for (const AssetId id : world().controllers()) {
      const auto* controller = detailsOf<ControllerFacts>(id);
      for (const AssetId clip :
           controller != nullptr ? clipsOf(controller->states) : std::vector<AssetId>()) {
        (*table)[clip].push_back(id);
      }
    }
    return table;
  });
}

AssetId Project::idOfFile(const std::string& path) const {
  const Asset* asset = assets().ofFile(path);
  return asset != nullptr && assets().find(asset->id) == asset ? asset->id : AssetId();
}

std::span<const AssetId> Project::controllersOfClip(const std::string& path) const {
  const AssetId clip = idOfFile(path);
  const auto users = controllersByClip().find(clip);
  return clip.isNone() || users == controllersByClip().end() ? std::span<const AssetId>() : users->second;
}

std::vector<NodeIndex> Project::playersOfClip(const std::string& path) const {
  const auto direct = world().playersOf(idOfFile(path));
  std::vector<NodeIndex> players(direct.begin(), direct.end());
  for (const AssetId controller : controllersOfClip(path)) {
    const auto animators = world().playersOf(controller);
    players.insert(players.end(), animators.begin(), animators.end());
  }
  return players;
}

const FiredEvents& Project::firedEvents() const {
  return cached(firedEvents_, referringRoles,
                [&] { return std::make_unique<FiredEvents>(findFiredEvents(*this)); });
}

std::shared_ptr<const language::Rig> Project::rigOf(const std::string& path,
                                                    const language::Controller& controller) const {
  auto& known = cached(rigs_, withRoles(bindingSources, FileRole::Clip),
                       [] { return std::make_unique<std::map<std::string, KeptRig>>(); });
  KeptRig& kept = known[path];
  if (std::vector<AssetId> clips = clipsOf(controller.states); !kept.rig || kept.clips != clips) {
    const std::span<const NodeIndex> players = world().playersOf(idOfFile(path));
    kept.rig = std::make_shared<const language::Rig>(
        loadRig(*this, players.empty() ? noNode : players.front(), clips));
    kept.clips = std::move(clips);
  }
  return kept.rig;
}

const Figure& Project::figureOf(NodeIndex node) const {
  auto& known =
      cached(figures_, scriptedNodeSources, [] { return std::make_unique<std::map<NodeIndex, Figure>>(); });
  const auto [entry, isNew] = known.try_emplace(node);
  if (isNew) {
    entry->second = loadFigure(*this, node);
  }
  return entry->second;
}

const BoundTracks& Project::boundTracks(AssetId played) const {
  auto& known =
      cached(boundTracks_, bindingSources, [] { return std::make_unique<std::map<AssetId, KeptTracks>>(); });
  KeptTracks& kept = known[played];
  const std::uint64_t revision = index_.revision(FileRole::Clip) + index_.revision(FileRole::Controller);
  if (kept.revision != revision) {
    kept = {revision, bindTracks(*this, played, world().playersOf(played), std::move(kept.bound))};
  }
  return kept.bound;
}

const PlayerClashes& Project::playerClashes() const {
  return cached(playerClashes_, withRoles(bindingSources, FileRole::Clip, FileRole::Controller),
                [&] { return std::make_unique<PlayerClashes>(findPlayerClashes(*this)); });
}

const std::vector<const FileIndex::Entry*>& Project::brokenScenes() const {
  return cached(brokenScenes_, std::array{FileRole::Scene}, [&] {
    auto files = std::make_unique<std::vector<const FileIndex::Entry*>>(index_.scannedFiles(FileRole::Scene));
    std::erase_if(*files, [](const FileIndex::Entry* file) { return file->second.facts().isWhole(); });
    return files;
  });
}

} // namespace aetext::project
