#include "language/syntax_errors/conflict_markers.hpp"

#include "base/strings.hpp"
#include "language/compare/meaning.hpp"

#include <fmt/format.h>

#include <set>

namespace aetext::language {
namespace {

/// The lines of a side that the other lacks, without their indent, and only the outermost of them.
std::vector<std::string_view> linesOnlyIn(const Text& text, Span side, Span other) {
  const auto forEachLine = [&](Span span, const auto& visit) {
    for (std::uint32_t line = text.lineOf(span.start); line < text.lineOf(span.end); ++line) {
      const std::size_t indent = text.indentAt(text.lineSpan(line).start).size();
      visit(text.slice(text.lineSpan(line)).substr(indent), indent);
    }
  };
  std::multiset<std::string_view> shared;
  forEachLine(other, [&](std::string_view line, std::size_t) { shared.insert(line); });
  std::vector<std::string_view> lines;
  std::size_t namedIndent = std::string_view::npos;
  forEachLine(side, [&](std::string_view line, std::size_t indent) {
    if (line.empty() || line == "}" || indent > namedIndent) {
      return;
    }
    const auto twin = shared.find(line);
    namedIndent = twin == shared.end() ? indent : std::string_view::npos;
    if (twin == shared.end()) {
      lines.push_back(line);
    } else {
      shared.erase(twin);
    }
  });
  return lines;
}

/// A field is named by its text, and a block by its identity. If `rival` is that block too, it is named by
/// what only it has.
std::string nameOfLine(std::string_view line, std::string_view rival, schema::FileKind kind) {
  if (line.find('{') == std::string_view::npos || line.find('=') < line.find(' ')) {
    return excerpt(line);
  }
  const syntax::Tree tree{std::string(line)};
  const syntax::Tree rivalTree{std::string(rival)};
  const schema::BlockSpec* spec = schema::specNamed(kind, tree.root().name());
  std::string name = describeBlock({tree.root(), spec});
  if (name != describeBlock({rivalTree.root(), spec})) {
    return name;
  }
  for (const Setting& setting : settingsOf({tree.root()})) {
    if (rivalTree.root().attribute(setting.pair.name()).text() != setting.pair.text()) {
      return fmt::format("{} with {}", name, excerpt(setting.pair.text()));
    }
  }
  return "the other " + name;
}

std::string namesOfLines(const std::vector<std::string_view>& lines,
                         const std::vector<std::string_view>& rivals, schema::FileKind kind) {
  constexpr std::size_t mostNamed = 2;
  std::vector<std::string> names;
  for (std::size_t place = 0; place < std::min(lines.size(), mostNamed); ++place) {
    names.push_back(nameOfLine(lines[place], place < rivals.size() ? rivals[place] : "", kind));
  }
  if (lines.size() > mostNamed) {
    names.push_back(fmt::format("{} more", lines.size() - mostNamed));
  }
  return listOf(names, "and");
}

} // namespace

std::optional<MarkedConflict> markedConflictAt(const Text& text, Offset start) {
  const auto startOf = [&](std::uint32_t line) {
    return line < text.lineCount() ? text.lineSpan(line).start : text.size();
  };
  const std::uint32_t first = text.lineOf(start);
  // With `merge.conflictStyle=diff3` the base stands between the two sides.
  std::optional<Offset> firstEnd;
  std::optional<Offset> secondStart;
  for (std::uint32_t line = first + 1; line < text.lineCount(); ++line) {
    const std::string_view words =
        text.slice(text.lineSpan(line)).substr(text.indentAt(startOf(line)).size());
    if (words.starts_with("<<<<<<<") || (words.starts_with(">>>>>>>") && !secondStart)) {
      break;
    }
    if (words.starts_with(">>>>>>>")) {
      return MarkedConflict{{startOf(first), startOf(line + 1)},
                            {Span{startOf(first + 1), *firstEnd}, Span{*secondStart, startOf(line)}}};
    }
    if (!firstEnd && (words.starts_with("|||||||") || words.starts_with("======="))) {
      firstEnd = startOf(line);
    }
    if (!secondStart && words.starts_with("=======")) {
      secondStart = startOf(line + 1);
    }
  }
  return std::nullopt;
}

std::optional<std::string> resolvedFor(const syntax::Tree& tree, std::size_t side) {
  std::vector<TextEdit> edits;
  for (const syntax::SyntaxError& foreign : tree.foreignText()) {
    const auto conflict = foreign.kind == syntax::ErrorKind::ConflictStart
                              ? markedConflictAt(tree.text(), foreign.span.start)
                              : std::nullopt;
    if (conflict) {
      edits.push_back(conflict->keeping(tree.text(), side));
    }
  }
  return edits.empty() ? std::nullopt : std::optional(applyEdits(tree.text().bytes(), std::move(edits)));
}

std::string titleForKeeping(const Text& text, schema::FileKind kind, const MarkedConflict& conflict,
                            std::size_t side) {
  std::string title = side == 0 ? "Keep the first side" : "Keep the second side";
  const std::vector<std::string_view> kept =
      linesOnlyIn(text, conflict.sides[side], conflict.sides[1 - side]);
  const std::vector<std::string_view> dropped =
      linesOnlyIn(text, conflict.sides[1 - side], conflict.sides[side]);
  if (!dropped.empty()) {
    return fmt::format("{}, and drop {}", title, namesOfLines(dropped, kept, kind));
  }
  if (!kept.empty()) {
    return fmt::format("{}, and drop the version without {}", title, namesOfLines(kept, {}, kind));
  }
  return title;
}

} // namespace aetext::language
