#include "cli/output/diff_reports.hpp"

#include "base/json_writer.hpp"
#include "base/printable.hpp"
#include "features/markdown.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace aetext::cli {
namespace {

std::string_view wordForStatus(DiffStatus status) {
  constexpr std::string_view words[] = {"same", "changed", "added", "deleted", "unmerged"};
  return words[static_cast<std::size_t>(status)];
}

std::string diffHeading(const FileDiff& diff) {
  if (diff.status == DiffStatus::Same || diff.status == DiffStatus::Changed) {
    return diff.oldPath == diff.newPath ? diff.newPath : diff.oldPath + " → " + diff.newPath;
  }
  return fmt::format("{} ({})", diff.status == DiffStatus::Deleted ? diff.oldPath : diff.newPath,
                     wordForStatus(diff.status));
}

/// What there is to say besides the entries. It may be empty.
std::string closingRemark(const FileDiff& diff) {
  if (!diff.whyNotCompared.empty()) {
    return fmt::format("not compared by meaning, as {}", diff.whyNotCompared);
  }
  return diff.status == DiffStatus::Same ? "no change in meaning" : features::movedBoxesText(diff.movedBoxes);
}

std::string printableHunks(std::string_view lines) {
  std::string text;
  while (!lines.empty()) {
    std::string line(lines.substr(0, lines.find('\n')));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    if (line.ends_with('\r')) {
      line.pop_back();
    }
    if (startsLikeCommand(line)) {
      line.replace(line.find(':'), 1, "\uFFFD");
    }
    text.append(printable(line)).append("\n");
  }
  return text;
}

/// For the start of a list's item. A mark that is harmless before a space loses its escape, as the source of
/// a pull request is read too.
std::string asMarkdownItem(std::string_view statement) {
  const std::string escaped = features::escapeMarkdown(printable(statement));
  std::string text;
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    const std::string_view start = std::string_view(escaped).substr(at, 3);
    if (at == 0 || (start != "\\: " && start != "\\< " && start != "\\> ")) {
      text += escaped[at];
    }
  }
  // `-`, `+` and `1.` would start a list of their own.
  const std::size_t first = text.find_first_not_of("0123456789");
  if (first != std::string::npos && std::string_view("-+.").find(text[first]) != std::string_view::npos) {
    text.insert(first, "\\");
  }
  return "- " + text + '\n';
}

std::string fencedBlock(std::string_view language, const std::string& lines) {
  std::size_t longest = 2;
  std::size_t run = 0;
  for (const char byte : lines) {
    run = byte == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return lines.empty() ? ""
                       : fmt::format("{0}{1}\n{2}{0}\n\n", std::string(longest + 1, '`'), language, lines);
}

std::string entryAsText(const DiffEntry& entry, Style style) {
  const std::string text = printable(entry.text);
  if (entry.kind == features::DifferenceKind::Added) {
    return painted(style, "32", "+ " + text);
  }
  return entry.kind == features::DifferenceKind::Removed ? painted(style, "31", "- " + text) : "~ " + text;
}

} // namespace

std::string diffAsText(const FileDiff& diff, Style style) {
  std::string text = painted(style, "1", pathAtLineStart(diffHeading(diff))) + '\n';
  for (const DiffEntry& entry : diff.entries) {
    text.append("  ").append(entryAsText(entry, style)).append("\n");
  }
  const std::string remark = closingRemark(diff);
  return text + (remark.empty() ? "" : "  " + printable(remark) + '\n') + printableHunks(diff.lines);
}

std::string diffAsMarkdown(const FileDiff& diff) {
  std::string items;
  for (const DiffEntry& entry : diff.entries) {
    items += asMarkdownItem(entry.text);
  }
  const std::string remark = closingRemark(diff);
  items += remark.empty() ? "" : asMarkdownItem(remark);
  return fmt::format("### {}\n\n{}{}{}{}", features::escapeMarkdown(printable(diffHeading(diff))), items,
                     items.empty() ? "" : "\n", fencedBlock("mermaid", printableLines(diff.picture)),
                     fencedBlock("diff", printableHunks(diff.lines)));
}

std::string diffAsJson(const FileDiff& diff) {
  JsonWriter out;
  out.beginObject().field("oldFile", diff.oldPath).field("file", diff.newPath);
  out.field("status", wordForStatus(diff.status)).beginArray("changes");
  for (const DiffEntry& entry : diff.entries) {
    out.beginObject().field("kind", features::wordFor(entry.kind)).field("text", entry.text);
    if (entry.oldLine != 0) {
      out.field("oldLine", entry.oldLine);
    }
    if (entry.newLine != 0) {
      out.field("line", entry.newLine);
    }
    out.endObject();
  }
  out.endArray().field("movedBoxes", diff.movedBoxes);
  if (!diff.whyNotCompared.empty()) {
    out.field("notCompared", diff.whyNotCompared).field("lines", diff.lines);
  }
  return printableJson(out.endObject().take()) + '\n';
}

} // namespace aetext::cli
