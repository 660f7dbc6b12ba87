#pragma once

#include <cstdint>
#include <string_view>

namespace aetext::features {

/// The best first. All but the first three ignore case. The `Stem` of `run.aeanim` is `run`.
enum class Match : std::uint8_t { Exact, Stem, Prefix, PrefixInOtherCase, Inside, Scattered, None };

inline constexpr auto matchRanks = static_cast<std::size_t>(Match::None);

/// How well a name fits what the user has typed to find it. It is also known by what follows its last `mark`,
/// as the cell `hero.png#run_1` is by `run_1`.
Match matchName(std::string_view label, std::string_view typed, char mark = '#');

} // namespace aetext::features
