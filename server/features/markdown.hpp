#pragma once

#include <string>
#include <string_view>

namespace aetext::features {

/// Markdown that shows `text` as it is: never as HTML, a link, an icon or a second line.
std::string escapeMarkdown(std::string_view text);

/// The same in bold, or between quotes where Markdown cannot make it bold.
std::string boldName(std::string_view name);

/// Our own Markdown without its marks, for a client that shows plain text.
std::string stripMarkdown(std::string_view markdown);

} // namespace aetext::features
