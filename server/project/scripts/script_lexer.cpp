#include "project/scripts/script_lexer.hpp"

#include <aetext/parser/encoding.hpp>

#include <algorithm>
#include <charconv>

namespace aetext::project {
namespace {

/// `==`, `:=`, `&&`, `++` and their like.
bool isTwoLetterSymbol(char first, char second) {
  constexpr std::string_view beforeEquals = "=!<>:+-*/%";
  constexpr std::string_view doubled = "&|+-";
  return (second == '=' && beforeEquals.find(first) != std::string_view::npos) ||
         (second == first && doubled.find(first) != std::string_view::npos);
}

bool isLineBreak(char letter) {
  return letter == '\n' || letter == '\r';
}

bool isScriptDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool isScriptNameLetter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         isScriptDigit(letter);
}

/// The length of the comment that `rest` starts with, if it does.
std::size_t commentLength(std::string_view rest) {
  if (rest.starts_with("//")) {
    return static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), isLineBreak) - rest.begin());
  }
  if (rest.starts_with("/*")) {
    const std::size_t close = rest.find("*/", 2);
    return close == std::string_view::npos ? rest.size() : close + 2;
  }
  return 0;
}

ScriptToken stringToken(std::string_view rest) {
  bool escaped = false;
  std::size_t length = 1;
  for (; length < rest.size() && !isLineBreak(rest[length]); ++length) {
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
  const bool isPair = rest.size() > 1 && isTwoLetterSymbol(rest[0], rest[1]);
  return {.kind = ScriptTokenKind::Symbol, .text = rest.substr(0, isPair ? 2 : 1)};
}

} // namespace

std::vector<ScriptToken> lexScript(std::string_view source) {
  std::vector<ScriptToken> tokens;
  constexpr std::size_t usualBytesPerToken = 3;
  tokens.reserve(source.size() / usualBytesPerToken);
  bool startsLine = true;
  for (std::size_t at = 0; at < source.size();) {
    if (const char letter = source[at]; letter == ' ' || letter == '\t' || isLineBreak(letter)) {
      startsLine = startsLine || isLineBreak(letter);
      ++at;
      continue;
    }
    const std::string_view rest = source.substr(at);
    if (const std::size_t skipped = commentLength(rest); skipped > 0) {
      startsLine = startsLine || std::ranges::any_of(rest.substr(0, skipped), isLineBreak);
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
