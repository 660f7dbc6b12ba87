#include "project/scripts/script_lexer.hpp"

#include <aetext/parser/encoding.hpp>

#include <algorithm>
#include <charconv>

namespace aetext::project {
namespace {

constexpr std::string_view twoLetterSymbols[] = {
    "==", "!=", "<=", ">=", "&&", "||", ":=", "+=", "-=", "*=", "/=", "%=", "++", "--"};

bool isScriptDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool isScriptNameLetter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         isScriptDigit(letter);
}

/// The length of the white space or comment that `rest` starts with.
std::size_t triviaLength(std::string_view rest) {
  if (rest.starts_with("//")) {
    return std::min(rest.find_first_of("\r\n"), rest.size());
  }
  if (rest.starts_with("/*")) {
    const std::size_t close = rest.find("*/", 2);
    return close == std::string_view::npos ? rest.size() : close + 2;
  }
  return std::min(rest.find_first_not_of(" \t\r\n"), rest.size());
}

ScriptToken stringToken(std::string_view rest) {
  bool escaped = false;
  std::size_t length = 1;
  for (; length < rest.size() && rest[length] != '\n' && rest[length] != '\r'; ++length) {
    if (rest[length] == '"' && !escaped) {
      return {.kind = ScriptTokenKind::String, .text = rest.substr(0, length + 1)};
    }
    escaped = rest[length] == '\\' && !escaped;
  }
  return {.kind = ScriptTokenKind::String, .closed = false, .text = rest.substr(0, length)};
}

ScriptToken firstToken(std::string_view rest) {
  if (rest.front() == '"') {
    return stringToken(rest);
  }
  if (isScriptNameLetter(rest.front())) {
    const bool isNumber = isScriptDigit(rest.front());
    std::size_t length = 1;
    while (length < rest.size() && (isScriptNameLetter(rest[length]) || (isNumber && rest[length] == '.'))) {
      ++length;
    }
    return {.kind = isNumber ? ScriptTokenKind::Number : ScriptTokenKind::Name,
            .text = rest.substr(0, length)};
  }
  const bool isPair =
      std::count(std::begin(twoLetterSymbols), std::end(twoLetterSymbols), rest.substr(0, 2)) > 0;
  return {.kind = ScriptTokenKind::Symbol, .text = rest.substr(0, isPair ? 2 : 1)};
}

} // namespace

std::vector<ScriptToken> lexScript(std::string_view source) {
  std::vector<ScriptToken> tokens;
  bool startsLine = true;
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    if (const std::size_t skipped = triviaLength(rest); skipped > 0) {
      startsLine = startsLine || rest.substr(0, skipped).find_first_of("\r\n") != std::string_view::npos;
      at += skipped;
      continue;
    }
    ScriptToken& token = tokens.emplace_back(firstToken(rest));
    token.start = static_cast<Offset>(at);
    token.startsLine = startsLine;
    startsLine = false;
    at += token.text.size();
  }
  tokens.push_back({.startsLine = true, .start = static_cast<Offset>(source.size())});
  return tokens;
}

std::string decodeScriptString(std::string_view content) {
  std::string decoded;
  for (std::size_t at = 0; at < content.size(); ++at) {
    if (content[at] != '\\' || at + 1 == content.size()) {
      decoded += content[at];
      continue;
    }
    const char escape = content[++at];
    const std::string_view digits = content.substr(at + 1, 4);
    std::uint32_t codePoint = 0;
    if (escape == 'u' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), codePoint, 16).ptr - digits.data() ==
            4) {
      appendUtf8(decoded, codePoint);
      at += 4;
    } else if (escape == 'n' || escape == 't') {
      decoded += escape == 'n' ? '\n' : '\t';
    } else {
      decoded += escape;
    }
  }
  return decoded;
}

} // namespace aetext::project
