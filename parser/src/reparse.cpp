// Builds a tree, and decides whether an edit can patch it.

#include "parser.hpp"
#include "patch.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/tree.hpp>

#include <algorithm>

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
  storage.isParsed = false;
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
  storage.rule = rule;
  return storage;
}

/// Whether each brace has found its partner.
bool pairsAllBraces(const Storage& storage) {
  return storage.braceBalance == 0 &&
         storage.nodes[storage.members.back().firstNode].kind() == Kind::RightBrace &&
         std::ranges::count(storage.errors, ErrorKind::EarlyClosingBrace, &SyntaxError::kind) == 0;
}

/// Whether the tree stands, whatever the other rule would give. A file whose braces balance may be valid and
/// just oddly indented, so there the grammar has the last word.
bool isBeyondDoubt(const Storage& storage) {
  return storage.isParsed &&
         (storage.layoutUses == 0 ||
          (storage.rule == LayoutRule::Off ? pairsAllBraces(storage) : storage.braceBalance != 0));
}

std::optional<Splice> patchByEitherRule(Storage& storage, std::string_view text, Span removed,
                                        Span inserted) {
  if (storage.layoutUses > 0) {
    return patch(storage, storage.rule, text, removed, inserted);
  }
  // Layout keeps a missing brace from reaching far, and the grammar does so for odd indentation.
  const std::optional<Splice> byGrammar =
      storage.braceBalance == 0 ? patch(storage, LayoutRule::Off, text, removed, inserted) : std::nullopt;
  return byGrammar ? byGrammar : patch(storage, LayoutRule::On, text, removed, inserted);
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
    return text.size();
  }
  storage_ = parseAll(text, LayoutRule::Off);
  if (isBeyondDoubt(storage_)) {
    return text.size();
  }
  Storage byLayout = parseAll(text, LayoutRule::On);
  if (!storage_.isParsed || storage_.braceBalance != 0 || byLayout.errors.size() <= storage_.errors.size()) {
    storage_ = std::move(byLayout);
  }
  return 2 * text.size();
}

Splice Tree::edit(Span span, std::string_view replacement) {
  const Span inserted{span.start, span.start + static_cast<Offset>(replacement.size())};
  const MemberIndex oldCount = memberCount();
  const Offset oldSize = text_.size();
  text_.replace(span, replacement);
  const std::string_view text = text_.bytes();
  std::optional<Splice> splice;
  if (storage_.isParsed && !reasonNotToParse(text)) {
    splice = patchByEitherRule(storage_, text, span, inserted);
  }
  if (splice && isBeyondDoubt(storage_)) {
    return *splice;
  }
  const std::size_t bytesLexed = parseEverything();
  return {0, oldCount, memberCount(), bytesLexed, {0, oldSize}, {0, text_.size()}};
}

} // namespace aetext::syntax
