#include "language/reuse/kept_blocks.hpp"

namespace aetext::language {
namespace {

/// A smaller block is searched for its own members each time.
constexpr Offset smallestListedBlock = 1024;

/// Visits the members of `block` that `rewrite` reaches into.
template <typename Visit>
void forEachMember(syntax::Block block, const Rewrite& rewrite, Visit visit) {
  const syntax::Children body = block.body();
  if (body.empty()) {
    return;
  }
  const Offset bodyStart = (*body.begin()).span().start;
  rewrite.forEachChild(block, [&](syntax::Node child) {
    if (!child.isToken() && child.span().start >= bodyStart) {
      visit(child);
    }
  });
}

void appendOwnMembers(syntax::Block block, std::string_view nested, const Rewrite& rewrite,
                      std::vector<syntax::Node>& members) {
  forEachMember(block, rewrite, [&](syntax::Node member) {
    if (syntax::Block(member).name() != nested) {
      members.push_back(member);
    }
  });
}

syntax::Node memberAt(syntax::Block block, Offset start) {
  return *block.childrenFrom(start).begin();
}

} // namespace

std::vector<syntax::Node> KeptPlace::moveTo(syntax::Block block, Offset parentStart, std::string_view nested,
                                            Offset oldStart, const Rewrite& rewrite) {
  const Rewrite read = size_ >= smallestListedBlock ? rewrite : Rewrite();
  const auto [first, last] = replacedItems(members_, read, [&](Offset start) {
    return Span{start, start + 1}.shifted(oldStart);
  });
  std::vector<syntax::Node> members;
  for (std::size_t index = 0; index < first; ++index) {
    members.push_back(memberAt(block, oldStart + members_[index]));
  }
  // One that reaches into the stretch is found again.
  if (!members.empty() && members.back().span().end > read.start) {
    members.pop_back();
  }
  appendOwnMembers(block, nested, read, members);
  for (std::size_t index = last; index < members_.size(); ++index) {
    members.push_back(memberAt(block, oldStart + members_[index] + read.growth()));
  }

  const Span where = block.span();
  start_ = where.start - parentStart;
  size_ = where.size();
  members_.clear();
  for (std::size_t index = 0; size_ >= smallestListedBlock && index < members.size(); ++index) {
    members_.push_back(members[index].span().start - where.start);
  }
  return members;
}

std::vector<syntax::Node> KeptPlace::ownMembers(syntax::Block block, std::string_view nested) const {
  std::vector<syntax::Node> members;
  if (size_ < smallestListedBlock) {
    appendOwnMembers(block, nested, {}, members);
  }
  for (const Offset start : members_) {
    members.push_back(memberAt(block, block.span().start + start));
  }
  return members;
}

std::vector<syntax::Block> nestedBlocks(syntax::Block block, std::string_view nested,
                                        const Rewrite& rewrite) {
  std::vector<syntax::Block> blocks;
  forEachMember(block, rewrite, [&](syntax::Node member) {
    if (const syntax::Block child(member); child.name() == nested) {
      blocks.push_back(child);
    }
  });
  return blocks;
}

} // namespace aetext::language
