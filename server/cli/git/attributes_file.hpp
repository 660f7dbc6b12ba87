#pragma once

// The text of a `.gitattributes`.

#include <string>
#include <string_view>
#include <vector>

namespace aetext::cli {

/// The line that hands the files of `pattern` to our drivers.
std::string attributesLine(std::string_view pattern);

/// Those of `patterns` that no line of `text` gives to a driver of ours yet.
std::vector<std::string> patternsMissingFrom(std::string_view text, std::vector<std::string> patterns);

/// `text` with a line for each pattern. Git lets the later line win, so they go before any line that may have
/// chosen another way to merge or show such files, and else last.
std::string withAttributesLines(std::string text, const std::vector<std::string>& patterns);

} // namespace aetext::cli
