#include "language/merge/writer.hpp"

#include "language/merge/indentation.hpp"
#include "language/merge/setting_choice.hpp"
#include "language/merge/sibling_order.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

/// Whether each item can be copied from ours with all that is in it.
std::vector<bool> untouchedItems(const MergePlan& plan) {
  const MergeInputs& inputs = plan.inputs();
  std::vector<bool> untouched(inputs.itemCount());
  for (Item item = 0; item < inputs.itemCount(); ++item) {
    untouched[item] = inputs.has(ourSide, item) && !plan.isDisputed(item) &&
                      (inputs.isVerbatim(item, theirSide) || !inputs.has(theirSide, item)) &&
                      (inputs.finalNames(ourSide).empty() ||
                       (inputs.isVerbatim(item, ourSide) && inputs.has(theirSide, item)));
  }
  for (BlockIndex index = inputs.version(ourSide).size() - 1; index > 0; --index) {
    const Item item = inputs.itemOf(ourSide, index);
    const Item parent = inputs.parentOf(item, ourSide);
    if (!untouched[item] || plan.parentIn(ourSide, item) != parent ||
        plan.parentIn(theirSide, item) != parent) {
      untouched[parent] = false;
    }
  }
  return untouched;
}

/// A block as it is being written, from the text of its home side.
struct OpenBlock {
  Item item;
  syntax::Block block;
  /// Those that have it at this place.
  Views views;
  Shift shift;
  /// The white space before its last member; absent if it has none.
  std::optional<std::string_view> memberSpace = {};
  /// The views in which it has a member by now, and whether one that arrived is on a line of its own.
  Views filled = 0;
  bool gotLine = false;
};

/// A member of a body, or an attribute.
struct WrittenEntry {
  /// Entries are written in the order of these offsets into the home side's text.
  Offset at = 0;
  bool arrives = false;
  const MergedSetting* setting = nullptr;
  const PlacedChild* child = nullptr;
};

class MergeWriter {
public:
  MergeWriter(const MergePlan& plan, std::size_t markerSize)
      : plan_(plan), inputs_(plan.inputs()), indentation_(inputs_),
        out_(indentation_.lineEnding(), markerSize), untouched_(untouchedItems(plan)) {}

  WrittenMerge write() {
    const std::string_view text = textOf(ourSide).bytes();
    const Span root = inputs_.version(ourSide).block(0).span();
    out_.append(bothViews, text.substr(0, root.start));
    writeBlock(rootItem, bothViews, {});
    out_.append(bothViews, text.substr(root.end));
    return {out_.finish(), out_.ourView(), std::move(ourItems_)};
  }

private:
  const Text& textOf(Side side) const { return inputs_.document(side).text(); }

  void copy(Views views, std::string_view text, const Shift& shift) {
    if (indentation_.keeps(shift)) {
      out_.append(views, text);
    } else {
      out_.append(views, indentation_.apply(text, shift));
    }
  }

  void copySpaceBefore(syntax::Node node, Views views, const Shift& shift) {
    const std::string_view space = spaceBefore(textOf(shift.side), node);
    copy(views, space, shift);
    if (space.empty() && !node.isToken()) {
      out_.endWord(views);
    }
  }

  /// What the indent of a line of the home side's text becomes.
  std::string indentAt(syntax::Node node, const Shift& shift) const {
    return indentation_.applyToIndent(textOf(shift.side).indentAt(node.span().start), shift);
  }

  Shift shiftOf(syntax::Node node, Side side, std::string indent) const {
    return {side, textOf(side).indentAt(node.span().start), std::move(indent)};
  }

  /// Sets a new member off as the block's others are, and returns the indent of its line.
  std::string writeSpaceForArrival(OpenBlock& open, Views views, std::string_view ownSpace) {
    const std::string_view model = open.memberSpace.value_or(ownSpace);
    if (!breaksLine(model) || indentation_.isFlat()) {
      out_.append(views, " ");
      return indentAt(open.block, open.shift);
    }
    std::string indent = open.memberSpace ? indentation_.applyToIndent(indentIn(model), open.shift)
                                          : indentAt(open.block, open.shift).append(indentation_.step());
    const bool followsBlankLine = std::ranges::count(ownSpace, indentation_.lineEnding().back()) > 1;
    out_.append(views, followsBlankLine ? indentation_.lineEnding() : "");
    out_.append(views, indentation_.lineEnding());
    out_.append(views, indent);
    open.gotLine = true;
    return indent;
  }

  /// A state or a param gets its name in the result.
  void writeValue(syntax::Node value, schema::Referent referent, Views views, const Shift& shift) {
    const Renames& names = inputs_.finalNames(shift.side);
    const bool isWord = value.is(syntax::Kind::String) || value.is(syntax::Kind::Name);
    const std::string word = isWord && !names.empty() ? syntax::wordValue(value) : "";
    if (const std::string renamed = names.apply(referent, word); isWord && renamed != word) {
      const bool staysBare = value.is(syntax::Kind::Name) && syntax::isBareWord(renamed);
      out_.append(views, staysBare ? renamed : syntax::quote(renamed));
    } else {
      copy(views, value.text(), shift);
    }
  }

  /// Calls `write` with the side that is chosen and the views that get its text: twice for a conflict.
  void forEachChoice(const TextChoice& choice, Views views, const std::function<void(Side, Views)>& write) {
    if (choice.sides[ourSide] == choice.sides[theirSide]) {
      write(choice.sides[ourSide], views);
      return;
    }
    for (const Side view : bothSides) {
      write(choice.sides[view], views & viewOf(view));
    }
    out_.explain(choice.reason);
  }

  void writeKeywordAndLabel(const OpenBlock& open) {
    const Item item = open.item;
    const schema::Scope theirs = inputs_.scopeOf(item, theirSide);
    const bool oursKeptKeyword = open.block.name() == inputs_.scopeOf(item, baseSide).block.name();
    const std::string_view keyword = (theirs.block && oursKeptKeyword ? theirs.block : open.block).name();
    if (plan_.isFlagged(item)) {
      forEachChoice({{ourSide, theirSide}, plan_.reasonFor(item)}, open.views,
                    [&](Side, Views views) { out_.append(views, keyword); });
    } else {
      out_.append(open.views, keyword);
    }
    const TextChoice choice = chooseLabel(plan_, item);
    forEachChoice(choice, open.views, [&](Side side, Views views) {
      const schema::Scope scope = inputs_.scopeOf(item, side);
      if (!scope.block.label()) {
        return;
      }
      if (open.block.label()) {
        copySpaceBefore(open.block.label(), views, open.shift);
      } else {
        out_.append(views, " ");
      }
      const bool isUse = scope.spec != nullptr && !declaresSymbol(scope.spec);
      writeValue(scope.block.label(), isUse ? schema::referentOf(scope.spec->label) : schema::Referent::None,
                 views, {side});
    });
  }

  void writeSetting(OpenBlock& open, const MergedSetting& merged) {
    const Setting& own = merged.cells[open.shift.side];
    forEachChoice(merged.choice, open.views, [&](Side side, Views views) {
      const Setting& chosen = merged.cells[side];
      if (!chosen) {
        return;
      }
      const syntax::Pair frame = (own ? own : chosen).pair;
      Shift shift = open.shift;
      if (own) {
        copySpaceBefore(frame, views, shift);
      } else if (chosen.place == schema::Place::Field) {
        shift = shiftOf(frame, side, writeSpaceForArrival(open, views, spaceBefore(textOf(side), frame)));
      } else {
        out_.append(views, " ");
        shift = shiftOf(frame, side, indentAt(open.block, open.shift));
      }
      copy(views, textOf(shift.side).slice({frame.span().start, frame.value().span().start}), shift);
      if (side != shift.side) {
        shift = shiftOf(chosen.pair, side, indentAt(frame, shift));
      }
      const auto referent = chosen.property != nullptr ? chosen.property->referent() : schema::Referent::None;
      writeValue(chosen.pair.value(), referent, views, shift);
      open.filled |= chosen.place == schema::Place::Field ? views : 0U;
    });
  }

  void writeChild(OpenBlock& open, const PlacedChild& child) {
    const Views views = child.views & open.views;
    if (views == 0) {
      return;
    }
    const Side home = inputs_.homeOf(child.item);
    const syntax::Block block = inputs_.scopeOf(child.item, home).block;
    Shift shift = open.shift;
    if (child.staysPut) {
      const syntax::Block inPlace = inputs_.scopeOf(child.item, shift.side).block;
      copySpaceBefore(inPlace, views, shift);
      shift = home == shift.side ? shift : shiftOf(block, home, indentAt(inPlace, shift));
    } else {
      shift = shiftOf(block, home, writeSpaceForArrival(open, views, spaceBefore(textOf(home), block)));
    }
    writeBlock(child.item, views, shift);
    open.filled |= views;
    if (views != open.views) {
      out_.explain(child.isContested && !plan_.isDisputed(child.item)
                       ? fmt::format("The two sides disagree on the order of {} and its like.",
                                     inputs_.describe(child.item))
                       : plan_.reasonFor(child.item));
    }
  }

  std::vector<WrittenEntry> entriesOf(const OpenBlock& open, const std::vector<MergedSetting>& settings,
                                      schema::Place place) const {
    std::vector<WrittenEntry> entries;
    for (const MergedSetting& setting : settings) {
      const Setting& own = setting.cells[open.shift.side];
      if ((own ? own : setting.cells[theirSide]).place == place) {
        entries.push_back({own ? own.pair.span().start : setting.follows, !own, &setting});
      }
    }
    return entries;
  }

  void writeEntries(OpenBlock& open, std::vector<WrittenEntry> entries) {
    const auto orderOf = [](const WrittenEntry& entry) { return std::pair(entry.at, entry.arrives); };
    if (!std::ranges::is_sorted(entries, {}, orderOf)) {
      std::ranges::stable_sort(entries, {}, orderOf);
    }
    for (const WrittenEntry& entry : entries) {
      if (entry.setting != nullptr) {
        writeSetting(open, *entry.setting);
      } else {
        writeChild(open, *entry.child);
      }
    }
  }

  void writeBody(OpenBlock& open, const std::vector<MergedSetting>& settings) {
    const Version& home = inputs_.version(open.shift.side);
    const std::vector<BlockIndex> own = home.children(inputs_.blockOf(open.item, open.shift.side));
    const std::vector<PlacedChild> children = placeChildren(plan_, open.item);
    std::vector<WrittenEntry> entries = entriesOf(open, settings, schema::Place::Field);
    for (const PlacedChild& child : children) {
      // An arrival comes just before the next of the home side's blocks, or else last.
      const Offset next =
          child.gap < own.size() ? home.block(own[child.gap]).span().start : open.block.span().end;
      entries.push_back({child.staysPut ? next : next - 1, !child.staysPut, nullptr, &child});
    }
    writeEntries(open, std::move(entries));
  }

  void writeClosingBrace(const OpenBlock& open, syntax::Node brace) {
    if (open.memberSpace || open.filled == 0) {
      // A block that has lost its last member closes as `{}`.
      copySpaceBefore(brace, open.memberSpace ? open.filled : open.views, open.shift);
    } else if (open.gotLine) {
      out_.append(open.filled, std::string(indentation_.lineEnding()) + indentAt(open.block, open.shift));
    } else {
      out_.append(open.filled, " ");
    }
    out_.append(open.views, "}");
  }

  void writeBlock(Item item, Views views, const Shift& shift) {
    const Version& home = inputs_.version(shift.side);
    const BlockIndex index = inputs_.blockOf(item, shift.side);
    if ((views & viewOf(ourSide)) != 0) {
      for (BlockIndex inner = index; inner < (untouched_[item] ? home.end(index) : index + 1); ++inner) {
        ourItems_.push_back(inputs_.itemOf(shift.side, inner));
      }
    }
    if (untouched_[item]) {
      copy(views, home.block(index).text(), shift);
      return;
    }
    OpenBlock open = {item, home.block(index), views, shift};
    syntax::Node lastMember;
    syntax::Node last;
    for (const syntax::Node node : open.block.body()) {
      lastMember = node.isToken() ? lastMember : node;
      last = node;
    }
    if (lastMember) {
      open.memberSpace = spaceBefore(textOf(shift.side), lastMember);
    }
    const std::vector<MergedSetting> settings = chooseSettings(plan_, item);
    writeKeywordAndLabel(open);
    writeEntries(open, entriesOf(open, settings, schema::Place::Attribute));
    copySpaceBefore(open.block.openingBrace(), views, shift);
    out_.append(views, "{");
    writeBody(open, settings);
    writeClosingBrace(open, last);
  }

  const MergePlan& plan_;
  const MergeInputs& inputs_;
  Indentation indentation_;
  MarkedText out_;
  std::vector<bool> untouched_;
  std::vector<Item> ourItems_;
};

} // namespace

WrittenMerge writeMerge(const MergePlan& plan, std::size_t markerSize) {
  return MergeWriter(plan, markerSize).write();
}

} // namespace aetext::language
