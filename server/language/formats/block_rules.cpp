#include "language/formats/block_rules.hpp"

#include "base/strings.hpp"

#include <fmt/format.h>

#include <aetext/parser/literals.hpp>

#include <algorithm>
#include <set>

namespace aetext::language {
namespace {

bool fitsInIdentifier(char letter) {
  const char lower = lowerCased(letter);
  return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
}

} // namespace

Diagnostic& reportRefusal(Findings& findings, Span span, std::string_view problem) {
  return findings.add(Code::Refused, span, fmt::format("{}, so the engine refuses the file.", problem));
}

bool isIdentifier(std::string_view name) {
  return !name.empty() && (name[0] < '0' || name[0] > '9') && std::ranges::all_of(name, fitsInIdentifier);
}

void checkIdentifier(syntax::Node value, std::string_view what, Findings& findings) {
  std::string name = syntax::wordValue(value);
  if (name.empty() || isIdentifier(name) || !syntax::isLegible(value)) {
    return;
  }
  std::ranges::replace_if(
      name, [](char letter) { return !fitsInIdentifier(letter); }, '_');
  reportRefusal(findings, value.span(),
                fmt::format("The name of {} takes only letters, digits and `_`, and no digit first", what))
      .fixes.push_back(replacement(value.span(), isIdentifier(name) ? name : '_' + name, Intent::Guessed));
}

void checkDistinctItems(syntax::Node list, Findings& findings) {
  std::set<std::string> seen;
  for (const syntax::Node item : syntax::listItems(list)) {
    const std::string word = syntax::wordValue(item);
    if (!word.empty() && !seen.insert(word).second && findings.wants(Code::Refused)) {
      reportRefusal(findings, item.span(), fmt::format("{} is listed twice", inQuotes(word)))
          .fixes.push_back(removingItem(list, item));
    }
  }
}

Span spanWithComma(std::span<const syntax::Node> items, std::size_t index) {
  Span span = items[index].span();
  if (index > 0) {
    span.start = items[index - 1].span().end;
  } else if (items.size() > 1) {
    span.end = items[1].span().start;
  }
  return span;
}

Fix removingItem(syntax::Node list, syntax::Node item, std::string_view what) {
  const std::vector<syntax::Node> items = syntax::listItems(list);
  const auto index = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
  return {FixKind::Replace, "Remove " + excerpt(what.empty() ? item.text() : what),
          spanWithComma(items, index)};
}

} // namespace aetext::language
