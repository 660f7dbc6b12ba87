#pragma once

#include "language/document.hpp"
#include "language/reuse/kept_blocks.hpp"

#include <memory>
#include <optional>

namespace aetext::language {

/// A result for the root of one document and for each block of one name that nests in it, such as a scene's
/// nodes. It is kept until that block's own text is edited, or the `Context` that its parent hands it
/// changes.
///
/// Blocks move, so a result must hold no node, and only offsets from its block's start. A result is
/// destroyed when it is outdated, so one may hold its entry in a table of the whole file, such as that of
/// ids.
template <typename Result, typename Context>
class KeptResults {
public:
  struct Reading {
    /// Leave it empty where there is nothing to say: `forEach` then spends no time on the block.
    std::optional<Result> result;
    /// For the nested blocks.
    Context inner = {};
  };

  explicit KeptResults(std::string_view nested) : nested_(nested) {}

  /// Calls `Reading read(Block, OwnMembers, const Context& outer)` for each block that edits have reached
  /// since the last call, outer ones first. The root's `outer` is the default.
  template <typename Read>
  void update(const Document& document, Read read) {
    if (revision_ != document.revision()) {
      Reader<Read> reader{nested_, read};
      updateKept(root_, document.tree().root(), revision_ ? document.rewriteSince(*revision_) : Rewrite(),
                 reader);
      revision_ = document.revision();
    }
  }

  /// Calls `visit(const Result&, Offset start)` for each result of the last update, in the order of the text.
  template <typename Visit>
  void forEach(Visit visit) const {
    if (root_.holdsResult) {
      visitEntry(root_, 0, visit);
    }
  }

private:
  struct Entry {
    KeptPlace place;
    std::vector<Entry> children;
    std::unique_ptr<Result> result;
    /// Whether it or one below it has a result.
    bool holdsResult = false;
    Context inner = {};
  };

  template <typename Read>
  struct Reader {
    std::string_view nested;
    Read& readBlock;

    EntryUpdate read(Entry& entry, const Entry* parent, syntax::Block block, OwnMembers members) {
      entry.result.reset();
      Reading reading = readBlock(block, members, parent != nullptr ? parent->inner : Context());
      if (reading.result) {
        entry.result = std::make_unique<Result>(std::move(*reading.result));
      }
      const bool sameContext = reading.inner == entry.inner;
      entry.inner = std::move(reading.inner);
      return {true, !sameContext};
    }
    static void shift(Entry& /*entry*/, Offset /*by*/) {}
    static void finish(Entry& entry) {
      entry.holdsResult = entry.result || std::any_of(entry.children.begin(), entry.children.end(),
                                                      [](const Entry& child) { return child.holdsResult; });
    }
  };

  template <typename Visit>
  static void visitEntry(const Entry& entry, Offset parentStart, Visit& visit) {
    const Offset start = entry.place.span(parentStart).start;
    if (entry.result) {
      visit(*entry.result, start);
    }
    for (const Entry& child : entry.children) {
      if (child.holdsResult) {
        visitEntry(child, start, visit);
      }
    }
  }

  std::string_view nested_;
  Entry root_;
  std::optional<std::uint64_t> revision_;
};

} // namespace aetext::language
