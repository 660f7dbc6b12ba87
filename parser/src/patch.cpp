// Sums of offsets and indices wrap here, so a growth may be a shrinking.

#include "patch.hpp"

#include "parser.hpp"
#include "replace_range.hpp"

#include <algorithm>

namespace aetext::syntax {
namespace {

using detail::Checkpoint;
using detail::Storage;
using detail::StoredMember;
using detail::StoredNode;

/// The checkpoints at which the blocks around some place start, from the outermost inwards.
using Nest = std::vector<Checkpoint>;

Nest nestAround(const std::vector<Checkpoint>& checkpoints, std::size_t index) {
  Nest nest(checkpoints[index].depth);
  for (std::size_t missing = nest.size(); missing > 0;) {
    if (checkpoints[--index].depth < missing) {
      nest[--missing] = checkpoints[index];
    }
  }
  return nest;
}

/// Moves a nest on from one checkpoint to the next.
void follow(Nest& nest, const Checkpoint& from, const Checkpoint& to) {
  nest.resize(to.depth, from);
}

/// Where the token of an entry is, in the block that starts at `block`.
Span tokenIn(const Storage& storage, const Checkpoint& block, std::size_t entry) {
  const Offset start = block.start + storage.nodes[entry].start() - storage.nodes[block.node].start();
  return {start, start + storage.nodes[entry].extent()};
}

Span keywordOf(const Storage& storage, const Checkpoint& block) {
  return tokenIn(storage, block, block.node + 1);
}

Span openingBraceOf(const Storage& storage, const Checkpoint& block) {
  std::size_t entry = block.node + 1;
  while (!storage.nodes[entry].opensBody()) {
    ++entry;
  }
  return tokenIn(storage, block, entry);
}

MemberIndex memberHolding(const Storage& storage, std::uint32_t node) {
  const auto after =
      std::partition_point(storage.members.begin(), storage.members.end(),
                           [node](const StoredMember& each) { return each.firstNode <= node; });
  return static_cast<MemberIndex>(after - storage.members.begin() - 1);
}

std::size_t errorsBefore(const std::vector<SyntaxError>& errors, Offset offset) {
  const auto after = std::partition_point(
      errors.begin(), errors.end(), [offset](const SyntaxError& each) { return each.span.start < offset; });
  return static_cast<std::size_t>(after - errors.begin());
}

/// The error that says that a block lacks its `}`, or the end. It is the last that starts at the `{`.
auto findUnclosed(std::vector<SyntaxError>& errors, Span openingBrace) {
  const auto after = errors.begin() + static_cast<std::ptrdiff_t>(errorsBefore(errors, openingBrace.end));
  const SyntaxError wanted{ErrorKind::MissingClosingBrace, openingBrace};
  return after != errors.begin() && *(after - 1) == wanted ? after - 1 : errors.end();
}

void eraseUnclosed(std::vector<SyntaxError>& errors, Span openingBrace) {
  if (const auto error = findUnclosed(errors, openingBrace); error != errors.end()) {
    errors.erase(error);
  }
}

class Patch {
public:
  Patch(Storage& storage, LayoutRule rule, std::string_view text, Span removed, Span inserted)
      : storage_(storage), rule_(rule), text_(text), removed_(removed), inserted_(inserted),
        growth_(inserted.size() - removed.size()), first_(lastUnaffected()),
        from_(storage.checkpoints[first_]), resumed_(nestAround(storage.checkpoints, first_)), last_(first_),
        oldNest_(resumed_), newNest_(resumed_) {}

  std::optional<Splice> run() {
    if (!parse()) {
      return std::nullopt;
    }
    const Offset oldEnd = joined_ ? storage_.checkpoints[last_].start : textSize() - growth_;
    splice_.before = {from_.start, oldEnd};
    splice_.after = {from_.start, oldEnd + growth_};
    endNode_ = joined_ ? storage_.checkpoints[last_].node : static_cast<std::uint32_t>(storage_.nodes.size());
    nodeGrowth_ = static_cast<std::uint32_t>(fresh_.nodes.size()) - (endNode_ - from_.node);
    const std::ptrdiff_t braceGrowth =
        braceBalanceOf(fresh_.nodes) -
        braceBalanceOf(std::span(storage_.nodes).subspan(from_.node, endNode_ - from_.node));
    if (rule_ == LayoutRule::Off && braceGrowth != 0) {
      return std::nullopt;
    }

    const std::vector<BlockEnd> tails = oldTails();
    replaceErrors();
    replaceMembers();
    replaceNodes();
    replaceCheckpoints();
    joinTails(tails);
    storage_.braceBalance += braceGrowth;
    storage_.rootIndent = fresh_.rootIndent;
    storage_.rule = rule_;
    return splice_;
  }

private:
  Offset textSize() const { return static_cast<Offset>(text_.size()); }

  std::size_t lastUnaffected() const {
    const std::vector<Checkpoint>& all = storage_.checkpoints;
    const auto reader = std::find_if(all.begin() + 1, all.end(),
                                     [&](const Checkpoint& each) { return each.reach > removed_.start; });
    return static_cast<std::size_t>(reader - all.begin()) - 1;
  }

  bool parse() {
    const Offset start = first_ == 0 ? 0 : static_cast<Offset>(text_.rfind('\n', from_.start) + 1);
    Parser parser(text_, start, rule_, fresh_);
    parser.stopWhere([this](const Checkpoint& next) { return joins(next) || hasLeftItsDepth_; });
    if (first_ == 0) {
      parser.parseRootHead();
    } else {
      fresh_.rootIndent = storage_.rootIndent;
    }
    for (const Checkpoint& block : resumed_) {
      const Token keyword{.span = keywordOf(storage_, block), .indent = block.indent, .startsLine = true};
      open_.push_back({keyword, openingBraceOf(storage_, block)});
    }
    if (!resumed_.empty()) {
      ends_ = parser.resumeMember(resumed_.front().start, open_);
    }
    parser.parseMembers();
    splice_.bytesLexed = parser.lexedUpTo() - start;
    return !parser.tooDeepAt() && !hasLeftItsDepth_;
  }

  /// Whether the old parse came to this place too, and would go on from it in the same way.
  bool joins(const Checkpoint& next) {
    if (const std::size_t count = fresh_.checkpoints.size(); count > 1) {
      Checkpoint previous = fresh_.checkpoints[count - 2];
      previous.node += from_.node;
      follow(newNest_, previous, next);
    }
    const bool onLaterLine = next.start > inserted_.end + next.indent;
    if (!onLaterLine || fresh_.rootIndent != storage_.rootIndent) {
      return false;
    }
    const std::vector<Checkpoint>& old = storage_.checkpoints;
    for (; last_ + 1 < old.size() && old[last_].start < next.start - growth_; ++last_) {
      follow(oldNest_, old[last_], old[last_ + 1]);
    }
    const bool isOldPlace = old[last_].start == next.start - growth_;
    hasLeftItsDepth_ = rule_ == LayoutRule::Off && isOldPlace && old[last_].depth != next.depth;
    joined_ = isOldPlace && old[last_].depth == next.depth && nestsAreAlike();
    return joined_;
  }

  bool nestsAreAlike() const {
    std::uint32_t parentIndent = storage_.rootIndent;
    for (std::size_t level = 0; level < oldNest_.size(); ++level) {
      const std::uint32_t indent = oldNest_[level].indent;
      if (indent != newNest_[level].indent) {
        return false;
      }
      // A block that is not indented ends before the next with its keyword.
      if (indent <= parentIndent && !haveSameKeyword(oldNest_[level], newNest_[level])) {
        return false;
      }
      parentIndent = indent;
    }
    return true;
  }

  /// False also where the edit has left no way to tell.
  bool haveSameKeyword(const Checkpoint& oldBlock, Checkpoint newBlock) const {
    if (newBlock.node < from_.node) {
      return newBlock.node == oldBlock.node;
    }
    newBlock.node -= from_.node;
    const Span keyword = keywordOf(storage_, oldBlock);
    const Span newKeyword = keywordOf(fresh_, newBlock);
    return (keyword.end <= removed_.start && keyword == newKeyword) ||
           (keyword.start >= removed_.end && keyword.shifted(growth_) == newKeyword);
  }

  /// What is left of each old block around the place where the parse stopped.
  std::vector<BlockEnd> oldTails() {
    std::vector<BlockEnd> tails;
    for (std::size_t level = 0; joined_ && level < oldNest_.size(); ++level) {
      const Checkpoint& block = oldNest_[level];
      tails.push_back(
          {block.node + storage_.nodes[block.node].extent() - endNode_,
           findUnclosed(storage_.errors, openingBraceOf(storage_, block)) == storage_.errors.end()});
    }
    return tails;
  }

  void replaceErrors() {
    std::vector<SyntaxError>& errors = storage_.errors;
    std::vector<SyntaxError>& fresh = fresh_.errors;
    if (joined_) {
      // The lexer has seen foreign text further on.
      fresh.resize(errorsBefore(fresh, splice_.after.end));
    }
    const auto at = [](std::vector<SyntaxError>& list, std::size_t index) {
      return list.begin() + static_cast<std::ptrdiff_t>(index);
    };
    for (const OpenBlock& block : open_) {
      eraseUnclosed(errors, block.openingBrace);
      if (const auto error = findUnclosed(fresh, block.openingBrace); error != fresh.end()) {
        errors.insert(at(errors, errorsBefore(errors, block.openingBrace.end)), *error);
        fresh.erase(error);
      }
    }
    const std::size_t first = errorsBefore(errors, from_.start);
    const std::size_t last = joined_ ? errorsBefore(errors, splice_.before.end) : errors.size();
    std::for_each(at(errors, last), errors.end(),
                  [&](SyntaxError& error) { error.span = error.span.shifted(growth_); });
    replaceRange(errors, first, last, fresh);
  }

  void replaceMembers() {
    std::vector<StoredMember>& members = storage_.members;
    const MemberIndex first = memberHolding(storage_, from_.node);
    auto last = static_cast<MemberIndex>(members.size());
    if (joined_) {
      last = memberHolding(storage_, endNode_) + (oldNest_.empty() ? 0 : 1);
    }
    if (joined_ && !oldNest_.empty()) {
      const Offset by = oldNest_.front().start + growth_ - newNest_.front().start;
      const std::size_t end = last < members.size() ? members[last].firstNode : storage_.nodes.size();
      for (StoredNode& node : std::span(storage_.nodes).subspan(endNode_, by == 0 ? 0 : end - endNode_)) {
        node.shift(by);
      }
    }
    for (StoredMember& member : std::span(members).subspan(last)) {
      member.start += growth_;
      member.firstNode += nodeGrowth_;
    }
    for (StoredMember& member : fresh_.members) {
      member.firstNode += from_.node;
    }
    if (!resumed_.empty()) {
      fresh_.members.front() = members[first];
    }
    replaceRange(members, first, last, fresh_.members);
    splice_.first = first;
    splice_.removed = last - first;
    splice_.added = static_cast<MemberIndex>(fresh_.members.size());
  }

  void replaceNodes() {
    std::vector<StoredNode>& nodes = storage_.nodes;
    replaceRange(nodes, from_.node, endNode_, fresh_.nodes);
    for (std::size_t level = 0; level < resumed_.size(); ++level) {
      const Checkpoint& block = resumed_[level];
      nodes[block.node].finish(from_.node + ends_[level].nodeCount - block.node,
                               block.headDamaged || !ends_[level].hasBrace);
    }
    stretchRoot(storage_);
  }

  void replaceCheckpoints() {
    std::vector<Checkpoint>& old = storage_.checkpoints;
    std::vector<Checkpoint>& fresh = fresh_.checkpoints;
    const std::size_t last = joined_ ? last_ : old.size();
    for (Checkpoint& checkpoint : std::span(old).subspan(last)) {
      checkpoint.start += growth_;
      checkpoint.node += nodeGrowth_;
      checkpoint.reach += growth_;
    }
    if (joined_) {
      old[last].reach = fresh.back().reach;
      fresh.pop_back();
    }
    for (Checkpoint& checkpoint : fresh) {
      checkpoint.node += from_.node;
    }
    fresh.front().reach = from_.reach;
    storage_.layoutUses += layoutUsesOf(fresh) - layoutUsesOf(std::span(old).subspan(first_, last - first_));
    replaceRange(old, first_, last, fresh);
  }

  /// The blocks that the parser left open end as the old ones did.
  void joinTails(const std::vector<BlockEnd>& tails) {
    for (std::size_t level = 0; level < tails.size(); ++level) {
      const Checkpoint& block = newNest_[level];
      StoredNode& node = storage_.nodes[block.node];
      node.finish(node.extent() + tails[level].nodeCount, block.headDamaged || !tails[level].hasBrace);
      if (tails[level].hasBrace) {
        eraseUnclosed(storage_.errors, openingBraceOf(storage_, block));
      }
    }
  }

  Storage& storage_;
  LayoutRule rule_;
  std::string_view text_;
  Span removed_;
  Span inserted_;
  Offset growth_;

  // Where the parse starts: the old checkpoint, the blocks around it, and how they end now.
  std::size_t first_;
  Checkpoint from_;
  Nest resumed_;
  std::vector<OpenBlock> open_;
  std::vector<BlockEnd> ends_;

  // Where it has come to: the old checkpoint, and the blocks around it then and now.
  std::size_t last_;
  Nest oldNest_;
  Nest newNest_;
  /// False if the parse ran to the end of the text.
  bool joined_ = false;
  /// With braces alone to go by, it would not come back before the end of the text.
  bool hasLeftItsDepth_ = false;
  std::uint32_t endNode_ = 0;
  std::uint32_t nodeGrowth_ = 0;

  Storage fresh_;
  Splice splice_;
};

} // namespace

std::optional<Splice> patch(Storage& storage, LayoutRule rule, std::string_view text, Span removed,
                            Span inserted) {
  return Patch(storage, rule, text, removed, inserted).run();
}

void stretchRoot(Storage& storage) {
  storage.nodes[0].finish(storage.nodes.size(), storage.nodes[0].damaged());
}

std::ptrdiff_t braceBalanceOf(std::span<const StoredNode> nodes) {
  std::int32_t balance = 0;
  for (const StoredNode& node : nodes) {
    balance += (node.kind() == Kind::LeftBrace ? 1 : 0) - (node.kind() == Kind::RightBrace ? 1 : 0);
  }
  return balance;
}

std::ptrdiff_t layoutUsesOf(std::span<const Checkpoint> checkpoints) {
  return std::count_if(checkpoints.begin(), checkpoints.end(),
                       [](const Checkpoint& each) { return each.usedLayout; });
}

} // namespace aetext::syntax
