#include "cli/git/attributes_file.hpp"

#include "schema/formats.hpp"

#include <aetext/parser/encoding.hpp>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace aetext::cli {
namespace {

struct AttributesRow {
  std::size_t start = 0;
  /// The pattern, then the attributes.
  std::vector<std::string> words;

  bool isComment() const { return !words.empty() && words.front().starts_with('#'); }
};

std::vector<AttributesRow> attributesRows(std::string_view text) {
  std::vector<AttributesRow> rows;
  for (std::size_t start = text.size() - withoutByteOrderMark(text).size(); start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    std::istringstream line{std::string(text.substr(start, end - start))};
    rows.push_back({start, {std::istream_iterator<std::string>(line), {}}});
    start = end + 1;
  }
  return rows;
}

bool namesOurDriver(const std::string& attribute) {
  return attribute == "merge=aetext" || attribute == "diff=aetext";
}

bool choosesOtherDriver(const std::string& attribute) {
  const std::size_t start = attribute.starts_with('-') || attribute.starts_with('!') ? 1 : 0;
  const std::string name = attribute.substr(start, attribute.find('=') - start);
  return (name == "merge" || name == "diff" || name == "binary") && !namesOurDriver(attribute);
}

bool mustKeepLastWord(const AttributesRow& row) {
  if (row.words.empty() || row.isComment()) {
    return false;
  }
  const std::string& pattern = row.words.front();
  const bool mayMatchOurs =
      schema::fileKindOf(pattern) || pattern.find_first_of("*?]\"", pattern.size() - 1) != std::string::npos;
  return mayMatchOurs && std::any_of(row.words.begin() + 1, row.words.end(), choosesOtherDriver);
}

} // namespace

std::string attributesLine(std::string_view pattern) {
  return std::string(pattern) + " merge=aetext diff=aetext";
}

std::vector<std::string> patternsMissingFrom(std::string_view text, std::vector<std::string> patterns) {
  for (const AttributesRow& row : attributesRows(text)) {
    if (std::ranges::any_of(row.words, namesOurDriver)) {
      std::erase(patterns, row.words.front());
    }
  }
  return patterns;
}

std::string withAttributesLines(std::string text, const std::vector<std::string>& patterns) {
  const std::string_view lineEnd = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  std::string lines;
  for (const std::string& pattern : patterns) {
    lines.append(attributesLine(pattern)).append(lineEnd);
  }
  const std::vector<AttributesRow> rows = attributesRows(text);
  auto rival = std::ranges::find_if(rows, mustKeepLastWord);
  if (rival == rows.end()) {
    return text.append(rows.empty() || text.ends_with('\n') ? "" : lineEnd).append(lines);
  }
  while (rival != rows.begin() && std::prev(rival)->isComment()) {
    --rival;
  }
  return text.insert(rival->start, lines);
}

} // namespace aetext::cli
