#include "language/syntax_errors/foreign_content.hpp"

#include <algorithm>
#include <string>

namespace aetext::language {
namespace {

/// As much as Git reads to tell a binary file.
constexpr std::size_t tellingSize = 8000;

bool startsLikeBlock(syntax::Block block) {
  bool hasWholePair = false;
  for (const syntax::Node node : block.head()) {
    if (node.is(syntax::Kind::Skipped)) {
      return false;
    }
    hasWholePair = hasWholePair || (node.is(syntax::Kind::Pair) && !node.damaged());
  }
  return block.keyword() && (block.openingBrace() || hasWholePair);
}

bool holdsWholeBlock(const syntax::Tree& tree) {
  for (syntax::MemberIndex index = 1; index < tree.memberCount(); ++index) {
    if (const syntax::Block block(tree.member(index)); block && !block.damaged()) {
      return true;
    }
  }
  return false;
}

bool isBinary(std::string_view text) {
  const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
  return std::ranges::any_of(text, isControl);
}

std::optional<std::string_view> describeByOpening(std::string text) {
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; });
  if (text.starts_with("{\"") || text.starts_with("[{") || text.starts_with("[\"")) {
    return "This file is JSON, not aetext, so the engine refuses it.";
  }
  if (text.starts_with('<') && !text.starts_with("<<")) {
    return "This file is XML or HTML, not aetext, so the engine refuses it.";
  }
  if (text.starts_with("%YAML") || text.starts_with("---")) {
    return "This file is YAML, not aetext, so the engine refuses it.";
  }
  return std::nullopt;
}

bool isTableOfRows(const Text& text) {
  const auto countIn = [&](std::uint32_t line, char separator) {
    return std::ranges::count(text.slice(text.lineSpan(line)), separator);
  };
  return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
    return countIn(0, separator) > 0 && countIn(1, separator) >= countIn(0, separator);
  });
}

/// An empty file, one with only comments, and one whose first word is being typed have better messages.
bool isBarelyBegun(const syntax::Tree& tree) {
  const syntax::Node last = tree.tokenBefore(tree.text().size());
  return !last || last == tree.root().keyword();
}

} // namespace

bool isLfsPointer(std::string_view bytes) {
  return bytes.starts_with("version https://git-lfs.github.com/spec/");
}

std::optional<std::string_view> describeForeignContent(const syntax::Tree& tree, schema::FileKind kind) {
  if (!tree.hasErrors() ||
      (startsLikeBlock(tree.root()) && !isBinary(tree.text().slice(tree.root().headSpan())))) {
    return std::nullopt;
  }
  const syntax::ErrorKind first = tree.errors().front().kind;
  if (first == syntax::ErrorKind::Utf16 || first == syntax::ErrorKind::TooLarge ||
      first == syntax::ErrorKind::TooDeep) {
    // The parser has said why it did not read the file.
    return std::nullopt;
  }
  const std::string_view bytes = tree.text().bytes();
  if (isLfsPointer(bytes)) {
    return "This file is a Git LFS pointer, not aetext. Run `git lfs pull` to fetch its content.";
  }
  const std::string_view opening = bytes.substr(0, tellingSize);
  if (isBinary(opening)) {
    return "This file is binary, encrypted or UTF-16, but the engine reads only aetext in UTF-8.";
  }
  if (const auto description = describeByOpening(std::string(opening))) {
    return description;
  }
  if (specNamed(kind, tree.root().name()) != nullptr || holdsWholeBlock(tree) || isBarelyBegun(tree)) {
    return std::nullopt;
  }
  if (isTableOfRows(tree.text())) {
    return "This file is a table of rows, such as CSV, not aetext, so the engine refuses it.";
  }
  return "This file is not aetext: it holds no block, such as name version=1 { … }, so the engine refuses "
         "it.";
}

} // namespace aetext::language
