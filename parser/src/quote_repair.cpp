#include "quote_repair.hpp"

#include "characters.hpp"

namespace aetext::syntax {
namespace {

bool isWordByte(char c) {
  return isNamePart(c) || !isAscii(c);
}
bool hasWordBefore(std::string_view text, Offset at) {
  return at > 0 && isWordByte(text[at - 1]);
}
bool hasWordAfter(std::string_view text, Offset at) {
  return at + 1 < text.size() && isWordByte(text[at + 1]);
}

std::vector<Offset> findQuotes(std::string_view text, Span line) {
  std::vector<Offset> quotes;
  for (Offset at = line.start; at < line.end; ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      quotes.push_back(at);
    }
  }
  return quotes;
}

/// How little two quotes look like the ends of one string.
int oddness(std::string_view text, Offset open, Offset close) {
  const std::string_view inside = text.substr(open + 1, close - open - 1);
  const bool holdsSyntax = inside.find_first_of("={}()") != std::string_view::npos;
  return (hasWordBefore(text, open) ? 2 : 0) + (hasWordAfter(text, close) ? 2 : 0) + (holdsSyntax ? 1 : 0);
}

/// The index of the quote without which the others pair up best. A tie goes to the last, where typing
/// happens.
std::size_t findLoneQuote(std::string_view text, const std::vector<Offset>& quotes) {
  std::size_t best = 0;
  int bestCost = 0;
  int cost = 0;
  for (std::size_t lone = 2; lone < quotes.size(); lone += 2) {
    // Moving the lone quote on by two changes just one pair.
    cost += oddness(text, quotes[lone - 2], quotes[lone - 1]) - oddness(text, quotes[lone - 1], quotes[lone]);
    if (cost <= bestCost) {
      best = lone;
      bestCost = cost;
    }
  }
  return best;
}

Offset guessStringStart(std::string_view text, Offset earliest, Offset quote) {
  Offset start = quote;
  while (start > earliest && !isOneOf(text[start - 1], "=([,{}")) {
    --start;
  }
  const bool isLabel = start == earliest || isOneOf(text[start - 1], "{}");
  const auto skipWhile = [&](auto belongs) {
    while (start < quote && belongs(text[start])) {
      ++start;
    }
  };
  skipWhile(isBlank);
  if (isLabel) {
    skipWhile(isNamePart);
    skipWhile(isBlank);
  }
  return start;
}

bool startsAttribute(std::string_view text, Offset at) {
  const Offset start = at;
  while (at < text.size() && isNamePart(text[at])) {
    ++at;
  }
  return at > start && at < text.size() && text[at] == '=';
}

/// The characters that end a string, going by the punctuation before it.
std::string_view stringEnders(std::string_view text, Offset quote) {
  while (quote > 0 && isBlank(text[quote - 1])) {
    --quote;
  }
  const char before = quote > 0 ? text[quote - 1] : ' ';
  if (before == '(') {
    return "\"\r\n{})";
  }
  return before == '[' || before == ',' ? "\"\r\n{}]," : "\"\r\n{}";
}

} // namespace

Offset guessStringEnd(std::string_view text, Span quote) {
  const std::string_view enders = stringEnders(text, quote.start);
  Offset end = quote.end;
  for (Offset at = quote.end; at < text.size() && !isOneOf(text[at], enders); ++at) {
    if (isBlank(text[at])) {
      if (startsAttribute(text, at + 1)) {
        break;
      }
      continue;
    }
    if (text[at] == '\\' && at + 1 < text.size() && !isLineEnd(text[at + 1])) {
      ++at;
    }
    end = at + 1;
  }
  return end;
}

SyntaxError guessBrokenString(std::string_view text, Span line) {
  const std::vector<Offset> quotes = findQuotes(text, line);
  if (quotes.empty()) {
    return {ErrorKind::MissingClosingQuote, Span::at(line.end)};
  }
  const std::size_t lone = findLoneQuote(text, quotes);
  const Offset quote = quotes[lone];
  if (hasWordBefore(text, quote) && !hasWordAfter(text, quote)) {
    const Offset earliest = lone > 0 ? quotes[lone - 1] + 1 : line.start;
    const Offset start = guessStringStart(text, earliest, quote);
    if (start < quote) {
      return {ErrorKind::MissingOpeningQuote, {start, quote + 1}};
    }
  }
  const Span span{quote, guessStringEnd(text, {quote, quote + 1})};
  const bool closedByForeignQuote = foreignQuoteAtEnd(text.substr(span.start, span.size())) > 0;
  return {closedByForeignQuote ? ErrorKind::ForeignQuotes : ErrorKind::MissingClosingQuote, span};
}

} // namespace aetext::syntax
