#include "base/printable.hpp"
#include "base/strings.hpp"
#include "cli/output/reports.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

namespace aetext::cli {
namespace {

using language::Severity;

/// The main blocks of combining and of wide characters. `wcwidth` depends on the locale, and Windows lacks
/// it.
std::size_t cellsOf(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return first <= code && code <= last; };
  if (within(0x300, 0x36F) || within(0x200B, 0x200F) || within(0xFE00, 0xFE0F) || code == 0xFEFF) {
    return 0;
  }
  const bool wide = within(0x1100, 0x115F) || within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) ||
                    within(0xF900, 0xFAFF) || within(0xFF00, 0xFF60) || within(0x1F300, 0x1FAFF) ||
                    within(0x20000, 0x3FFFD);
  return wide ? 2 : 1;
}

/// As wide as `text`. Tabs stay, so that it lines up whatever their width.
std::string filler(std::string_view text, char fill) {
  std::string cells;
  for (const char32_t code : utf8::utf8to32(printable(text))) {
    cells.append(cellsOf(code), code == '\t' ? '\t' : fill);
  }
  return cells;
}

std::string placeText(const Place& place) {
  return pathAtLineStart(fmt::format("{}:{}:{}:", place.file, place.line, place.column));
}

std::string_view colorOf(Severity severity) {
  if (severity == Severity::Hint) {
    return "1;36";
  }
  return severity == Severity::Error ? "1;31" : "1;33";
}

} // namespace

Style styleFor(const Terminal& terminal, Stream stream) {
  return terminal.wantsColor(stream) ? Style::Colored : Style::Plain;
}

std::string painted(Style style, std::string_view color, const std::string& text) {
  return style == Style::Colored ? "\x1B[" + std::string(color) + 'm' + text + "\x1B[0m" : text;
}

bool startsLikeCommand(std::string_view line) {
  const auto isVisibleAscii = [](char byte) { return byte > ' ' && byte <= '~'; };
  return std::string_view(std::ranges::find_if(line, isVisibleAscii), line.end()).starts_with("::");
}

std::string pathAtLineStart(std::string_view path) {
  const std::string text = printable(path);
  return startsLikeCommand(text) ? "./" + text : text;
}

std::string asText(const Finding& finding, Style style) {
  constexpr std::string_view bold = "1";
  constexpr std::string_view faint = "2";
  const auto paint = [style](std::string_view color, const std::string& text) {
    return painted(style, color, text);
  };
  const std::string_view color = colorOf(finding.severity);
  std::string text = paint(bold, placeText(finding.place)) + ' ' +
                     paint(color, std::string(language::wordFor(finding.severity)) + ':') + ' ' +
                     printable(finding.message) + ' ' +
                     paint(faint, '[' + std::string(language::infoFor(finding.code).name) + ']') + '\n';

  const Excerpt& excerpt = finding.excerpt;
  const std::string number = fmt::format("{:>5}", finding.place.line);
  std::string underline = filler(excerpt.culprit, '~');
  underline.replace(0, 1, "^");
  text +=
      paint(faint, number + " |") + ' ' + printable(excerpt.before + excerpt.culprit + excerpt.after) + '\n';
  text += paint(faint, std::string(number.size(), ' ') + " |") + ' ' + filler(excerpt.before, ' ') +
          paint(color, underline) + '\n';

  for (const Note& note : finding.notes) {
    text += paint(bold, placeText(note.place)) + ' ' + paint(faint, "note:") + ' ' + printable(note.message) +
            '\n';
  }
  return text;
}

std::string closingCount(std::span<const Finding> findings, std::size_t fileCount) {
  const auto tally = [&](Severity severity) {
    const auto count = std::ranges::count(findings, severity, &Finding::severity);
    return countOf(static_cast<std::size_t>(count), language::wordFor(severity));
  };
  return "Checked " + countOf(fileCount, "file") + ": " + tally(Severity::Error) + ", " +
         tally(Severity::Warning) + ", " + tally(Severity::Hint) + ".\n";
}

} // namespace aetext::cli
