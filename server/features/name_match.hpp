#pragma once

#include <cstdint>
#include <string_view>

namespace aetext::features {

/// The best first. All but the first two ignore case.
enum class Match : std::uint8_t { Exact, Prefix, PrefixInOtherCase, Inside, Scattered, None };

inline constexpr auto matchRanks = static_cast<std::size_t>(Match::None);

/// How well a name fits what the user has typed to find it.
Match matchName(std::string_view label, std::string_view typed);

} // namespace aetext::features
