#include "language/compare/sibling_matcher.hpp"

#include <algorithm>
#include <unordered_map>

namespace aetext::language {
namespace {

std::string wholeMeaning(const Version& version, BlockIndex index, const Renames& renames) {
  return meaningOfBlock(version, index, renames);
}

std::string identityAndChildren(const Version& version, BlockIndex index, const Renames& renames) {
  const bool hasChildren = index + 1 < version.end(index);
  return hasChildren ? identityOfBlock(version, index, renames) +
                           meaningOfBlock(version, index, renames, {.settings = false})
                     : "";
}

std::string allButChildren(const Version& version, BlockIndex index, const Renames& renames) {
  return meaningOfBlock(version, index, renames, {.children = false});
}

/// For a transition with another target, a cond with another op, or a key at another time.
template <std::size_t which>
std::string allButIdentityProperty(const Version& version, BlockIndex index, const Renames& renames) {
  const schema::BlockSpec* spec = version.spec(index);
  if (spec == nullptr || spec->identity.properties[which].empty() ||
      spec->label == schema::LabelRole::NodeKey) {
    return {};
  }
  return meaningOfBlock(version, index, renames, {.without = spec->identity.properties[which]});
}

/// For a track of another node, a transition from another state, or a test under another name.
std::string allButLabel(const Version& version, BlockIndex index, const Renames& renames) {
  using schema::LabelRole;
  const LabelRole role = version.spec(index) != nullptr ? version.spec(index)->label : LabelRole::Unused;
  const bool tellsEnough = role == LabelRole::NodePath || role == LabelRole::Name ||
                           (role == LabelRole::SourceState && index + 1 < version.end(index));
  return tellsEnough ? meaningOfBlock(version, index, renames, {.label = false}) : "";
}

/// For a cond, an event or a transition of which more has changed.
std::string mainPart(const Version& version, BlockIndex index, const Renames& renames) {
  if (version.is(index, schema::BlockType::Event)) {
    return meaningOfValue(version.block(index).attribute("name").value(),
                          version.spec(index)->property("name"));
  }
  const bool hasConds = version.is(index, schema::BlockType::Transition) && index + 1 < version.end(index);
  return hasConds || version.is(index, schema::BlockType::Cond)
             ? meaningOfBlock(version, index, renames, {.settings = false})
             : "";
}

/// Its identity is all values, so any edit may take it away.
bool isReplaceable(const schema::BlockSpec* spec) {
  return spec != nullptr && (spec->type == schema::BlockType::Key || spec->type == schema::BlockType::Cond ||
                             spec->identity.isStep);
}

} // namespace

SiblingMatcher::SiblingMatcher(Matching& matching, BlockIndex oldParent)
    : matching_(matching), old_(matching.before().children(oldParent)),
      new_(matching.after().children(matching.newOf(oldParent))) {}

void SiblingMatcher::match() {
  matchRuns();
  matchBy(wholeMeaning, Several::Unmatched);
  growMatches();
  matchBy(wholeMeaning, Several::PairedInOrder);
  matchBy(identityAndChildren, Several::Unmatched);
  matchBy(allButChildren, Several::Unmatched);
  matchBy(identityOfBlock, Several::Guessed);
  matchBy(allButIdentityProperty<0>, Several::Unmatched);
  matchBy(allButIdentityProperty<1>, Several::Unmatched);
  matchBy(allButLabel, Several::Unmatched);
  matchBy(mainPart, Several::Unmatched, Likeness::Guessed);
  matchReplacements();
}

bool SiblingMatcher::isOpen(std::size_t oldPlace, std::size_t newPlace) const {
  return oldPlace < old_.size() && newPlace < new_.size() && matching_.newOf(old_[oldPlace]) == noBlock &&
         matching_.oldOf(new_[newPlace]) == noBlock;
}

bool SiblingMatcher::areAlike(BlockIndex oldIndex, BlockIndex newIndex) const {
  return meaningOfBlock(matching_.before(), oldIndex, matching_.renames()) ==
         meaningOfBlock(matching_.after(), newIndex);
}

/// Most of a large file is untouched, and is matched here by its text alone. That is what both start and
/// end with, and each text that both have just once.
void SiblingMatcher::matchRuns() {
  const auto linkIfSame = [&](std::size_t oldPlace, std::size_t newPlace) {
    if (isOpen(oldPlace, newPlace) && matching_.haveSameText(old_[oldPlace], new_[newPlace])) {
      matching_.link(old_[oldPlace], new_[newPlace], Likeness::Sure);
    }
    return matching_.newOf(old_[oldPlace]) == new_[newPlace];
  };
  const std::size_t shorter = std::min(old_.size(), new_.size());
  std::size_t first = 0;
  while (first < shorter && linkIfSame(first, first)) {
    ++first;
  }
  std::size_t last = 1;
  while (first + last <= shorter && linkIfSame(old_.size() - last, new_.size() - last)) {
    ++last;
  }
  // Each text that is still open, sorted by its hash: old ones first, then new.
  std::vector<std::pair<std::size_t, std::size_t>> texts;
  const std::hash<std::string_view> hash;
  for (std::size_t place = first; place < old_.size(); ++place) {
    if (matching_.newOf(old_[place]) == noBlock) {
      texts.emplace_back(hash(matching_.before().block(old_[place]).text()), place);
    }
  }
  for (std::size_t place = first; place < new_.size(); ++place) {
    if (matching_.oldOf(new_[place]) == noBlock) {
      texts.emplace_back(hash(matching_.after().block(new_[place]).text()), old_.size() + place);
    }
  }
  std::ranges::sort(texts);
  for (std::size_t start = 0, end = 0; start < texts.size(); start = end) {
    while (end < texts.size() && texts[end].first == texts[start].first) {
      ++end;
    }
    if (end == start + 2 && texts[start].second < old_.size() && texts[start + 1].second >= old_.size()) {
      linkIfSame(texts[start].second, texts[start + 1].second - old_.size());
    }
  }
}

/// Equal twins, such as the steps of a test, are told apart by their neighbours.
void SiblingMatcher::growMatches() {
  const auto growFrom = [&](std::size_t oldPlace, std::size_t nextPlace) {
    const BlockIndex match = matching_.newOf(old_[oldPlace]);
    if (match == noBlock || matching_.newOf(old_[nextPlace]) != noBlock) {
      return;
    }
    const auto found = std::ranges::lower_bound(new_, match);
    const std::size_t newPlace = static_cast<std::size_t>(found - new_.begin()) + nextPlace - oldPlace;
    if (found != new_.end() && *found == match && isOpen(nextPlace, newPlace) &&
        areAlike(old_[nextPlace], new_[newPlace])) {
      matching_.link(old_[nextPlace], new_[newPlace], Likeness::Sure);
    }
  };
  for (std::size_t place = 1; place < old_.size(); ++place) {
    growFrom(place - 1, place);
  }
  for (std::size_t place = old_.size(); place > 1; --place) {
    growFrom(place - 1, place - 2);
  }
}

void SiblingMatcher::matchBy(const KeyOf& keyOf, Several several, Likeness how) {
  const Version& before = matching_.before();
  std::unordered_map<std::string, std::array<std::vector<BlockIndex>, 2>> candidates;
  for (const BlockIndex index : old_) {
    // A state or param whose name went to another is not that other.
    if (matching_.newOf(index) == noBlock &&
        !(matching_.reusesNames_ && declaresSymbol(before.spec(index)))) {
      candidates[keyOf(before, index, matching_.renames())][0].push_back(index);
    }
  }
  candidates.erase("");
  if (candidates.empty()) {
    return;
  }
  for (const BlockIndex index : new_) {
    if (matching_.oldOf(index) == noBlock) {
      candidates[keyOf(matching_.after(), index, {})][1].push_back(index);
    }
  }
  for (const auto& [key, sides] : candidates) {
    const bool isUnique = sides[0].size() == 1 && sides[1].size() == 1;
    if (!isUnique && several == Several::Unmatched) {
      continue;
    }
    const Likeness likeness = !isUnique && several == Several::Guessed ? Likeness::Guessed : how;
    for (std::size_t place = 0; place < std::min(sides[0].size(), sides[1].size()); ++place) {
      matching_.link(sides[0][place], sides[1][place], likeness);
    }
  }
}

/// Pairs what is left, where it follows blocks that match.
void SiblingMatcher::matchReplacements() {
  std::size_t newPlace = 0;
  for (std::size_t oldPlace = 0; oldPlace < old_.size(); ++oldPlace) {
    const BlockIndex index = old_[oldPlace];
    const schema::BlockSpec* spec = matching_.before().spec(index);
    if (!isReplaceable(spec)) {
      continue;
    }
    if (isOpen(oldPlace, newPlace) && matching_.after().spec(new_[newPlace]) == spec) {
      matching_.link(index, new_[newPlace], Likeness::Guessed);
    }
    if (const BlockIndex match = matching_.newOf(index); match != noBlock) {
      newPlace = static_cast<std::size_t>(std::ranges::upper_bound(new_, match) - new_.begin());
    }
  }
}

} // namespace aetext::language
