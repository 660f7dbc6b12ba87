#include "language/compare/renaming.hpp"

#include "language/names.hpp"

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <set>

namespace aetext::language {
namespace {

/// A state or param that may have been renamed: the other version lacks its name, or says something else
/// there.
struct Suspect {
  BlockIndex block = noBlock;
  /// What it may have in common with one of the other version.
  std::set<std::string> traits = {};
  bool isUsed = false;
  /// The identity of the block before it.
  std::string place = {};
};

using Suspects = std::map<std::string, Suspect, std::less<>>;

/// One version's part in the search.
struct RenameSide {
  const Version& version;
  Suspects states = {};
  Suspects params = {};

  Suspects& of(schema::BlockType type) { return type == schema::BlockType::State ? states : params; }
};

// The first letter of a trait tells its sort.
constexpr char clipTrait = 'c';
constexpr char boxTrait = 'b';
constexpr char placeTrait = 'p';
constexpr char useTrait = 'u';

std::string declaredAs(const Version& version, BlockIndex index) {
  return meaningOfBlock(version, index, {}, {.label = false, .without = "pos"});
}

/// Pairs the declarations that are beyond doubt, and lists the others as suspects.
void findSuspects(std::array<RenameSide, 2>& sides, schema::BlockType type, Renaming& found) {
  Names names;
  std::vector<std::array<BlockIndex, 2>> blocks;
  std::string buffer;
  for (std::size_t side = 0; side < 2; ++side) {
    const Version& version = sides[side].version;
    for (BlockIndex index = 1; index < version.size(); index = version.end(index)) {
      if (version.is(index, type)) {
        const NameId name = names.intern(syntax::wordValue(version.block(index).label(), buffer));
        blocks.resize(names.size(), {noBlock, noBlock});
        blocks[name][side] = std::min(blocks[name][side], index);
      }
    }
  }
  const Version& before = sides[0].version;
  const Version& after = sides[1].version;
  for (NameId name = 0; name < blocks.size(); ++name) {
    const auto [oldIndex, newIndex] = blocks[name];
    if (oldIndex != noBlock && newIndex != noBlock &&
        (before.block(oldIndex).text() == after.block(newIndex).text() ||
         declaredAs(before, oldIndex) == declaredAs(after, newIndex))) {
      found.declarations.emplace_back(oldIndex, newIndex);
      continue;
    }
    for (std::size_t side = 0; side < 2; ++side) {
      if (blocks[name][side] != noBlock) {
        sides[side].of(type).emplace(names[name], Suspect{blocks[name][side]});
      }
    }
  }
}

void noteUse(Suspects& suspects, syntax::Node name, const std::function<std::string()>& describeUse) {
  std::string buffer;
  if (const auto found = suspects.find(syntax::wordValue(name, buffer)); name && found != suspects.end()) {
    found->second.traits.insert(useTrait + describeUse());
    found->second.isUsed = true;
  }
}

/// A use is known by the ends and the conds of its transition, in which `masks` hides the names in doubt.
void noteUses(RenameSide& side, schema::BlockType type, const Renames& masks) {
  const Version& version = side.version;
  if (type == schema::BlockType::State) {
    noteUse(side.states, version.block(0).field("entry").value(), [] { return "entry"; });
  }
  for (BlockIndex index = 1; index < version.size(); ++index) {
    const syntax::Block block = version.block(index);
    if (type == schema::BlockType::State && version.is(index, schema::BlockType::Transition)) {
      const auto move = [&] {
        return identityOfBlock(version, index, masks) +
               meaningOfBlock(version, index, masks, {.settings = false});
      };
      noteUse(side.states, block.label(), [&] { return "from" + move(); });
      noteUse(side.states, block.attribute("to").value(), [&] { return "to" + move(); });
    } else if (type == schema::BlockType::Param && version.is(index, schema::BlockType::Cond)) {
      noteUse(side.params, block.label(), [&] {
        return identityOfBlock(version, version.parent(index), masks) + meaningOfBlock(version, index, masks);
      });
    }
  }
}

void noteOwnTraits(const Version& version, Suspect& suspect, const Renames& masks) {
  for (const Setting& setting : settingsOf(version.scope(suspect.block))) {
    if (setting.placesBox() || setting.pair.name() == "clip") {
      const char sort = setting.placesBox() ? boxTrait : clipTrait;
      suspect.traits.insert(sort + meaningOfValue(setting.pair.value(), setting.property));
    }
  }
  suspect.place = identityOfBlock(version, suspect.block - 1, masks);
  // With nothing else to go by, it is the same line in the same place.
  if (suspect.traits.empty()) {
    suspect.traits.insert(placeTrait + suspect.place + declaredAs(version, suspect.block));
  }
}

/// What an old and a new suspect share with each other, and with no third.
struct Evidence {
  std::size_t count = 0;
  bool sameClip = false;
};

using SuspectPair = std::pair<std::string_view, std::string_view>;

std::map<SuspectPair, Evidence> weighTraits(const Suspects& before, const Suspects& after) {
  std::map<std::string_view, std::array<std::vector<std::string_view>, 2>> holders;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const auto& [name, suspect] : side == 0 ? before : after) {
      for (const std::string& trait : suspect.traits) {
        holders[trait][side].push_back(name);
      }
    }
  }
  std::map<SuspectPair, Evidence> all;
  for (const auto& [trait, names] : holders) {
    if (names[0].size() == 1 && names[1].size() == 1) {
      Evidence& evidence = all[{names[0][0], names[1][0]}];
      ++evidence.count;
      evidence.sameClip = evidence.sameClip || trait.front() == clipTrait;
    }
  }
  return all;
}

bool provesRename(const Evidence& evidence, const Suspect& old, const Suspect& renamed) {
  const bool hasMore = evidence.count > 1 || !old.isUsed || old.place == renamed.place;
  return 2 * evidence.count > old.traits.size() || (evidence.sameClip && hasMore);
}

/// The pairs for which there is enough evidence, and more than for any other pair with one of the two.
Renames::Table provenRenames(const Suspects& before, const Suspects& after) {
  const std::map<SuspectPair, Evidence> all = weighTraits(before, after);
  std::array<std::map<std::string_view, std::multiset<std::size_t, std::greater<>>>, 2> counts;
  for (const auto& [names, evidence] : all) {
    counts[0][names.first].insert(evidence.count);
    counts[1][names.second].insert(evidence.count);
  }
  const auto leads = [](const auto& rivals, std::size_t count) {
    return *rivals.begin() == count && (rivals.size() == 1 || *std::next(rivals.begin()) < count);
  };
  Renames::Table proven;
  for (const auto& [names, evidence] : all) {
    if (names.first != names.second && leads(counts[0][names.first], evidence.count) &&
        leads(counts[1][names.second], evidence.count) &&
        provesRename(evidence, before.find(names.first)->second, after.find(names.second)->second)) {
      proven.emplace(names.first, names.second);
    }
  }
  return proven;
}

Renames::Table masksFor(const Suspects& suspects) {
  Renames::Table masks;
  for (const auto& [name, suspect] : suspects) {
    masks.emplace(name, "");
  }
  return masks;
}

/// States come first, so that their renames can help with those of params.
Renames::Table renamesAmong(std::array<RenameSide, 2>& sides, schema::BlockType type, const Renames& known) {
  const auto isGone = [&](const auto& entry) { return !sides[1].of(type).contains(entry.first); };
  const bool mayBeSwap = sides[0].of(type).size() + sides[1].of(type).size() > 2;
  if (sides[0].of(type).empty() || sides[1].of(type).empty() ||
      !(mayBeSwap || std::ranges::any_of(sides[0].of(type), isGone))) {
    return {};
  }
  for (RenameSide& side : sides) {
    Renames masks = {masksFor(side.states), masksFor(side.params)};
    if (type == schema::BlockType::Param) {
      masks.states = &side == sides.data() ? known.states : Renames::Table();
    }
    noteUses(side, type, masks);
    for (auto& [name, suspect] : side.of(type)) {
      noteOwnTraits(side.version, suspect, masks);
    }
  }
  return provenRenames(sides[0].of(type), sides[1].of(type));
}

void pairSuspects(const Suspects& before, const Suspects& after, const Renames::Table& renames,
                  Renaming& found) {
  std::set<std::string_view> taken;
  for (const auto& [oldName, newName] : renames) {
    found.declarations.emplace_back(before.at(oldName).block, after.at(newName).block);
    found.reusesNames = found.reusesNames || before.contains(newName) || after.contains(oldName);
    taken.insert(newName);
  }
  for (const auto& [name, suspect] : before) {
    if (!renames.contains(name) && !taken.contains(name) && after.contains(name)) {
      found.declarations.emplace_back(suspect.block, after.at(name).block);
    }
  }
}

} // namespace

Renaming findRenames(const Version& before, const Version& after) {
  Renaming found;
  if (before.kind() != schema::FileKind::Controller) {
    return found;
  }
  std::array<RenameSide, 2> sides = {RenameSide{before}, RenameSide{after}};
  findSuspects(sides, schema::BlockType::State, found);
  findSuspects(sides, schema::BlockType::Param, found);
  found.renames.states = renamesAmong(sides, schema::BlockType::State, {});
  found.renames.params = renamesAmong(sides, schema::BlockType::Param, found.renames);
  pairSuspects(sides[0].states, sides[1].states, found.renames.states, found);
  pairSuspects(sides[0].params, sides[1].params, found.renames.params, found);
  return found;
}

} // namespace aetext::language
