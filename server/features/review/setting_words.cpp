#include "features/review/setting_words.hpp"

#include <aetext/parser/literals.hpp>

#include <fmt/format.h>

namespace aetext::features {
namespace {

/// Up to this many items, a list may be a vector, which is best read whole.
constexpr std::size_t longestWholeList = 4;

/// All but so many items at each end.
std::string middleOfList(BlockWords& words, const language::Setting& setting, std::size_t head,
                         std::size_t tail) {
  const std::vector<syntax::Node> items = syntax::listItems(setting.pair.value());
  std::string text = head > 0 ? "…" : "";
  for (std::size_t place = head; place < items.size() - tail; ++place) {
    text.append(text.empty() ? "" : ", ").append(words.value(items[place], setting.property));
  }
  return fmt::format("[{}{}]", text, tail > 0 ? ", …" : "");
}

/// How many items can be left out at the start and at the end of two lists. One that is the same stays on
/// each side, to show the place.
std::pair<std::size_t, std::size_t> needlessEnds(const language::Setting& before,
                                                 const language::Setting& after) {
  const std::vector<syntax::Node> first = syntax::listItems(before.pair.value());
  const std::vector<syntax::Node> second = syntax::listItems(after.pair.value());
  const std::size_t shorter = std::min(first.size(), second.size());
  if (shorter <= longestWholeList) {
    return {0, 0};
  }
  const auto areSame = [&](std::size_t oldPlace, std::size_t newPlace) {
    return language::meaningOfValue(first[oldPlace], before.property) ==
           language::meaningOfValue(second[newPlace], after.property);
  };
  std::size_t head = 0;
  while (head < shorter && areSame(head, head)) {
    ++head;
  }
  std::size_t tail = 0;
  while (head + tail < shorter && areSame(first.size() - 1 - tail, second.size() - 1 - tail)) {
    ++tail;
  }
  return {head > 0 ? head - 1 : 0, tail > 0 ? tail - 1 : 0};
}

std::string loneSettingText(std::string_view verb, BlockWords& words, const language::Setting& setting) {
  return fmt::format("{} {}={}", verb, setting.pair.name(),
                     words.value(setting.pair.value(), setting.property));
}

} // namespace

std::string settingChangeText(BlockWords& oldWords, const language::Setting& before, BlockWords& newWords,
                              const language::Setting& after) {
  if (!before || !after) {
    return before ? loneSettingText("removed", oldWords, before) : loneSettingText("added", newWords, after);
  }
  const auto [head, tail] = needlessEnds(before, after);
  const bool isCut = head + tail > 0;
  std::string was = isCut ? middleOfList(oldWords, before, head, tail)
                          : oldWords.value(before.pair.value(), before.property);
  std::string now =
      isCut ? middleOfList(newWords, after, head, tail) : newWords.value(after.pair.value(), after.property);
  // Two assets or nodes may have one name.
  if (was == now) {
    was = asWritten(before.pair.value());
    now = asWritten(after.pair.value());
  }
  return fmt::format("{} {} is now {}", before.pair.name(), was, now);
}

} // namespace aetext::features
