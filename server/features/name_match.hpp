#pragma once

#include <cstdint>
#include <string_view>

namespace aetext::features {

/// The best first. All but the first three ignore case. The `Stem` of `run.aeanim` is `run`.
enum class Match : std::uint8_t { Exact, Stem, Prefix, PrefixInOtherCase, Inside, Scattered, None };

inline constexpr auto matchRanks = static_cast<std::size_t>(Match::None);

/// How well a name fits what the user has typed to find it. A cell such as `hero.png#run_1` is also known by
/// its own name, after the `#`.
Match matchName(std::string_view label, std::string_view typed);

} // namespace aetext::features
