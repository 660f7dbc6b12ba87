#pragma once

// What a word in a file stands for. Hover, definition, references, highlights, linked editing and rename know
// nothing else. To add a kind, derive it in a file of this folder, and list its finder in resolve.cpp.

#include "features/change.hpp"
#include "features/entities/symbol_mentions.hpp"
#include "project/project.hpp"

#include <functional>

namespace aetext::features {

/// Where mentions are wanted. Editors ask for those in the origin's file at each move of the cursor.
enum class Reach : std::uint8_t { File, Workspace };

struct KnownFile {
  const std::string& path;
  const project::FileFacts& facts;
};

/// The file that a question is asked in.
struct Origin {
  const Workspace& workspace;
  const SourceFile& file;
  /// Null for a lone file.
  const project::Project* game = workspace.projectOf(file);

  /// As `Workspace::file`, but `file` stands for its own path, which may be empty.
  std::shared_ptr<const SourceFile> open(const std::string& path) const;
  /// In no order.
  std::vector<KnownFile> filesWithin(Reach reach) const;
  /// Opens each scene and prefab, for what the index does not keep of it.
  void visitScenes(Reach reach, const std::function<void(const SourceFile&)>& visit) const;
};

struct Declaration {
  /// As in `Location`. It may be a picture, with empty spans.
  std::string path;
  /// All of it, such as a block.
  Span whole;
  /// Inside `whole`.
  Span name;
};

/// One place that names an entity.
struct Mention {
  /// The name, without quotes.
  Location place;
  MentionRole role = MentionRole::Use;
  /// Why it may mean something else, in a sentence. Empty if it surely does not.
  std::string_view doubt = {};
  /// What a rename writes there, where that is not simply the new name.
  std::string replacement = {};
};

/// Valid until the workspace changes.
class Entity {
public:
  Entity(const Origin& origin, std::string name) : origin_(origin), name_(std::move(name)) {}
  virtual ~Entity() = default;

  /// Without quotes or escapes.
  const std::string& name() const { return name_; }

  /// Markdown. Empty if nothing is known of it.
  virtual std::string describe() const = 0;
  /// The one whose picture goes below that, if any.
  virtual const project::Asset* sprite() const { return nullptr; }
  /// Several if the word may mean any of them, and none for what is undeclared or built into the engine.
  virtual std::vector<Declaration> declarations() const = 0;
  /// With those that declare it. They may come in any order, repeat, and lie beyond `reach`.
  virtual std::vector<Mention> mentions(Reach reach) const = 0;

  // Rename gives each mention the new name, spelt as its place demands.

  /// Those that it changes, which leaves out the ones by an id or a number.
  virtual std::vector<Mention> mentionsToRename(std::string_view /*newName*/) const {
    return mentions(Reach::Workspace);
  }
  /// In a sentence. Empty if it can be renamed.
  virtual std::string whyNotRenamed() const;
  /// Why it cannot have that name, in a sentence. Empty if it can.
  virtual std::string objectionTo(std::string_view /*newName*/) const { return {}; }
  /// Tells of the places where it may be meant without being named.
  virtual std::vector<std::string> renameNotices() const { return {}; }

protected:
  Origin origin_;

private:
  std::string name_;
};

inline constexpr std::string_view nothingToRename =
    "Only states, params, nodes, events, input actions, contexts and layers can be renamed.";

struct Resolved {
  /// Where it is named, without quotes.
  Span span;
  std::unique_ptr<const Entity> entity;
};

} // namespace aetext::features
