#pragma once

#include "features/review/block_words.hpp"

namespace aetext::features {

/// Such as `speed 1 is now 1.5` or `added exitTime=1`. One of the two may be absent.
std::string settingChangeText(BlockWords& oldWords, const language::Setting& before, BlockWords& newWords,
                              const language::Setting& after);

} // namespace aetext::features
