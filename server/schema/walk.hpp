#pragma once

// Holds a whole file, or any one block of it, against the schema.

#include "schema/checked_block.hpp"
#include "schema/scopes.hpp"

namespace aetext::schema {

class Walk {
public:
  /// Called for each block once its own faults are reported, before those of the blocks in it.
  using Visit = std::function<void(const CheckedBlock&)>;

  explicit Walk(Judge& judge, Visit visit = {}) : judge_(judge), visit_(std::move(visit)) {}

  void file(const syntax::Tree& tree, FileKind kind) const;
  /// A block and all that is in it. `scope` comes from `enter` or `describeAt`.
  void subtree(const Scope& scope) const;
  /// One field or block of `parent`, with all that is in it. Its faults depend only on its own text and on
  /// what chooses the variants, so they hold until that is edited. Repeats, and required fields of `parent`,
  /// are left to `CheckedBlock` and `checkTwins`.
  void member(const Scope& parent, syntax::Node node) const;

private:
  Judge& judge_;
  Visit visit_;
};

/// Reports the blocks among `children` that share an identity where only one may.
void checkTwins(const Scope& parent, std::span<const Scope> children, Judge& judge);

} // namespace aetext::schema
