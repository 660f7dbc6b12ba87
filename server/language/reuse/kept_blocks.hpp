#pragma once

// Keeps a tree of entries in step with the blocks of one name that nest in each other, such as a scene's
// nodes. An edit reads again only the blocks that it reaches into, and passes none of their siblings.

#include "language/reuse/rewrite.hpp"

#include <span>

namespace aetext::language {

/// The members of a block other than the nested blocks, which have entries of their own. Without its braces.
using OwnMembers = std::span<const syntax::Node>;

/// Where an entry's block is.
class KeptPlace {
public:
  Span span(Offset parentStart) const { return Span{start_, start_ + size_}.shifted(parentStart); }
  void shift(Offset by) { start_ += by; }

  /// Becomes the place of `block`, and gives its own members. The block started at `oldStart` before
  /// `rewrite`.
  std::vector<syntax::Node> moveTo(syntax::Block block, Offset parentStart, std::string_view nested,
                                   Offset oldStart, const Rewrite& rewrite);
  /// `block` must be unchanged since `moveTo`.
  std::vector<syntax::Node> ownMembers(syntax::Block block, std::string_view nested) const;

  friend bool operator==(const KeptPlace&, const KeptPlace&) = default;

private:
  Offset start_ = 0;
  Offset size_ = 0;
  /// Where its own members start, from its start. Only for a block so large that it pays.
  std::vector<Offset> members_;
};

/// The blocks of that name in `block` that `rewrite` reaches into.
std::vector<syntax::Block> nestedBlocks(syntax::Block block, std::string_view nested, const Rewrite& rewrite);

/// Which of `items`, in the order of the text, `rewrite` has replaced or reached into: the first and the end.
template <typename Item, typename OldSpan>
std::pair<std::size_t, std::size_t> replacedItems(const std::vector<Item>& items, const Rewrite& rewrite,
                                                  OldSpan oldSpan) {
  const auto first = std::partition_point(
      items.begin(), items.end(), [&](const Item& item) { return oldSpan(item).end <= rewrite.start; });
  const auto last = std::partition_point(
      first, items.end(), [&](const Item& item) { return oldSpan(item).start < rewrite.oldEnd; });
  return {static_cast<std::size_t>(first - items.begin()), static_cast<std::size_t>(last - items.begin())};
}

/// Makes `items[first, last)` hold `count` items. Those at its two ends stay; if only one can, `prefersLast`
/// decides.
template <typename Item>
void resizeRun(std::vector<Item>& items, std::size_t first, std::size_t last, std::size_t count,
               bool prefersLast) {
  const std::size_t shared = std::min(last - first, count);
  const auto middle =
      items.begin() + static_cast<std::ptrdiff_t>(first + (shared + (prefersLast ? 0 : 1)) / 2);
  if (count < last - first) {
    items.erase(middle, middle + static_cast<std::ptrdiff_t>(last - first - count));
  } else if (count > last - first) {
    const auto offset = middle - items.begin();
    const auto oldSize = static_cast<std::ptrdiff_t>(items.size());
    items.resize(items.size() + count - shared);
    std::move_backward(items.begin() + offset, items.begin() + oldSize, items.end());
    std::generate_n(items.begin() + offset, count - shared, [] { return Item(); });
  }
}

/// What reading one block did to its entry.
struct EntryUpdate {
  /// It differs in more than positions.
  bool changed = false;
  /// Something changed on which the entries below it depend.
  bool outdatesChildren = false;
};

/// Brings `entry` in line with `block`, and says whether anything changed but positions. If nothing did,
/// every entry has stayed at its address. A new entry needs the default `Rewrite`.
///
/// An entry has a `KeptPlace place` and a vector of `children`. The reader has:
/// - `nested`, the name of the blocks that have entries;
/// - `EntryUpdate read(Entry&, const Entry* parent, Block, OwnMembers)`;
/// - `void shift(Entry&, Offset by)`, for an entry whose text has moved, with all below it;
/// - `void finish(Entry&)`, called once the children are current.
template <typename Entry, typename Reader>
bool updateKept(Entry& entry, syntax::Block block, Rewrite rewrite, Reader& reader,
                const Entry* parent = nullptr, Offset oldParentStart = 0, Offset parentStart = 0) {
  const Offset oldStart = entry.place.span(oldParentStart).start;
  const Offset start = block.span().start;
  const EntryUpdate own = reader.read(
      entry, parent, block, entry.place.moveTo(block, parentStart, reader.nested, oldStart, rewrite));
  if (own.outdatesChildren) {
    rewrite = {};
  }

  std::vector<Entry>& children = entry.children;
  const std::vector<syntax::Block> blocks = nestedBlocks(block, reader.nested, rewrite);
  const auto [first, last] =
      replacedItems(children, rewrite, [&](const Entry& child) { return child.place.span(oldStart); });
  const Offset growth = rewrite.growth();
  for (std::size_t index = last; index < children.size() && (growth != 0 || start != oldStart); ++index) {
    children[index].place.shift(oldStart + growth - start);
    reader.shift(children[index], growth);
  }
  resizeRun(children, first, last, blocks.size(),
            !blocks.empty() && blocks.back().span().end > rewrite.newEnd);

  bool changed = own.changed || blocks.size() != last - first;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    Entry& child = children[first + index];
    const Rewrite inner = rewrite.within(child.place.span(oldStart), blocks[index].span());
    changed = updateKept(child, blocks[index], inner, reader, &entry, oldStart, start) || changed;
  }
  reader.finish(entry);
  return changed;
}

} // namespace aetext::language
