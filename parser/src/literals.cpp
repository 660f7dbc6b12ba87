#include <aetext/parser/literals.hpp>

#include "characters.hpp"

#include <aetext/parser/encoding.hpp>

#include <algorithm>
#include <charconv>

namespace aetext::syntax {
namespace {

unsigned hexValue(std::string_view digits) {
  unsigned value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  return value;
}

/// A bad escape stays as it is written.
void decodeEscapes(std::string_view written, std::string& decoded) {
  decoded.clear();
  while (!written.empty()) {
    const std::size_t length = written[0] == '\\' ? escapeLength(written) : 0;
    if (length == 0) {
      decoded += written[0];
    } else if (written[1] == 'u') {
      appendUtf8(decoded, hexValue(written.substr(2, 4)));
    } else if (written[1] == 'n') {
      decoded += '\n';
    } else if (written[1] == 't') {
      decoded += '\t';
    } else {
      decoded += written[1];
    }
    written.remove_prefix(std::max<std::size_t>(length, 1));
  }
}

bool endsWithUnescapedQuote(std::string_view text) {
  if (!text.ends_with('"')) {
    return false;
  }
  text.remove_suffix(1);
  const std::size_t backslashes = text.size() - (text.find_last_not_of('\\') + 1);
  return backslashes % 2 == 0;
}

Node wordToken(Node node) {
  return node.is(Kind::Reference) ? node.child(Kind::String) : node;
}

/// The part of a Name's or String's text between its quotes, whichever of them it has.
std::string_view withoutQuotes(Node token) {
  std::string_view text = token.text();
  if (token.is(Kind::Name)) {
    return text;
  }
  if (!token.damaged()) {
    return text.substr(1, text.size() - 2);
  }
  text.remove_prefix(text.starts_with('"') ? 1 : foreignQuoteAtStart(text));
  text.remove_suffix(endsWithUnescapedQuote(text) ? 1 : foreignQuoteAtEnd(text));
  return text;
}

bool isLegibleString(Node token) {
  const std::string_view text = token.text();
  if (text.starts_with('"') || text.ends_with('"')) {
    // A quote is missing, or an escape is bad.
    return false;
  }
  const Span word = wordSpan(token);
  const bool hasBothQuotes = word.start > token.span().start && word.end < token.span().end;
  return hasBothQuotes || (word == token.span() && text.find_first_of(" \t") == std::string_view::npos);
}

} // namespace

bool isLegible(Node value) {
  if (!value.damaged()) {
    return static_cast<bool>(value);
  }
  switch (value.kind()) {
  case Kind::String:
    return isLegibleString(value);
  case Kind::Reference:
    return value.child(Kind::LeftParen) && value.child(Kind::RightParen) &&
           value.child(Kind::String).damaged() && isLegibleString(value.child(Kind::String));
  case Kind::List:
    return value.child(Kind::LeftBracket) && value.child(Kind::RightBracket) && !value.child(Kind::Skipped);
  default:
    return false;
  }
}

Span wordSpan(Node node) {
  const Node token = wordToken(node);
  if (!token.is(Kind::String)) {
    return node.span();
  }
  const std::string_view word = withoutQuotes(token);
  const auto start = static_cast<Offset>(token.span().start + (word.data() - token.text().data()));
  return {start, start + static_cast<Offset>(word.size())};
}

std::string_view wordValue(Node node, std::string& buffer) {
  const Node token = wordToken(node);
  if (!token.is(Kind::String) && !token.is(Kind::Name)) {
    return {};
  }
  const std::string_view written = withoutQuotes(token);
  if (written.find('\\') == std::string_view::npos) {
    return written;
  }
  decodeEscapes(written, buffer);
  return buffer;
}

std::string wordValue(Node node) {
  std::string buffer;
  return std::string(wordValue(node, buffer));
}

std::optional<double> numberValue(Node node) {
  return node.is(Kind::Int) || node.is(Kind::Float) ? parseNumber(node.text()) : std::nullopt;
}

std::optional<std::int64_t> intValue(Node node) {
  if (!node.is(Kind::Int)) {
    return std::nullopt;
  }
  const std::string_view text = node.text().substr(node.text().starts_with('+') ? 1 : 0);
  std::int64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

std::optional<bool> boolValue(Node node) {
  if (node.is(Kind::Name) && (node.text() == "true" || node.text() == "false")) {
    return node.text() == "true";
  }
  return std::nullopt;
}

std::optional<std::array<std::uint8_t, 4>> colorValue(Node node) {
  if (!node.is(Kind::Color)) {
    return std::nullopt;
  }
  std::array<std::uint8_t, 4> channels = {};
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    channels[channel] = static_cast<std::uint8_t>(hexValue(node.text().substr(1 + 2 * channel, 2)));
  }
  return channels;
}

std::string_view referenceType(Node node) {
  return node.is(Kind::Reference) ? node.child(Kind::Name).text() : std::string_view();
}

std::vector<Node> listItems(Node list) {
  std::vector<Node> items;
  if (!list.is(Kind::List)) {
    return items;
  }
  for (const Node node : list.children()) {
    const Kind kind = node.kind();
    if (kind != Kind::LeftBracket && kind != Kind::RightBracket && kind != Kind::Comma &&
        kind != Kind::Skipped) {
      items.push_back(node);
    }
  }
  return items;
}

Pair lastPairNamed(Node holder, std::string_view name) {
  Pair last;
  for (const Node child : holder.is(Kind::Block) ? Block(holder).body() : holder.children()) {
    if (const Pair pair(child); pair.name() == name) {
      last = pair;
    }
  }
  return last;
}

bool isBareWord(std::string_view word) {
  const bool reserved = word == "true" || word == "false" || word == "asset" || word == "node";
  return !word.empty() && !reserved && isNameStart(word[0]) &&
         std::all_of(word.begin(), word.end(), isNamePart);
}

std::string quote(std::string_view word) {
  constexpr std::string_view hexDigits = "0123456789abcdef";
  std::string token = "\"";
  for (const char c : word) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') {
      token += {'\\', c};
    } else if (c == '\n') {
      token += "\\n";
    } else if (c == '\t') {
      token += "\\t";
    } else if (byte < 0x20) {
      token += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
    } else {
      token += c;
    }
  }
  return token + '"';
}

} // namespace aetext::syntax
