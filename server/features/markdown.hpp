#pragma once

#include <string>
#include <string_view>

namespace aetext::features {

/// Markdown that shows `text` as it is: never as HTML, a link, an icon or a second line.
std::string escapeMarkdown(std::string_view text);

/// Our own Markdown without its marks, for a client that shows plain text.
std::string stripMarkdown(std::string_view markdown);

/// Snippet text that inserts `text` as it is, so that `$1` is no tab stop.
std::string escapeSnippet(std::string_view text);

} // namespace aetext::features
