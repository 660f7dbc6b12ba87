#pragma once

// The forms in which findings are printed, and what the other reports share with them.

#include "cli/output/finding.hpp"
#include "cli/terminal.hpp"

#include <span>

namespace aetext::cli {

enum class Style : std::uint8_t { Plain, Colored };

Style styleFor(const Terminal& terminal, Stream stream);
/// `color` is as a terminal's escape has it, such as `1;31`.
std::string painted(Style style, std::string_view color, const std::string& text);
/// Whether GitHub would obey a line that starts so, as it does `::error::`, even after white space.
bool startsLikeCommand(std::string_view line);
/// Printable, and with `./` before it if it starts like a command.
std::string pathAtLineStart(std::string_view path);

/// As a compiler prints it: the place and message, then the source line with a caret, then the notes.
std::string asText(const Finding& finding, Style style);
/// Such as `Checked 14 files: 2 errors, 0 warnings, 1 hint.`
std::string closingCount(std::span<const Finding> findings, std::size_t fileCount);

std::string asJson(std::span<const Finding> findings);
/// Workflow commands, which GitHub Actions shows as annotations.
std::string asGithubCommands(std::span<const Finding> findings);
std::string githubCommand(std::string_view level, const Place& place, std::string_view title,
                          std::string_view message);
/// SARIF 2.1.0.
std::string asSarif(std::span<const Finding> findings);

} // namespace aetext::cli
