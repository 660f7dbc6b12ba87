#pragma once

#include "language/findings.hpp"

#include <aetext/parser/tree.hpp>

#include <algorithm>

namespace aetext::language {

/// The first item of that member or a later one. `items` are in the order of their `member`.
template <typename Items>
auto firstItemFrom(Items& items, syntax::MemberIndex member) {
  return std::partition_point(items.begin(), items.end(),
                              [member](const auto& item) { return item.member < member; });
}

/// Replaces the items that came from the members that an edit replaced, and renumbers the later ones.
/// `items` and `fresh` are in the order of their `member`.
template <typename Item>
void spliceItems(std::vector<Item>& items, const syntax::Splice& splice, std::vector<Item>& fresh) {
  const auto first = firstItemFrom(items, splice.first);
  const auto last = firstItemFrom(items, splice.first + splice.removed);
  if (first == items.begin() && last == items.end()) {
    items = std::move(fresh);
    return;
  }
  if (splice.added != splice.removed) {
    std::for_each(last, items.end(), [&](Item& item) { item.member += splice.added - splice.removed; });
  }
  const auto shared = std::min(last - first, fresh.end() - fresh.begin());
  const auto rest = items.erase(std::move(fresh.begin(), fresh.begin() + shared, first), last);
  items.insert(rest, std::make_move_iterator(fresh.begin() + shared), std::make_move_iterator(fresh.end()));
}

/// A member whose own text raises diagnostics. Only their codes are kept: the member is read again for the
/// messages, and only while they are still wanted.
struct FlaggedMember {
  syntax::MemberIndex member = 0;
  CodeSet codes;
};

/// Calls `read(member, findings)` for each member that an edit added, and keeps `flagged` current.
template <typename Read>
void readAddedMembers(const syntax::Splice& splice, std::vector<FlaggedMember>& flagged, Read read) {
  std::vector<FlaggedMember> fresh;
  // Member 0, the root's head, is read with the whole file.
  for (syntax::MemberIndex member = std::max(splice.first, 1U); member < splice.first + splice.added;
       ++member) {
    Findings findings;
    read(member, findings);
    if (findings.codes().any()) {
      fresh.push_back({member, findings.codes()});
    }
  }
  spliceItems(flagged, splice, fresh);
}

} // namespace aetext::language
