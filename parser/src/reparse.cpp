// Builds a tree, and decides whether an edit can patch it.

#include "parser.hpp"
#include "patch.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/tree.hpp>

namespace aetext::syntax {
namespace {

using detail::Storage;

/// A root with the whole text as one token.
Storage unparsed(std::string_view text, SyntaxError reason) {
  Storage storage;
  storage.nodes.emplace_back(Kind::Block, 0, 2, true);
  storage.nodes.emplace_back(Kind::Junk, 0, static_cast<Offset>(text.size()), true);
  storage.members.emplace_back();
  storage.errors.push_back(reason);
  storage.patchable = false;
  return storage;
}

std::optional<ErrorKind> reasonNotToParse(std::string_view text) {
  if (text.size() > maxFileSize) {
    return ErrorKind::TooLarge;
  }
  const Encoding encoding = detectEncoding(text);
  if (encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian) {
    return ErrorKind::Utf16;
  }
  return std::nullopt;
}

Storage parseAll(std::string_view text, LayoutRule rule) {
  Storage storage;
  // Typical files need a little less. Pages that stay untouched cost nothing.
  storage.nodes.reserve(text.size() * 2 / 5 + 16);
  storage.members.reserve(text.size() / 48 + 4);
  storage.checkpoints.reserve(text.size() / 24 + 4);
  Parser parser(text, 0, rule, storage);
  parser.parseRootHead();
  parser.parseMembers();
  if (const std::optional<Span> opener = parser.tooDeepAt()) {
    return unparsed(text, {ErrorKind::TooDeep, *opener});
  }
  stretchRoot(storage);
  storage.braceBalance = braceBalanceOf(storage.nodes);
  storage.layoutUses = layoutUsesOf(storage.checkpoints);
  storage.patchable = rule == LayoutRule::On;
  return storage;
}

/// If layout decided anything and yet the braces balance, the file may be valid and just oddly indented.
bool layoutIsInDoubt(const Storage& storage) {
  return storage.layoutUses > 0 && storage.braceBalance == 0;
}

/// The grammar has the last word. Returns whether its tree replaced the one that layout gave.
bool overruleLayout(Storage& storage, std::string_view text) {
  Storage byGrammar = parseAll(text, LayoutRule::Off);
  if (byGrammar.errors.size() >= storage.errors.size()) {
    return false;
  }
  storage = std::move(byGrammar);
  return true;
}

} // namespace

Tree::Tree(std::string source) : text_(std::move(source)) {
  parseEverything();
}

std::size_t Tree::parseEverything() {
  const std::string_view text = text_.bytes();
  storage_ = {};
  if (const std::optional<ErrorKind> reason = reasonNotToParse(text)) {
    storage_ = unparsed(text, {*reason, {}});
  } else {
    storage_ = parseAll(text, LayoutRule::On);
  }
  if (!layoutIsInDoubt(storage_)) {
    return text.size();
  }
  overruleLayout(storage_, text);
  return 2 * text.size();
}

Splice Tree::edit(Span span, std::string_view replacement) {
  const Span inserted{span.start, span.start + static_cast<Offset>(replacement.size())};
  const MemberIndex oldCount = memberCount();
  const Offset oldSize = text_.size();
  const auto everything = [&](std::size_t bytesLexed) {
    return Splice{0, oldCount, memberCount(), bytesLexed, {0, oldSize}, {0, text_.size()}};
  };
  text_.replace(span, replacement);
  const std::string_view text = text_.bytes();
  std::optional<Splice> splice;
  if (storage_.patchable && !reasonNotToParse(text)) {
    splice = patch(storage_, text, span, inserted);
  }
  if (!splice) {
    return everything(parseEverything());
  }
  if (layoutIsInDoubt(storage_)) {
    splice->bytesLexed += text.size();
    if (overruleLayout(storage_, text)) {
      return everything(splice->bytesLexed);
    }
  }
  return *splice;
}

} // namespace aetext::syntax
