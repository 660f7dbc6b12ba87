#pragma once

#include "language/codes.hpp"
#include "language/values.hpp"

#include <aetext/parser/span.hpp>

#include <optional>

namespace aetext::language {

inline constexpr std::size_t maxDiagnostics = 1000;
inline constexpr std::size_t maxRelatedPlaces = 8;

/// What to do about a diagnostic. The edits, with their layout, are worked out only when someone asks.
enum class FixKind : std::uint8_t {
  /// Puts `text` in place of `target`.
  Replace,
  /// Deletes `target` with the white space before it, or with its lines if it has them to itself.
  Remove,
  /// Gives `property` the value `text`, in the head or in the body of the block that starts at `target`.
  SetAttribute,
  SetField,
  /// The same for a `property` that is required and absent, once for each likely value. `text` is an example.
  AddRequiredAttribute,
  AddRequiredField,
  /// Adds `block` to the block that starts at `target`, after the others of its kind.
  AddBlock,
  /// Adds `block` next to the block at `target`.
  AddBlockBefore,
  AddBlockAfter,
  /// Moves the pair at `target` across its block's opening brace.
  MoveIntoBody,
  MoveIntoHead,
  /// Gives braces to the block whose head ends at `target`, around the deeper lines below it.
  AddBraces,
  /// Ends the block or struct whose opening brace is `target`.
  CloseBrace,
  /// Moves the `}` at `target` to the end of the file.
  MoveBraceToEnd,
  /// Keeps one side of the merge conflict that starts at `target`.
  KeepOurs,
  KeepTheirs,
  /// Moves the block at `target` to just before the block at `other`.
  MoveBefore,
  /// Replaces the `any` transition at `other` by one for each state, tried after the transition at `target`.
  ExpandAny,
};

enum class Intent : std::uint8_t {
  /// The fix cannot change what was meant, so it is safe to apply unseen.
  Kept,
  Guessed,
};

constexpr Intent keptIf(bool hasOneReading) {
  return hasOneReading ? Intent::Kept : Intent::Guessed;
}

struct NewPair {
  std::string name;
  /// As it is written in a file.
  std::string value;
};

struct NewBlock {
  std::string keyword;
  /// Without quotes or escapes.
  std::optional<std::string> label = {};
  std::vector<NewPair> attributes = {};
  std::vector<NewPair> fields = {};
  std::vector<NewBlock> blocks = {};
};

/// The blocks that it names may lie at any depth, in a file of any kind.
struct Fix {
  FixKind kind = FixKind::Replace;
  std::string title;
  Span target;
  std::string text = {};
  Span other = {};
  Intent intent = Intent::Guessed;
  std::string property = {};
  NewBlock block = {};
  /// Further blocks for `SetAttribute`.
  std::vector<Span> moreTargets = {};

  bool isSafe() const { return intent == Intent::Kept; }
};

struct RelatedPlace {
  Span span;
  std::string message;
  /// Empty for the diagnostic's own file.
  std::string path = {};
};

enum class SymbolKind : std::uint8_t { State, Param };

/// `state` or `param`.
std::string_view nounFor(SymbolKind kind);

/// States and params are separate namespaces.
struct Symbol {
  SymbolKind kind = SymbolKind::State;
  std::string name;

  friend bool operator==(const Symbol&, const Symbol&) = default;
};

struct Diagnostic {
  Diagnostic(Code itsCode, Span itsSpan, std::string itsMessage)
      : code(itsCode), severity(infoFor(itsCode).severity), span(itsSpan), message(std::move(itsMessage)) {}

  Code code;
  Severity severity;
  Span span;
  /// Plain text, in whole sentences.
  std::string message;
  std::vector<RelatedPlace> related;
  /// The best one first.
  std::vector<Fix> fixes;
  /// The states and params that it is about, by which `aetext.json` can silence it. The main one first.
  std::vector<Symbol> subjects;
  /// The id that a `dangling-node` is about, which a scene may yet supply to a prefab.
  AssetId node;
};

/// Sorts into the order of the text. Past `maxDiagnostics` it keeps errors first, and adds one that says so.
void sortAndLimit(std::vector<Diagnostic>& diagnostics);

} // namespace aetext::language
