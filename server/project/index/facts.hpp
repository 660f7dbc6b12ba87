#pragma once

// What the index keeps of a file, so that no check has to read it again.

#include "base/digest.hpp"
#include "language/controllers/logic/digraph.hpp"
#include "language/document.hpp"
#include "project/assets/art.hpp"
#include "project/assets/asset_uses.hpp"
#include "project/assets/meta_facts.hpp"
#include "project/catalog/shader_facts.hpp"
#include "project/config/settings_facts.hpp"
#include "project/index/file_role.hpp"
#include "project/scenes/scene_facts.hpp"
#include "project/scripts/script_facts.hpp"

#include <variant>

namespace aetext::project {

struct StateFacts {
  std::string name;
  Span span;
  AssetId clip;
};

struct ParamFacts {
  std::string name;
  Span span;
  language::ParamKind kind = language::ParamKind::Unknown;
};

struct ControllerFacts {
  std::vector<StateFacts> states;
  std::vector<ParamFacts> params;
  /// Between the states. It has no nodes for a built-in controller.
  language::Digraph ways;
  /// For the checks that play it. A buffer's is borrowed, and a built-in controller has none.
  std::shared_ptr<const language::Document> document = {};

  bool declares(const language::Symbol& symbol) const;
};

/// A track that the engine binds to a property: sound, and no root motion.
struct TrackFacts {
  std::string target;
  std::string prop;
  language::TrackKind kind = language::TrackKind::Unknown;
  language::Authority authority = language::Authority::Presentation;
  /// What is not written has the span of the block's keyword.
  Span keywordSpan;
  Span targetSpan;
  Span propSpan;
  Span kindSpan;
  /// Its place in `Clip::tracks`.
  std::size_t index = 0;
  bool isPropQuoted = false;
  /// Of its `onEnd=restore`.
  std::optional<Span> restoreSpan = {};

  bool bindsLike(const TrackFacts& other) const;
};

/// With the span of its name.
struct EventFacts : NamedSpan {
  language::EventMode mode = language::EventMode::Gameplay;
  Span keywordSpan = {};
  std::optional<double> payload = {};
  /// Of the whole pair.
  Span payloadSpan = {};
};

struct ClipFacts {
  std::optional<float> length;
  language::LoopMode loop = language::LoopMode::Once;
  std::optional<float> fps;
  std::vector<TrackFacts> tracks;
  std::vector<EventFacts> events;
  /// The label of each `track` and `frames` block that has one, well formed or not.
  std::vector<NamedSpan> paths;
  /// For simulations. A buffer's is borrowed.
  std::shared_ptr<const language::Clip> meaning = {};
  /// One for each of `Clip::events`.
  std::vector<Span> eventBlocks = {};
  /// The `root=true` of its first root motion track.
  std::optional<Span> rootSpan = {};
};

struct FileFacts {
  FileRole role = FileRole::Unrelated;
  /// It is there, but its content could not be had.
  bool unreadable = false;
  /// With a syntax error, so that the absence of something proves nothing.
  bool damaged = false;
  /// Of its bytes; only for a file on disk.
  Digest digest = 0;
  /// Of its root block.
  Span keywordSpan;
  /// Only for a file on disk: a buffer's are in its document.
  std::vector<language::Diagnostic> diagnostics;
  std::vector<AssetUse> assetUses;
  std::variant<std::monostate, ControllerFacts, ClipFacts, SceneFacts, MetaFacts, SettingsFacts, ScriptFacts,
               ArtFacts, ShaderFacts>
      details;

  /// Whether it could be read, and has no syntax error.
  bool isWhole() const { return !damaged && !unreadable; }

  /// Null for another kind of file.
  template <typename Details>
  const Details* as() const {
    return std::get_if<Details>(&details);
  }
};

/// A little more than the parser takes, so that it can tell that a file is too large.
inline constexpr std::size_t mostTextBytes = syntax::maxFileSize + 4;

/// They borrow from the document, and so are valid until its next edit.
FileFacts factsOfDocument(const language::Document& document, FileRole role);
/// With its diagnostics. They keep what they need of the document.
FileFacts factsOfSavedDocument(language::Document document, FileRole role);

/// What bringing facts up to date has done to them.
enum class FactsUpdate : std::uint8_t {
  /// As `FileIndex::noteMove` has it. Nodes and tracks are still at their addresses.
  Moved,
  Changed,
  /// Nothing, as this kind of file is read whole.
  Outdated,
};

/// `facts` must be those from before the edit.
FactsUpdate updateFacts(FileFacts& facts, const language::Document& document,
                        const language::Rewrite& rewrite);
FileFacts factsOfScript(std::string_view source);
FileFacts factsOfShader(std::string_view source);

} // namespace aetext::project
