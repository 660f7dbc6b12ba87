// Builds a tree, and patches it after an edit.

#include "parser.hpp"
#include "replace_range.hpp"

#include <aetext/parser/encoding.hpp>
#include <aetext/parser/tree.hpp>

namespace aetext::syntax {
namespace {

using detail::Storage;
using detail::StoredMember;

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

void stretchRoot(Storage& storage) {
  storage.nodes[0].finish(storage.nodes.size(), storage.nodes[0].damaged());
}

Storage parseAll(std::string_view text, LayoutRule rule) {
  Storage storage;
  // Typical files need a little less. Pages that stay untouched cost nothing.
  storage.nodes.reserve(text.size() * 2 / 5 + 16);
  storage.members.reserve(text.size() / 48 + 4);
  Parser parser(text, 0, rule, storage);
  parser.parseRootHead();
  while (parser.upcoming().kind != Kind::None) {
    parser.parseMember();
  }
  if (const std::optional<Span> opener = parser.tooDeepAt()) {
    return unparsed(text, {ErrorKind::TooDeep, *opener});
  }
  stretchRoot(storage);
  storage.patchable = rule == LayoutRule::On;
  return storage;
}

/// If layout decided anything and yet the braces balance, the file may be valid and just oddly indented.
bool layoutIsInDoubt(const Storage& storage) {
  std::int64_t balance = 0;
  bool usedLayout = false;
  for (const StoredMember& member : storage.members) {
    balance += member.braceBalance;
    usedLayout = usedLayout || member.usedLayout;
  }
  return usedLayout && balance == 0;
}

/// The first member that read a byte at or past `offset`, or the nearest before it where lexing can start.
MemberIndex firstAffectedMember(const Storage& storage, Offset offset) {
  const auto& members = storage.members;
  const auto reader = std::find_if(members.begin(), members.end() - 1, [offset](const StoredMember& member) {
    return member.start + member.reach > offset;
  });
  auto index = static_cast<MemberIndex>(reader - members.begin());
  while (index > 0 && !members[index].startsLine) {
    --index;
  }
  return index;
}

/// Puts the members of `fresh` in place of `storage`'s from `first` up to `last`.
void spliceMembers(Storage& storage, MemberIndex first, MemberIndex last, Storage& fresh, Offset growth) {
  auto& members = storage.members;
  const bool reachesEnd = last == members.size();
  const std::uint32_t firstNode = members[first].firstNode;
  const std::uint32_t firstError = members[first].firstError;
  const auto lastNode =
      static_cast<std::uint32_t>(reachesEnd ? storage.nodes.size() : members[last].firstNode);
  const auto lastError =
      static_cast<std::uint32_t>(reachesEnd ? storage.errors.size() : members[last].firstError);

  // Unsigned sums wrap, so these also shrink.
  const auto nodeGrowth = static_cast<std::uint32_t>(fresh.nodes.size()) - (lastNode - firstNode);
  const auto errorGrowth = static_cast<std::uint32_t>(fresh.errors.size()) - (lastError - firstError);
  for (MemberIndex index = last; index < members.size(); ++index) {
    members[index].start += growth;
    members[index].firstNode += nodeGrowth;
    members[index].firstError += errorGrowth;
  }
  for (StoredMember& member : fresh.members) {
    member.firstNode += firstNode;
    member.firstError += firstError;
  }
  replaceRange(storage.nodes, firstNode, lastNode, fresh.nodes);
  replaceRange(storage.errors, firstError, lastError, fresh.errors);
  replaceRange(members, first, last, fresh.members);
  stretchRoot(storage);
  storage.rootIndent = fresh.rootIndent;
}

/// `text` is the new text, in which `inserted` stands where `removed` did. Empty if patching will not do.
std::optional<Splice> patch(Storage& storage, std::string_view text, Span removed, Span inserted) {
  const auto& members = storage.members;
  const MemberIndex first = firstAffectedMember(storage, removed.start);
  const Offset start = first == 0 ? 0 : static_cast<Offset>(text.rfind('\n', members[first].start) + 1);
  const Offset growth = inserted.size() - removed.size();

  Storage fresh;
  fresh.rootIndent = first == 0 ? 0 : storage.rootIndent;
  Parser parser(text, start, LayoutRule::On, fresh);
  if (first == 0) {
    parser.parseRootHead();
  }
  MemberIndex last = first + 1;
  for (;; parser.parseMember()) {
    const Token next = parser.upcoming();
    if (next.kind == Kind::None) {
      last = static_cast<MemberIndex>(members.size());
      break;
    }
    const bool onLaterLine = next.restartable && next.span.start > inserted.end + next.indent;
    if (!onLaterLine || fresh.rootIndent != storage.rootIndent) {
      continue;
    }
    const Offset oldStart = next.span.start - growth;
    while (last < members.size() && members[last].start < oldStart) {
      ++last;
    }
    if (last < members.size() && members[last].start == oldStart && members[last].startsLine) {
      break;
    }
  }
  if (parser.tooDeepAt()) {
    return std::nullopt;
  }
  const Splice splice{first, last - first, static_cast<MemberIndex>(fresh.members.size()),
                      parser.lexedUpTo() - start};
  spliceMembers(storage, first, last, fresh, growth);
  return splice;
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

Splice Tree::parseEverything() {
  const std::string_view text = text_.bytes();
  Splice splice{0, memberCount(), 0, text.size()};
  storage_ = {};
  if (const std::optional<ErrorKind> reason = reasonNotToParse(text)) {
    storage_ = unparsed(text, {*reason, {}});
  } else {
    storage_ = parseAll(text, LayoutRule::On);
  }
  if (layoutIsInDoubt(storage_)) {
    overruleLayout(storage_, text);
    splice.bytesLexed += text.size();
  }
  splice.added = memberCount();
  return splice;
}

Splice Tree::edit(Span span, std::string_view replacement) {
  const Span inserted{span.start, span.start + static_cast<Offset>(replacement.size())};
  text_.replace(span, replacement);
  const std::string_view text = text_.bytes();
  const MemberIndex oldCount = memberCount();
  std::optional<Splice> splice;
  if (storage_.patchable && !reasonNotToParse(text)) {
    splice = patch(storage_, text, span, inserted);
  }
  if (!splice) {
    return parseEverything();
  }
  if (layoutIsInDoubt(storage_)) {
    splice->bytesLexed += text.size();
    if (overruleLayout(storage_, text)) {
      return {0, oldCount, memberCount(), splice->bytesLexed};
    }
  }
  return *splice;
}

} // namespace aetext::syntax
