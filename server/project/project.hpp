#pragma once

#include "language/simulation/rig.hpp"
#include "project/assets/asset_referrers.hpp"
#include "project/catalog/project_catalog.hpp"
#include "project/checks/awaited_events.hpp"
#include "project/formats/format_checks.hpp"
#include "project/scenes/figure.hpp"
#include "project/scripts/script_links.hpp"
#include "project/scripts/script_words.hpp"
#include "project/tracks/bound_tracks.hpp"
#include "project/tracks/player_clashes.hpp"
#include "schema/scopes.hpp"

namespace aetext::project {

/// By a scene's path and what is played in it: the findings for each place that names that.
using TextlessFindings =
    std::map<std::pair<std::string, AssetId>, std::vector<std::vector<language::Diagnostic>>>;

/// One game: its files, and what follows from them together.
///
/// Each answer is worked out when first asked for, and again only after a file that it depends on has
/// changed. It is valid until then.
class Project {
public:
  /// With an empty root it holds the files that belong to no project.
  explicit Project(std::string root) : index_(std::move(root)) {}

  const std::string& root() const { return index_.root(); }
  FileIndex& index() { return index_; }
  const FileIndex& index() const { return index_; }

  /// Null if there is no such file, or it is of another kind.
  template <typename Details>
  const Details* detailsOf(const std::string& path) const {
    const IndexedFile* file = index_.find(path);
    return file != nullptr ? file->facts().as<Details>() : nullptr;
  }
  template <typename Details>
  const Details* detailsOf(AssetId id) const {
    const Asset* asset = assets().find(id);
    return asset != nullptr ? detailsOf<Details>(asset->path) : nullptr;
  }

  /// Also the engine's own. Null if the id is no controller's.
  const ControllerFacts* findController(AssetId id) const;
  /// Also one of the engine or of an `.aeart`, of which only the tracks and events are known.
  const ClipFacts* findClip(AssetId id) const;
  /// Also those of the engine whose params we know.
  const ShaderFacts* findShader(AssetId id) const;
  /// None if the id is no material's, or that names no shader.
  AssetId shaderOfMaterial(AssetId id) const;
  /// None if the file has no id, or another file keeps it.
  AssetId idOfFile(const std::string& path) const;

  /// Of its `project.aego`.
  std::string settingsPath() const;
  /// The engine's defaults if it cannot be read.
  const SettingsFacts& settings() const;
  /// The events, actions, contexts or layers that the game has, with those that the engine supplies.
  std::vector<NamedSpan> namesOf(NameKind kind) const;
  /// Null if no such event is declared or built in.
  const EventDeclaration* findEvent(std::string_view name) const;
  /// The declared ones, then those built in.
  std::vector<const EventDeclaration*> events() const;

  /// For `schema::describeAt` and the walk: a script's exported fields, and a material's params. It is valid
  /// as long as the project; what it returns, until a script, a shader, a `.meta` or `project.aego` changes.
  schema::Catalog catalog() const;
  FormatChecks& formatChecks() const { return formatChecks_; }

  const AssetTable& assets() const;
  const World& world() const;
  /// Whether the world, when it was last made, took too long to make on each keystroke.
  bool isLarge() const;
  /// Grows whenever the world must be made again.
  std::uint64_t worldRevision() const;
  /// Whether `world` would answer at once.
  bool hasCurrentWorld() const;
  /// What the last check found of the engine's and `.aeart` clips in scenes, for use while the world is
  /// outdated.
  TextlessFindings& textlessFindings() const { return textlessFindings_; }
  const NodeDirectory& nodes() const;
  const ScriptTable& scriptTable() const;
  const ScriptLinks& scripts() const;
  const ScriptWords& scriptWords() const;
  AssetReferrers& referrers() const { return referrers_; }
  /// The nodes that play the clip in that file, through an Animator or an AnimationPlayer.
  std::vector<NodeIndex> playersOfClip(const std::string& path) const;
  /// The controllers of Animators that play it.
  std::span<const AssetId> controllersOfClip(const std::string& path) const;
  const FiredEvents& firedEvents() const;
  /// For a simulation of the controller in that file, on the first node that plays it. It outlasts the edits
  /// of the controller that leave its clips as they are.
  std::shared_ptr<const language::Rig> rigOf(const std::string& path,
                                             const language::Controller& controller) const;
  /// Empty for `noNode`.
  const Figure& figureOf(NodeIndex node) const;
  /// For all the nodes that play that controller, or that clip in an AnimationPlayer.
  const BoundTracks& boundTracks(AssetId played) const;
  const PlayerClashes& playerClashes() const;
  /// The scanned scenes and prefabs that have a syntax error or cannot be read.
  const std::vector<const FileIndex::Entry*>& brokenScenes() const;

private:
  template <typename Value>
  struct Cached {
    /// Nothing in it is drawn from what a move changes.
    bool outlivesMoves = false;
    std::unique_ptr<Value> value = nullptr;
    std::uint64_t revision = 0;
  };
  struct KeptRig {
    std::vector<AssetId> clips;
    std::shared_ptr<const language::Rig> rig;
  };
  struct KeptTracks {
    /// Of the clips and the controllers.
    std::optional<std::uint64_t> revision;
    BoundTracks bound;
  };
  using ControllersByClip = std::unordered_map<AssetId, std::vector<AssetId>>;

  std::uint64_t revisionOf(std::span<const FileRole> sources, bool withMoves) const;
  template <typename Value, typename Make>
  Value& cached(Cached<Value>& cache, std::span<const FileRole> sources, Make make) const;
  const ControllersByClip& controllersByClip() const;

  FileIndex index_;
  mutable FormatChecks formatChecks_{*this};
  mutable TextlessFindings textlessFindings_;
  mutable Cached<ProjectCatalog> catalog_;
  mutable Cached<AssetTable> assets_;
  mutable Cached<World> world_{.outlivesMoves = true};
  mutable Cached<NodeDirectory> nodes_{.outlivesMoves = true};
  mutable Cached<ScriptTable> scriptTable_;
  mutable Cached<ScriptLinks> scripts_{.outlivesMoves = true};
  mutable Cached<ScriptWords> scriptWords_;
  mutable AssetReferrers referrers_;
  mutable Cached<ControllersByClip> controllersByClip_{.outlivesMoves = true};
  mutable Cached<std::map<AssetId, KeptTracks>> boundTracks_{.outlivesMoves = true};
  mutable Cached<PlayerClashes> playerClashes_{.outlivesMoves = true};
  mutable Cached<std::vector<const FileIndex::Entry*>> brokenScenes_{.outlivesMoves = true};
  mutable Cached<std::map<std::string_view, const EventDeclaration*>> eventsByName_;
  mutable Cached<std::map<std::string, KeptRig>> rigs_;
  mutable Cached<std::map<NodeIndex, Figure>> figures_;
  mutable Cached<FiredEvents> firedEvents_;
};

} // namespace aetext::project
