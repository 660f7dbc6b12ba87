#include "features/review/review.hpp"

#include "features/review/neighbours.hpp"
#include "features/review/setting_words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::features {
namespace {

class Reviewer {
public:
  using BlockIndex = language::BlockIndex;
  using BlockType = schema::BlockType;

  Reviewer(const language::Document& before, const language::Document& after, const ProjectSource& project)
      : oldDocument_(before), newDocument_(after), old_(before.tree(), before.kind()),
        new_(after.tree(), after.kind()), matching_(old_, new_), neighbours_(neighboursOf(matching_)),
        oldWords_(before, old_, project), newWords_(after, new_, project) {}

  Review review() && {
    review_.renames = matching_.renames();
    tellEncoding();
    tellEntry();
    const std::vector<std::pair<BlockIndex, BlockIndex>> removals = placedRemovals();
    auto removal = removals.begin();
    for (BlockIndex index = 0; index < new_.size(); ++index) {
      if (const BlockIndex was = matching_.oldOf(index); was == language::noBlock) {
        tellAddition(index);
      } else {
        tellChanges(was, index);
        tellMove(was, index);
      }
      for (; removal != removals.end() && removal->first == index; ++removal) {
        tellRemoval(removal->second);
      }
    }
    return std::move(review_);
  }

private:
  /// Either block may be `noBlock`. `subject` is what the statement is about, if it does not say.
  Difference& tell(DifferenceKind kind, BlockIndex was, BlockIndex now, const std::string& subject,
                   const std::string& statement) {
    Difference& told = review_.differences.emplace_back();
    told.kind = kind;
    told.text = subject.empty() ? statement : subject + ": " + statement;
    if (was != language::noBlock) {
      told.oldStart = old_.block(was).span().start;
      told.oldMember = old_.block(was).member();
    }
    if (now != language::noBlock) {
      told.newStart = new_.block(now).span().start;
      told.newMember = new_.block(now).member();
    }
    return told;
  }

  std::string pathAbove(BlockIndex now) { return now == 0 ? "" : newWords_.path(new_.parent(now)); }

  void tellEncoding() {
    constexpr std::string_view names[] = {
        "plain UTF-8", "UTF-8 with a byte order mark, which the engine refuses",
        "UTF-16 LE, which the engine refuses", "UTF-16 BE, which the engine refuses"};
    if (const Encoding now = newDocument_.savedEncoding(); now != oldDocument_.savedEncoding()) {
      tell(DifferenceKind::Changed, 0, 0, "",
           fmt::format("the file is now saved as {}", names[static_cast<std::size_t>(now)]));
    }
  }

  /// Without an `entry` the first state is the one, so this may change with no word of the text about it.
  void tellEntry() {
    const language::Controller* before = oldDocument_.controller();
    const language::Controller* after = newDocument_.controller();
    if (before == nullptr || after == nullptr || before->entry == language::noIndex ||
        after->entry == language::noIndex) {
      return;
    }
    const BlockIndex was = old_.blockAt(old_.tree().memberStart(before->states[before->entry].member));
    const BlockIndex now = new_.blockAt(new_.tree().memberStart(after->states[after->entry].member));
    movesEntry_ = matching_.newOf(was) != now;
    if (movesEntry_) {
      const std::string statement =
          fmt::format("the machine now starts in {}, not in {}", newWords_.title(now), oldWords_.title(was));
      tell(DifferenceKind::Changed, 0, 0, "", statement).movesEntry = true;
    }
  }

  /// Each removed block after the new block that it is best told behind, in the order of those.
  std::vector<std::pair<BlockIndex, BlockIndex>> placedRemovals() const {
    std::vector<std::pair<BlockIndex, BlockIndex>> removals;
    BlockIndex behind = 0;
    for (BlockIndex was = 0; was < old_.size(); ++was) {
      if (matching_.newOf(was) != language::noBlock) {
        behind = matching_.newOf(was);
      } else if (matching_.newOf(old_.parent(was)) != language::noBlock || old_.is(was, BlockType::Node)) {
        removals.emplace_back(behind, was);
      }
    }
    std::ranges::sort(removals);
    return removals;
  }

  void tellRemoval(BlockIndex was) {
    const BlockIndex parent = matching_.newOf(old_.parent(was));
    const bool hasParent = parent != language::noBlock;
    const std::string subject = hasParent ? newWords_.path(parent) : oldWords_.path(old_.parent(was));
    tell(DifferenceKind::Removed, was, language::noBlock, subject, "removed " + oldWords_.summary(was))
        .newMember = hasParent ? new_.block(parent).member() : 0;
  }

  void tellAddition(BlockIndex now) {
    const BlockIndex parent = new_.parent(now);
    const BlockIndex oldParent = matching_.oldOf(parent);
    const bool isInNewTransition = oldParent == language::noBlock && new_.is(parent, BlockType::Transition);
    if (!isInNewTransition || !new_.is(now, BlockType::Cond)) {
      tell(DifferenceKind::Added, language::noBlock, now, pathAbove(now),
           "added " + newWords_.summary(now) + arrivalText(now))
          .oldMember = oldParent != language::noBlock ? old_.block(oldParent).member() : 0;
    }
  }

  std::string placeText(BlockIndex now, const Neighbour& neighbour) {
    return fmt::format("{}{} {}", new_.is(now, BlockType::Transition) ? "tried " : "",
                       neighbour.isLater ? "before" : "after", newWords_.title(neighbour.block));
  }

  /// Where one that is new among its siblings stands, if a reviewer would want to know.
  std::string arrivalText(BlockIndex now) {
    const auto found = neighbours_.find(now);
    if (found == neighbours_.end() || found->second.wasPassed || language::declaresSymbol(new_.spec(now))) {
      return {};
    }
    const bool isLastNode = new_.is(now, BlockType::Node) && !found->second.isLater;
    return isLastNode ? "" : "; " + placeText(now, found->second);
  }

  void tellMove(BlockIndex was, BlockIndex now) {
    if (matching_.hasNewParent(was)) {
      const std::string parent = new_.parent(now) == 0 ? "to the top" : "into " + pathAbove(now);
      tell(DifferenceKind::Moved, was, now, "",
           fmt::format("{} moved {}{}", oldWords_.path(was), parent, arrivalText(now)));
    } else if (const auto found = neighbours_.find(now);
               found != neighbours_.end() && found->second.wasPassed) {
      const bool isTransition = new_.is(now, BlockType::Transition);
      const std::string title = isTransition ? newWords_.title(now) : newWords_.fullTitle(now);
      tell(DifferenceKind::Moved, was, now, isTransition ? "priority" : pathAbove(now),
           fmt::format("{} is now {}", title, placeText(now, found->second)));
    }
  }

  void tellChanges(BlockIndex was, BlockIndex now) {
    if (matching_.likeness(was) == language::Likeness::Verbatim) {
      return;
    }
    auto changed = matching_.changedSettings(was);
    const std::size_t inTitle = std::erase_if(changed, [&](const auto& settings) {
      return oldWords_.isInTitle(was, settings.first) || newWords_.isInTitle(now, settings.second);
    });
    const bool isSymbol = language::declaresSymbol(new_.spec(now));
    const language::Renames none;
    if (inTitle > 0 || language::meaningOfLabel(old_.scope(was), isSymbol ? none : matching_.renames()) !=
                           language::meaningOfLabel(new_.scope(now))) {
      const bool isName = isSymbol || new_.is(now, BlockType::Node);
      tellNewTitle(isName ? DifferenceKind::Renamed : DifferenceKind::Changed, was, now);
    }
    for (const auto& [before, after] : changed) {
      tellSetting(was, now, before, after);
    }
  }

  void tellNewTitle(DifferenceKind kind, BlockIndex was, BlockIndex now) {
    std::string before = oldWords_.title(was);
    std::string after = new_.is(now, BlockType::Param) ? new_.label(now) : newWords_.title(now);
    // What the short words leave out, or cut off, is the change.
    if (before == after) {
      before = asWritten(old_.block(was));
      after = asWritten(new_.block(now));
    }
    const std::string arrival = matching_.hasNewParent(was) ? "" : arrivalText(now);
    tell(kind, was, now, pathAbove(now), fmt::format("{} is now {}{}", before, after, arrival));
  }

  void tellSetting(BlockIndex was, BlockIndex now, const language::Setting& before,
                   const language::Setting& after) {
    const language::Setting& either = after ? after : before;
    if (either.placesBox()) {
      ++review_.movedBoxes;
    } else if (!(movesEntry_ && now == 0 && either.pair.name() == "entry")) {
      Difference& told = tell(DifferenceKind::Changed, was, now, newWords_.path(now),
                              settingChangeText(oldWords_, before, newWords_, after));
      told.oldStart = before ? before.pair.span().start : told.oldStart;
      told.newStart = after ? after.pair.span().start : told.newStart;
    }
  }

  const language::Document& oldDocument_;
  const language::Document& newDocument_;
  const language::Version old_;
  const language::Version new_;
  const language::Matching matching_;
  const std::unordered_map<BlockIndex, Neighbour> neighbours_;
  BlockWords oldWords_;
  BlockWords newWords_;
  bool movesEntry_ = false;
  Review review_;
};

std::string syntaxFaultOf(const language::Document& document, std::string_view age) {
  const std::uint32_t line = document.text().lineOf(document.tree().errors().front().span.start);
  return fmt::format("the {} version has a syntax error in line {}", age, line + 1);
}

} // namespace

std::string_view wordFor(DifferenceKind kind) {
  constexpr std::string_view words[] = {"added", "removed", "renamed", "changed", "moved"};
  return words[static_cast<std::size_t>(kind)];
}

std::string movedBoxesText(std::size_t count) {
  return count == 0 ? "" : fmt::format("{} {} moved", count, count == 1 ? "box" : "boxes");
}

std::string whyNotComparable(const language::Document& before, const language::Document& after) {
  if (before.tree().hasErrors() || after.tree().hasErrors()) {
    return after.tree().hasErrors() ? syntaxFaultOf(after, "new") : syntaxFaultOf(before, "old");
  }
  const bool areAlike =
      before.kind() == after.kind() && before.tree().root().name() == after.tree().root().name();
  return areAlike ? "" : "the two versions have different root blocks";
}

language::Document emptyVersionOf(const language::Document& document) {
  const syntax::Block root = document.tree().root();
  const std::string head = document.tree().hasErrors()
                               ? "file"
                               : fmt::format("{} {}", root.name(), asWritten(root.attribute("version")));
  return language::Document(head + " {}", document.kind());
}

Review reviewOf(const language::Document& before, const language::Document& after,
                const ProjectSource& project) {
  return Reviewer(before, after, project).review();
}

} // namespace aetext::features
