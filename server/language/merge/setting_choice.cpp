#include "language/merge/setting_choice.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::language {
namespace {

TextChoice takenFrom(Side side) {
  return {{side, side}};
}

/// Empty for a conflict. `alike` is the side to take if both mean the same.
std::optional<Side> winnerAmong(const std::array<std::string, 3>& meanings, bool isDisputed, Side alike) {
  if (meanings[ourSide] == meanings[theirSide]) {
    return alike;
  }
  if (isDisputed || (meanings[ourSide] != meanings[baseSide] && meanings[theirSide] != meanings[baseSide])) {
    return std::nullopt;
  }
  return meanings[ourSide] == meanings[baseSide] ? theirSide : ourSide;
}

TextChoice clashOver(const MergePlan& plan, Item item, std::string_view what, syntax::Node ours,
                     syntax::Node theirs) {
  const auto shown = [](syntax::Node value) { return value ? excerpt(value.text()) : "absent"; };
  return {{ourSide, theirSide},
          plan.isDisputed(item)
              ? plan.reasonFor(item)
              : fmt::format("Both sides changed {} of {}: it is {} in ours, and {} in theirs.", what,
                            plan.inputs().describe(item), shown(ours), shown(theirs))};
}

TextChoice chooseSetting(const MergePlan& plan, Item item, const std::vector<Setting>& cells) {
  const MergeInputs& inputs = plan.inputs();
  const Setting& ours = cells[ourSide];
  const Setting& theirs = cells[theirSide];
  const bool hasRenames = !inputs.finalNames(baseSide).empty();
  if (ours.pair.text() == theirs.pair.text() && !hasRenames) {
    return takenFrom(ourSide);
  }
  std::array<std::string, 3> meanings;
  for (Side side = 0; side < meanings.size(); ++side) {
    meanings[side] = meaningOfSetting(cells[side], inputs.scopeOf(item, side), inputs.finalNames(side));
  }
  // To spell out a default, or to take one away, changes no meaning, and is carried over all the same.
  const bool onlyTheirsCameOrWent = !ours == !cells[baseSide] && !ours != !theirs;
  const bool isBox = ours.placesBox() || theirs.placesBox();
  const auto winner =
      winnerAmong(meanings, plan.isDisputed(item) && !isBox, onlyTheirsCameOrWent ? theirSide : ourSide);
  if (winner || isBox) {
    return takenFrom(winner.value_or(ourSide));
  }
  const std::string name = fmt::format("`{}`", excerpt((ours ? ours : theirs).pair.name()));
  return clashOver(plan, item, name, ours.pair.value(), theirs.pair.value());
}

void findPredecessors(std::vector<MergedSetting>& settings) {
  std::vector<MergedSetting*> ofTheirs;
  for (MergedSetting& setting : settings) {
    if (setting.cells[theirSide]) {
      ofTheirs.push_back(&setting);
    }
  }
  std::ranges::sort(ofTheirs, {},
                    [](const MergedSetting* one) { return one->cells[theirSide].pair.span().start; });
  std::array<Offset, 2> lastOfPlace = {};
  for (MergedSetting* setting : ofTheirs) {
    Offset& last = lastOfPlace[static_cast<std::size_t>(setting->cells[theirSide].place)];
    if (setting->cells[ourSide]) {
      last = setting->cells[ourSide].pair.span().start;
    } else {
      setting->follows = last;
    }
  }
}

} // namespace

TextChoice chooseLabel(const MergePlan& plan, Item item) {
  const MergeInputs& inputs = plan.inputs();
  if (!inputs.has(ourSide, item) || !inputs.has(theirSide, item)) {
    return takenFrom(inputs.homeOf(item));
  }
  const bool declares = declaresSymbol(inputs.scopeOf(item, ourSide).spec);
  const Renames none;
  std::array<std::string, 3> meanings;
  std::array<syntax::Node, 3> labels;
  for (Side side = 0; side < meanings.size(); ++side) {
    meanings[side] = meaningOfLabel(inputs.scopeOf(item, side), declares ? none : inputs.finalNames(side));
    labels[side] = inputs.scopeOf(item, side).block.label();
  }
  // So a component that theirs gave its present name keeps that.
  const Side alike = labels[ourSide].text() == labels[baseSide].text() ? theirSide : ourSide;
  const auto winner = winnerAmong(meanings, plan.isDisputed(item), alike);
  return winner
             ? takenFrom(*winner)
             : clashOver(plan, item, declares ? "the name" : "the label", labels[ourSide], labels[theirSide]);
}

std::vector<MergedSetting> chooseSettings(const MergePlan& plan, Item item) {
  const MergeInputs& inputs = plan.inputs();
  const schema::Scope scopes[] = {inputs.scopeOf(item, ourSide), inputs.scopeOf(item, theirSide),
                                  inputs.scopeOf(item, baseSide)};
  const bool isInBoth = inputs.has(ourSide, item) && inputs.has(theirSide, item);
  std::vector<MergedSetting> settings;
  for (std::vector<Setting>& cells : alignSettings(scopes)) {
    if (cells[ourSide] || cells[theirSide]) {
      TextChoice choice = isInBoth ? chooseSetting(plan, item, cells) : takenFrom(inputs.homeOf(item));
      settings.push_back({std::move(cells), std::move(choice)});
    }
  }
  if (isInBoth) {
    findPredecessors(settings);
  }
  return settings;
}

} // namespace aetext::language
