#pragma once

// What changed between two versions of a file, in a reviewer's words.

#include "features/review/block_words.hpp"

namespace aetext::features {

enum class DifferenceKind : std::uint8_t {
  Added,
  Removed,
  Renamed,
  Changed,
  /// To another parent, or among siblings whose order has a meaning.
  Moved,
};

/// In lower case.
std::string_view wordFor(DifferenceKind kind);

struct Difference {
  DifferenceKind kind = DifferenceKind::Changed;
  /// A whole statement, such as `Run → Walk: Speed < 2.8 is now Speed < 2.5`.
  std::string text;
  /// Where each version has the thing, if it does.
  std::optional<Offset> oldStart = {};
  std::optional<Offset> newStart = {};
  /// The root's member that it is or lies in, in each version. 0 where there is none.
  syntax::MemberIndex oldMember = 0;
  syntax::MemberIndex newMember = 0;
  /// A controller now starts in another state.
  bool movesEntry = false;
};

struct Review {
  /// In the order of the new text.
  std::vector<Difference> differences;
  /// The states, Entry and Any State that the graph draws elsewhere.
  std::size_t movedBoxes = 0;
  language::Renames renames;

  bool isEmpty() const { return differences.empty() && movedBoxes == 0; }
};

/// Such as `6 boxes moved`. Empty if none did.
std::string movedBoxesText(std::size_t count);

/// Such as `the new version has a syntax error in line 3`. Empty if they can be compared.
std::string whyNotComparable(const language::Document& before, const language::Document& after);
/// To stand for the version before a file was added, or after it was deleted.
language::Document emptyVersionOf(const language::Document& document);

/// They must be comparable.
Review reviewOf(const language::Document& before, const language::Document& after,
                const ProjectSource& project);

} // namespace aetext::features
